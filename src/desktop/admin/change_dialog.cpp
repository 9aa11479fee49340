#include "desktop/admin/change_dialog.h"

#include "client/api/policy_loading.h"
#include "core/administration/changes.h"
#include "desktop/admin/sections.h"
#include "desktop/theme/day_field.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

QLineEdit* nameField(const QString& name) {
    auto* field = named(new QLineEdit(name), "name");
    field->setEnabled(name.isEmpty());
    return field;
}

void addUnlessEmpty(QJsonObject& params, const QString& member, const QLineEdit& field) {
    if (!field.text().trimmed().isEmpty()) {
        params[member] = field.text().trimmed();
    }
}

} // namespace

ChangeDialog* ChangeDialog::forPerson(client::Session& session, const Account& person, const QStringList& roles,
                                      QWidget* parent) {
    QLineEdit* name = nameField(person.name);
    auto* email = named(new QLineEdit(person.email.value_or(QString())), "email");
    auto* displayName = named(new QLineEdit(person.displayName.value_or(QString())), "displayName");
    auto* boxes = new QGridLayout;
    QMap<QString, const QCheckBox*> byRole;
    for (const QString& role : roles) {
        auto* box = named(new QCheckBox(buttonLabel(shown(role))), "role." + role);
        box->setChecked(person.roles.contains(role));
        boxes->addWidget(box, boxes->count() / 3, boxes->count() % 3);
        byRole[role] = box;
    }
    const auto call = [=] {
        QStringList chosen = roles;
        chosen.removeIf([&](const QString& role) { return !byRole[role]->isChecked(); });
        QJsonObject params{{"name", name->text().trimmed()}, {"roles", QJsonArray::fromStringList(chosen)}};
        addUnlessEmpty(params, "email", *email);
        addUnlessEmpty(params, "display_name", *displayName);
        return ToolCall{ownTool::setPerson, params};
    };
    return new ChangeDialog(session, person.name.isEmpty() ? tr("Add a person") : tr("Change a person's roles"),
                            {labelled(tr("Name"), name), labelled(tr("E-mail"), email),
                             labelled(tr("The name that colleagues see"), displayName), heading(tr("Roles")), boxes},
                            call, parent);
}

ChangeDialog* ChangeDialog::forProgram(client::Session& session, const Account& program, QWidget* parent) {
    QLineEdit* name = nameField(program.name);
    auto* kind = named(new QComboBox, "kind");
    kind->addItems(Sections::programKinds());
    kind->setCurrentIndex(std::max(0, static_cast<int>(program.kind) - 1));
    kind->setEnabled(program.name.isEmpty());
    auto* tools = named(new QLineEdit(program.tools.join(", ")), "tools");
    auto* actsFor = named(new QLineEdit(program.actsFor.value_or(QString())), "actsFor");
    auto* lastDay = named(new DayField, "lastDay");
    lastDay->setDay(localDay(program.expiresAt.value_or(session.serverNow() + 365 * 24h)));
    lastDay->setFixedWidth(lastDay->fontMetrics().height() * 9);
    const auto call = [=]() -> Result<ToolCall> {
        const auto day = lastDay->day();
        if (!day) {
            return day.error();
        }
        QJsonObject params{{"name", name->text().trimmed()},
                           {"kind", nameOf(static_cast<AccountKind>(kind->currentIndex() + 1))},
                           {"tools", QJsonArray::fromStringList(
                                         tools->text().split(QRegularExpression(R"([\s,;]+)"), Qt::SkipEmptyParts))},
                           {"expires_at", formatInstant(startOfDay(day->addDays(1)) - 1s)}};
        addUnlessEmpty(params, "acts_for", *actsFor);
        return ToolCall{ownTool::setProgram, params};
    };
    return new ChangeDialog(session, program.name.isEmpty() ? tr("Register a program") : tr("Change a registration"),
                            {row({Grow{widgetOf(labelled(tr("Name"), name))}, labelled(tr("Kind"), kind)}),
                             labelled(tr("Its tools, separated by commas, or * for all. A reader has none."), tools),
                             row({Grow{widgetOf(labelled(tr("The one person it acts for, if any"), actsFor))},
                                  labelled(tr("Last day"), lastDay)})},
                            call, parent);
}

ChangeDialog* ChangeDialog::forReset(client::Session& session, const Account& account, QWidget* parent) {
    const QString name = account.name;
    if (account.kind == AccountKind::Person) {
        Text* effect = new Text(
            {{tr("All credentials and devices of %1 stop working. An administrator must then confirm them again.")
                  .arg(shown(name))}});
        return new ChangeDialog(
            session, tr("Reset credentials"), {effect},
            [name] { return ToolCall{ownTool::resetCredentials, {{"name", name}}}; }, parent);
    }
    auto* overlap = named(new QComboBox, "overlap");
    overlap->addItem(tr("At once"), formatDuration({}));
    for (const Duration time : QList<Duration>{1h, 24h, 7 * 24h}) {
        overlap->addItem(tr("After %1").arg(ValueWords::span(time)), formatDuration(time));
    }
    const auto call = [name, overlap] {
        return ToolCall{ownTool::resetCredentials, {{"name", name}, {"overlap", overlap->currentData().toString()}}};
    };
    return new ChangeDialog(session, tr("A new token for %1").arg(shown(name)),
                            {labelled(tr("After the approval, the old token stops working"), overlap)}, call, parent);
}

ChangeDialog* ChangeDialog::forPolicy(client::Session& session, const QString& replaces, const QString& path,
                                      QWidget* parent) {
    auto* dialog = new ChangeDialog(
        session, tr("Propose a policy"), {new Text({{shown(path), Face::Mono}})},
        [replaces] { return ToolCall{ownTool::setPolicy, {{"replaces", replaces}}}; }, parent);
    dialog->m_policyPath = path;
    return dialog;
}

ChangeDialog* ChangeDialog::forPolicyText(client::Session& session, const QString& replaces, const QString& source,
                                          QWidget* parent) {
    return new ChangeDialog(
        session, tr("Propose a policy"), {},
        [=] { return ToolCall{ownTool::setPolicy, {{"replaces", replaces}, {"source", source}}}; }, parent);
}

ChangeDialog::ChangeDialog(client::Session& session, const QString& title, const QList<Part>& fields,
                           std::function<Result<ToolCall>()> call, QWidget* parent)
    : QDialog(parent), m_session(session), m_call(std::move(call)), m_reason(named(new QLineEdit, "reason")),
      m_credentials(new CredentialsField(session, Purpose::Administer)), m_problem(named(new Banner(this), "problem")),
      m_confirm(button(tr("Propose"), "confirm")) {
    constexpr int longestReason = 280;
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_reason->setMaxLength(longestReason);
    m_confirm->setEnabled(false);
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    setLayout(padded(column(QList<Part>{new Text({{title, Face::Title}})} + fields +
                                QList<Part>{labelled(tr("Why? The second administrator reads this."), m_reason),
                                            m_credentials, m_problem, Stretch(), row({Stretch(), cancel, m_confirm})},
                            gap::medium),
                     gap::page, gap::large));
    constexpr int width = 580;
    resize(width, layout()->totalHeightForWidth(width));
    connect(m_reason, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_confirm->setEnabled(!text.trimmed().isEmpty()); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &ChangeDialog::propose);
}

void ChangeDialog::propose() {
    const auto call = m_call();
    m_confirm->setEnabled(false);
    if (!call) {
        showResult(call.error());
    } else if (m_policyPath.isEmpty()) {
        send(*call);
    } else {
        client::loadPolicy(m_session.api(), m_policyPath, readPolicyFile(m_policyPath),
                           {this, [this, call](const Result<QString>& source) {
                                if (!source) {
                                    showResult(source.error());
                                    return;
                                }
                                ToolCall withSource = *call;
                                withSource.params["source"] = *source;
                                send(withSource);
                            }});
    }
}

void ChangeDialog::send(const ToolCall& call) {
    m_credentials->obtain([this, call](const Result<FreshCredentials>& own) {
        if (own) {
            m_session.api().propose({call, m_reason->text().trimmed(), *own},
                                    {this, std::bind_front(&ChangeDialog::showResult, this)});
        } else {
            showResult(own.error());
        }
    });
}

void ChangeDialog::showResult(const Result<RequestView>& filed) {
    m_confirm->setEnabled(true);
    if (filed) {
        accept();
        emit proposed(filed->id);
        return;
    }
    Problem problem = filed.error();
    problem.detail.replace('\n', ' ');
    m_problem->setNotice(Notice{Tone::Danger, tr("Nothing was proposed."), RequestWords::problem(problem)});
}

} // namespace keyturn::desktop
