#include "desktop/admin/administration_page.h"

#include "desktop/admin/policy_editor.h"
#include "desktop/theme/copying.h"
#include "desktop/theme/file_choice.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QTableWidget>

namespace keyturn::desktop {
namespace {

/// A few lines above a button that does one thing.
void openPrompt(QWidget* parent, const QString& title, const QList<Part>& content, const QString& verb,
                const std::function<void(QDialog&)>& act) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* cancel = button(AdministrationPage::tr("Close"), "cancel");
    QPushButton* confirm = button(verb, "confirm");
    dialog->setLayout(padded(column(QList<Part>{new Text({{title, Face::Title}})} + content +
                                        QList<Part>{Stretch(), row({Stretch(), cancel, confirm})},
                                    gap::medium),
                             gap::page, gap::large));
    constexpr int width = 620;
    dialog->resize(width, dialog->layout()->totalHeightForWidth(width));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(confirm, &QPushButton::clicked, dialog, [dialog, act] { act(*dialog); });
    dialog->open();
}

} // namespace

AdministrationPage::AdministrationPage(client::Session& session)
    : m_session(session), m_sections(named(new SectionList(tr("Sections")), "sections")), m_heading(new Text),
      m_notice(named(new Banner(this), "adminNotice")), m_table(named(new QTableWidget, "adminTable")),
      m_policy(named(new QPlainTextEdit, "policyText")), m_add(button(tr("Add…"), "add")),
      m_change(button(tr("Change…"), "change")), m_credential(button({}, "credential")),
      m_confirmPerson(button(tr("Confirm…"), "confirmPerson")), m_reset(button(tr("Reset…"), "reset")),
      m_revoke(button(tr("Revoke…"), "revoke")), m_savePolicy(button(tr("Save a copy…"), "savePolicy")),
      m_proposePolicy(button(tr("Propose a file…"), "proposePolicy")),
      m_editPolicy(button(tr("Edit the policy…"), "editPolicy")) {
    m_sections->addItems(Sections::titles());
    asPlainTable(m_table);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->horizontalHeader()->setStretchLastSection(true);
    offerCopying(m_table, [](const QModelIndex& index) { return index.data().toString(); });
    m_policy->setReadOnly(true);
    m_policy->setTabChangesFocus(true);
    m_policy->setFont(fontOf(Face::Mono));
    m_policy->setAccessibleName(tr("The policy in force"));
    QWidget* content = widgetOf(column({m_heading, m_notice, Grow{m_table}, Grow{m_policy}, buttons()}, gap::medium));
    setLayout(padded(column({new Text({{tr("Administration"), Face::Title}}), rule(),
                             Grow{widgetOf(row({m_sections, rule(Qt::Vertical), Grow{content}}, gap::large))}},
                            gap::medium),
                     gap::page, gap::medium));
    setFocusProxy(m_sections);
    connect(m_sections, &QListWidget::currentRowChanged, this, [this] {
        m_notice->setNotice({});
        showSection();
    });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &AdministrationPage::offerButtons);
    connect(m_table, &QTableWidget::activated, this, [this] {
        if (section() == Section::Changes && !chosenLine().key.isEmpty()) {
            emit requestAsked(chosenLine().key);
        }
    });
    connect(&session, &client::Session::statusChanged, this, [this] {
        if (isVisible()) {
            load();
        }
    });
    m_sections->setCurrentRow(0);
}

void AdministrationPage::showEvent(QShowEvent*) {
    load();
}

QLayout* AdministrationPage::buttons() {
    const auto on = [this](const QPushButton* control, const std::function<void()>& act) {
        connect(control, &QPushButton::clicked, this, act);
    };
    on(m_add, [this] { change({}); });
    on(m_change, [this] { change(chosenAccount()); });
    on(m_credential, [this] { issueCredential(); });
    on(m_reset, [this] { propose(ChangeDialog::forReset(m_session, chosenAccount(), this)); });
    on(m_confirmPerson, [this] { confirmPerson(); });
    on(m_revoke, [this] { revoke(); });
    on(m_savePolicy,
       [this] { askForFileToSave(this, "policy.toml", [this](const QString& path) { savePolicy(path); }); });
    on(m_proposePolicy, [this] {
        askForFileToOpen(this, tr("Policies (*.toml);;All files (*)"), [this](const QString& path) {
            propose(ChangeDialog::forPolicy(m_session, m_overview.policySha256, path, this));
        });
    });
    on(m_editPolicy, [this] {
        auto* editor = new PolicyEditor(m_session, m_overview, this);
        connect(editor, &PolicyEditor::proposed, this, &AdministrationPage::requestAsked);
        editor->open();
    });
    return row({m_add, m_change, m_credential, m_confirmPerson, m_editPolicy, m_savePolicy, m_proposePolicy, Stretch(),
                m_reset, m_revoke});
}

// A call under way is never dropped for a newer one, or on a busy server none would finish.
void AdministrationPage::load() {
    m_isOutdated = std::exchange(m_isLoading, true);
    if (m_isOutdated) {
        return;
    }
    m_session.api().overview({this, [this](const Result<Overview>& overview) {
                                  m_isLoading = false;
                                  if (!overview) {
                                      tell(overview.error());
                                  } else if (wire::encode(std::exchange(m_overview, *overview)) !=
                                             wire::encode(*overview)) {
                                      showSection();
                                  }
                                  if (m_isOutdated) {
                                      load();
                                  }
                              }});
}

// The choice follows its key, so that a row that arrives meanwhile cannot put another account under a button.
void AdministrationPage::showSection() {
    const QString chosen = chosenLine().key;
    const QString title = Sections::titles().at(static_cast<int>(section()));
    m_shown = Sections::tableOf(section(), m_overview, m_session.serverNow());
    m_heading->setSpans({{title + '\n', Face::Brand}, {Sections::explanation(section()), Face::Body, Tone::Muted}});
    m_table->setAccessibleName(title);
    m_table->setRowCount(0);
    m_table->setColumnCount(static_cast<int>(m_shown.columns.size()));
    m_table->setRowCount(static_cast<int>(m_shown.lines.size()));
    m_table->setHorizontalHeaderLabels(m_shown.columns);
    for (int index = 0; index < m_table->rowCount(); ++index) {
        const SectionTable::Line line = m_shown.lines[index];
        for (int place = 0; place < line.cells.size(); ++place) {
            auto* cell = new QTableWidgetItem(shown(line.cells[place]));
            cell->setToolTip(plainToolTip(cell->text()));
            if (line.hasEnded || line.isFlagged) {
                cell->setForeground(colorsOf(line.isFlagged ? Tone::Warning : Tone::Muted, palette()).text);
            }
            m_table->setItem(index, place, cell);
        }
        if (!chosen.isEmpty() && line.key == chosen) {
            m_table->selectRow(index);
        }
    }
    for (int place = 0; place + 1 < m_table->columnCount(); ++place) {
        m_table->resizeColumnToContents(place);
        m_table->setColumnWidth(
            place, std::min(m_table->columnWidth(place) + gap::page,
                            fontMetrics().height() * (section() == Section::Rules && place > 0 ? 20 : 14)));
    }
    // A rule is never cut short.
    m_table->verticalHeader()->setSectionResizeMode(
        isOneOf(section(), Section::Rules, Section::Roles) ? QHeaderView::ResizeToContents : QHeaderView::Fixed);
    m_table->setVisible(section() != Section::Policy);
    m_policy->setVisible(section() == Section::Policy);
    m_policy->setPlainText(section() == Section::Policy ? m_overview.policy : QString());
    offerButtons();
}

void AdministrationPage::offerButtons() {
    const auto offer = [](QPushButton* control, bool applies, bool isOn) {
        control->setVisible(applies);
        control->setEnabled(isOn);
    };
    const bool isOfAccounts = isOneOf(section(), Section::People, Section::Programs);
    const bool isLive = !chosenLine().key.isEmpty() && !chosenLine().hasEnded;
    const SignInMethod method = chosenAccount().method;
    m_credential->setText(section() == Section::People ? tr("Invitation…") : tr("Token…"));
    offer(m_add, isOfAccounts, true);
    offer(m_change, isOfAccounts, isLive && !chosenAccount().hasProvidersRoles());
    offer(m_confirmPerson, section() == Section::People, isLive && chosenAccount().canBeConfirmed());
    offer(m_credential, isOfAccounts, isLive && method == SignInMethod::None);
    offer(m_reset, isOfAccounts, isLive && method != SignInMethod::None);
    offer(m_revoke, isOfAccounts || section() == Section::Devices, isLive);
    offer(m_editPolicy, isOneOf(section(), Section::Rules, Section::Roles, Section::Policy),
          !m_overview.policy.isEmpty());
    offer(m_savePolicy, section() == Section::Policy, !m_overview.policy.isEmpty());
    offer(m_proposePolicy, section() == Section::Policy, !m_overview.policy.isEmpty());
}

void AdministrationPage::change(const Account& account) {
    propose(section() == Section::People ? ChangeDialog::forPerson(m_session, account, m_overview.roles, this)
                                         : ChangeDialog::forProgram(m_session, account, this));
}

void AdministrationPage::propose(ChangeDialog* dialog) {
    connect(dialog, &ChangeDialog::proposed, this, &AdministrationPage::requestAsked);
    dialog->open();
}

void AdministrationPage::issueCredential() {
    const Account account = chosenAccount();
    const QString title = (account.kind == AccountKind::Person ? tr("The invitation of %1") : tr("The token of %1"))
                              .arg(shown(account.name));
    auto* credentials = new CredentialsField(m_session, Purpose::Administer);
    auto* problem = named(new Banner(this), "problem");
    Text* advice = muted(tr("It is shown only once. To get another one, reset the account."), Face::Body);
    openPrompt(this, title, {advice, credentials, problem}, tr("Show it"), [=, this](QDialog& dialog) {
        const auto take = [=, this, &dialog](const Result<CredentialAnswer>& answer) {
            if (answer) {
                dialog.accept();
                showCredential(title, account, answer->secret);
            } else {
                problem->setNotice(
                    Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(answer.error())});
            }
        };
        credentials->obtain([=, this, &dialog](const Result<FreshCredentials>& own) {
            own ? m_session.api().issueCredential(account.name, *own, {&dialog, take}) : take(own.error());
        });
    });
}

void AdministrationPage::showCredential(const QString& title, const Account& account, const QString& secret) {
    auto* text = named(new Text({{shown(secret), Face::Mono}}), "secret");
    text->setMostLines(4);
    Text* advice =
        muted(account.kind == AccountKind::Person ? tr("Anyone who has this can sign in as %1. Send it only to that "
                                                       "person. It works once, within seven days.")
                                                        .arg(shown(account.name))
                                                  : tr("It is shown only once. To get another one, reset the account."),
              Face::Body);
    openPrompt(this, title, {advice, text}, tr("Copy and close"), [secret](QDialog& dialog) {
        QApplication::clipboard()->setText(secret);
        dialog.accept();
    });
}

void AdministrationPage::confirmPerson() {
    const Account person = chosenAccount();
    auto* code = named(new QLineEdit, "confirmationCode");
    auto* credentials = new CredentialsField(m_session, Purpose::Administer);
    auto* problem = named(new Banner(this), "problem");
    Text* advice = new Text(
        {{tr("Ask %1 for the code on their screen, in person or in a call that you make. Take it from no one else. "
             "By confirming, you say that this is their account, and their only one.")
              .arg(shown(person.displayName.value_or(person.name)))}});
    openPrompt(this, tr("Confirm %1").arg(shown(person.name)),
               {advice, labelled(tr("The code on their screen"), code), credentials, problem}, tr("Confirm"),
               [=, this](QDialog& dialog) {
                   const auto take = [=, &dialog](const Result<QJsonObject>& answer) {
                       if (answer) {
                           dialog.accept();
                       } else {
                           problem->setNotice(
                               Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(answer.error())});
                       }
                   };
                   credentials->obtain([=, this, &dialog](const Result<FreshCredentials>& own) {
                       if (own) {
                           m_session.api().confirmAccount(person.name, {code->text().left(32), *own}, {&dialog, take});
                       } else {
                           take(own.error());
                       }
                   });
               });
}

void AdministrationPage::revoke() {
    const SectionTable::Line line = chosenLine();
    const bool isDevice = section() == Section::Devices;
    Text* effect = new Text(
        {{isDevice ? Sections::explanation(Section::Devices)
                   : tr("This cannot be undone. What the account approved or filed, and has not run, will not run.")}});
    openPrompt(this, (isDevice ? tr("Revoke this device of %1?") : tr("Revoke %1?")).arg(shown(line.cells.value(0))),
               {effect}, tr("Revoke"), [this, line, isDevice](QDialog& dialog) {
                   dialog.accept();
                   const client::Callback<QJsonObject> then{
                       this, [this](const Result<QJsonObject>& answer) { answer ? load() : tell(answer.error()); }};
                   isDevice ? m_session.api().revokeDevice(line.key, then)
                            : m_session.api().revokeAccount(line.key, then);
               });
}

void AdministrationPage::savePolicy(const QString& path) {
    QSaveFile file(path);
    const bool isSaved =
        file.open(QIODevice::WriteOnly) && file.write(m_overview.policy.toUtf8()) >= 0 && file.commit();
    isSaved ? m_notice->setNotice(Notice{Tone::Good, tr("Saved."), shown(path)})
            : tell({Code::Invalid, file.errorString()});
}

void AdministrationPage::tell(const Problem& problem) {
    m_notice->setNotice(Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(problem)});
}

SectionTable::Line AdministrationPage::chosenLine() const {
    return m_shown.lines.value(m_table->selectionModel()->selectedRows().value(0).row());
}

Account AdministrationPage::chosenAccount() const {
    const auto found = std::ranges::find(m_overview.accounts, chosenLine().key, &Account::name);
    return found == m_overview.accounts.end() ? Account() : *found;
}

} // namespace keyturn::desktop
