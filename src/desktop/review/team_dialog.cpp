#include "desktop/review/team_dialog.h"

#include "core/base/limits.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QComboBox>
#include <QShortcut>

namespace keyturn::desktop {

TeamDialog* TeamDialog::forAssigning(Session& session, const RequestPtr& request, QWidget* parent) {
    auto* people = named(new QComboBox, "assignee");
    const bool isOpen = isUndecided(request->view.state);
    const Form form{isOpen ? tr("Assign") : tr("Name an owner"),
                    isOpen
                        ? tr("It goes to their inbox, and waits in everyone else's queue. Others can still decide it.")
                        : tr("The owner is told, and follows it up."),
                    {labelled(tr("To"), people)},
                    tr("A note, if you wish"),
                    false,
                    tr("Assign")};
    auto* dialog = new TeamDialog(
        session, request, form,
        [&session, people, id = request->view.id](TeamDialog& self, const QString& text) {
            const QString name = people->currentData().toString();
            session.api().assign(id, {name.isEmpty() ? std::nullopt : std::optional(name), text}, self.takingView());
        },
        parent);
    dialog->m_isWaiting = true;
    dialog->refreshConfirm();
    session.api().coworkers(
        request->view.id,
        {dialog, [=](const Result<CoworkerList>& coworkers) {
             if (!coworkers) {
                 dialog->m_problem->setNotice(
                     Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(coworkers.error())});
                 return;
             }
             for (const Coworker& coworker : coworkers->items) {
                 if (coworker.isAssignable) {
                     people->addItem(shown(coworker.displayName.value_or(coworker.name)), coworker.name);
                 }
             }
             people->addItem(tr("No one"));
             people->setCurrentIndex(std::max(0, people->findData(request->view.team().assignee.value_or("-"))));
             dialog->m_isWaiting = false;
             dialog->refreshConfirm();
         }});
    people->setFocus();
    return dialog;
}

TeamDialog* TeamDialog::forHolding(Session& session, const RequestPtr& request, QWidget* parent) {
    const Form form{tr("Put on hold"),
                    tr("No one can approve it, and it does not start, until someone releases it. Approvals stay, and "
                       "it can still expire."),
                    {},
                    tr("Why?"),
                    true,
                    tr("Put on hold")};
    return new TeamDialog(
        session, request, form,
        [&session, id = request->view.id](TeamDialog& self, const QString& text) {
            session.api().setOnHold(id, true, text, self.takingView());
        },
        parent);
}

TeamDialog* TeamDialog::forReleasing(Session& session, const RequestPtr& request, QWidget* parent) {
    const QString effect = request->view.state == State::Approved
                               ? tr("It is approved, so it runs as soon as you release it.")
                               : tr("It can then be approved again.");
    const Form form{tr("Release"), effect, {}, tr("A note, if you wish"), false, tr("Release")};
    return new TeamDialog(
        session, request, form,
        [&session, id = request->view.id](TeamDialog& self, const QString& text) {
            session.api().setOnHold(id, false, text, self.takingView());
        },
        parent);
}

TeamDialog* TeamDialog::forAcknowledging(Session& session, const RequestPtr& request, QWidget* parent) {
    const Form form{tr("Acknowledge with a note"),
                    tr("It leaves Needs attention."),
                    {},
                    tr("What was done about it?"),
                    true,
                    tr("Acknowledge")};
    return new TeamDialog(
        session, request, form,
        [&session, id = request->view.id](TeamDialog& self, const QString& text) {
            session.api().acknowledge(id, text, self.takingView());
        },
        parent);
}

TeamDialog* TeamDialog::forFreezing(Session& session, const RequestPtr& request, QWidget* parent) {
    const Binding& binding = request->binding();
    auto* scope = named(new QComboBox, "scope");
    scope->addItem(tr("The tool %1, for all agents").arg(shown(binding.tool)), binding.tool);
    if (binding.agent) {
        scope->addItem(tr("The agent %1, for all its tools").arg(shown(*binding.agent)), *binding.agent);
    }
    const Form form{
        tr("Freeze"),
        tr("Nothing that a freeze covers starts, even if it is approved. Only an administrator can lift it."),
        {labelled(tr("What to freeze"), scope)},
        tr("Why?"),
        true,
        tr("Freeze")};
    return new TeamDialog(
        session, request, form,
        [&session, scope, id = request->view.id](TeamDialog& self, const QString& text) {
            const FreezeBody body{scope->currentIndex() == 0 ? FreezeScope::Tool : FreezeScope::Agent,
                                  scope->currentData().toString(), text, id};
            session.api().setFrozen(body, true, {&self, [&self](const Result<FreezeList>& result) {
                                                     self.finish(result ? std::nullopt : std::optional(result.error()));
                                                 }});
        },
        parent);
}

TeamDialog::TeamDialog(Session& session, const RequestPtr& request, const Form& form, const Send& send, QWidget* parent)
    : QDialog(parent), m_session(session), m_text(named(new QLineEdit, "remark")),
      m_problem(named(new Banner(this), "problem")), m_confirm(button(form.verb, "confirm")),
      m_needsText(form.needsText) {
    setWindowTitle(form.title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setMaxLength(limits::noteCharacters);
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    const QList<Part> top{
        column({new Text({{form.title, Face::Title}}), muted(RequestWords::headline(request->version), Face::Body)}, 2),
        new Text({{form.effect}})};
    const QList<Part> bottom{labelled(form.textLabel, m_text),
                             muted(tr("Colleagues and the auditor can read it. The agent cannot.")), m_problem,
                             Stretch(), row({Stretch(), cancel, m_confirm})};
    setLayout(padded(column(top + form.fields + bottom, gap::medium), gap::page, gap::large));
    constexpr int width = 560;
    resize(width, layout()->totalHeightForWidth(width));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_text, &QLineEdit::textChanged, this, &TeamDialog::refreshConfirm);
    connect(m_confirm, &QPushButton::clicked, this, [this, send] {
        m_isWaiting = true;
        refreshConfirm();
        send(*this, m_text->text().trimmed());
    });
    auto* keys = new QShortcut({}, this, m_confirm, &QPushButton::click);
    keys->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    m_text->setFocus();
    refreshConfirm();
}

client::Callback<RequestView> TeamDialog::takingView() {
    return {this, [this](const Result<RequestView>& view) {
                if (view) {
                    m_session.absorb(*view);
                }
                finish(view ? std::nullopt : std::optional(view.error()));
            }};
}

void TeamDialog::finish(const std::optional<Problem>& problem) {
    m_isWaiting = false;
    refreshConfirm();
    if (problem) {
        m_problem->setNotice(Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(*problem)});
    } else {
        accept();
    }
}

void TeamDialog::refreshConfirm() {
    m_confirm->setEnabled(!m_isWaiting && (!m_needsText || !m_text->text().trimmed().isEmpty()));
}

} // namespace keyturn::desktop
