#include "desktop/signin/invitation_dialog.h"

#include "core/text/visible.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace keyturn::desktop {

InvitationDialog::InvitationDialog(client::SignIn& signIn, const QString& pasted, QWidget* parent)
    : QDialog(parent), m_signIn(signIn), m_pasted(named(new QPlainTextEdit, "invitation")),
      m_lead(named(muted(tr("Paste the invitation that your administrator sent you."), Face::Body), "invitee")),
      m_secret(new AuthenticatorSecret), m_password(named(new QLineEdit, "newPassword")),
      m_repeated(named(new QLineEdit, "repeatedPassword")), m_code(named(new QLineEdit, "firstCode")),
      m_hint(named(new Text, "hint")), m_problem(named(new Banner(this), "problem")),
      m_confirm(button(tr("Set up and sign in"), "confirm")), m_form(enrolmentForm()) {
    setWindowTitle(tr("Accept an invitation"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_pasted->setAccessibleName(tr("Invitation"));
    m_pasted->setTabChangesFocus(true);
    m_confirm->setForegroundRole(QPalette::Link);
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    setLayout(padded(column({new Text({{windowTitle(), Face::Title}}), m_lead, Grow{m_pasted}, Grow{m_form}, m_problem,
                             row({Stretch(), cancel, m_confirm})},
                            gap::medium),
                     gap::page, gap::large));
    m_form->hide();
    resize(700, 520);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_pasted, &QPlainTextEdit::textChanged, this, &InvitationDialog::checkServer);
    connect(m_code, &QLineEdit::returnPressed, m_confirm, &QPushButton::click);
    connect(m_confirm, &QPushButton::clicked, this,
            [this] { m_signIn.enrol(m_profile, {m_invitation.code, m_password->text(), m_code->text()}); });
    connect(&signIn, &client::SignIn::changed, this, [this] {
        refreshConfirm();
        m_signIn.problem() ? fail(*m_signIn.problem()) : m_problem->setNotice({});
    });
    refreshConfirm();
    m_pasted->setPlainText(pasted);
}

QWidget* InvitationDialog::enrolmentForm() {
    m_password->setEchoMode(QLineEdit::Password);
    m_repeated->setEchoMode(QLineEdit::Password);
    for (const QLineEdit* field : {m_password, m_repeated, m_code}) {
        connect(field, &QLineEdit::textChanged, this, &InvitationDialog::refreshConfirm);
    }
    QWidget* fields =
        widgetOf(column({labelled(tr("New password"), m_password), labelled(tr("The same again"), m_repeated),
                         labelled(tr("The code that the app shows"), m_code), m_hint, Stretch()},
                        gap::medium));
    return widgetOf(row({Grow{m_secret}, Grow{fields}}, gap::page));
}

void InvitationDialog::checkServer() {
    m_pending = std::make_unique<QObject>();
    const auto invitation = Invitation::fromText(m_pasted->toPlainText());
    auto address = client::ServerAddress::from(invitation ? invitation->url : QString(), {});
    if (!invitation || !address) {
        m_problem->setNotice(
            m_pasted->toPlainText().trimmed().isEmpty()
                ? std::nullopt
                : std::optional(Notice{Tone::Warning, tr("This invitation is not complete."),
                                       tr("An invitation begins with keyturn-invitation: and ends with :end")}));
        return;
    }
    m_invitation = *invitation;
    address->authorityPem = invitation->authorityPem.toLatin1();
    m_profile = {*address, {}, invitation->logKey};
    m_api = std::make_unique<client::Api>(*address, QString());
    m_problem->setNotice(Notice{Tone::Muted, tr("Checking the server…")});
    m_api->keyProof({m_pending.get(), [this](const Result<KeyProof>& proof) {
                         if (proof && isByPinnedKey(proof->checkpoint, proof->keys, m_invitation.logKey)) {
                             openInvitation();
                         } else {
                             fail(proof ? Problem{Code::Untrusted, tr("The server does not have the key that the "
                                                                      "invitation names. Tell your administrator.")}
                                        : proof.error());
                         }
                     }});
}

void InvitationDialog::openInvitation() {
    m_api->openInvitation({m_invitation.code}, {m_pending.get(), [this](const Result<InvitationAnswer>& answer) {
                                                    answer ? offerEnrolment(*answer) : fail(answer.error());
                                                }});
}

void InvitationDialog::offerEnrolment(const InvitationAnswer& answer) {
    const QByteArray secret = QByteArray::fromHex(answer.totpSecret.toLatin1());
    m_profile.username = answer.username;
    m_lead->setSpans({{ValueWords::account(m_profile), Face::Strong}});
    m_secret->present(secret, answer.username, m_profile.server.url);

    m_problem->setNotice({});
    m_pasted->hide();
    m_form->show();
    m_password->setFocus();
}

void InvitationDialog::refreshConfirm() {
    const bool isLongEnough = characterCount(m_password->text()) >= shortestPassword;
    const bool isRepeated = m_password->text() == m_repeated->text();
    const QString hint = !isLongEnough ? tr("A password has at least %1 characters.").arg(shortestPassword)
                                       : (isRepeated ? QString() : tr("The two passwords differ."));
    m_hint->setSpans({{hint, Face::Small, Tone::Muted}});
    m_confirm->setEnabled(hint.isEmpty() && !m_code->text().trimmed().isEmpty() && !m_signIn.isBusy());
}

void InvitationDialog::fail(const Problem& problem) {
    m_problem->setNotice(Notice{Tone::Danger, tr("You are not signed in."),
                                problem.code == Code::BadCredentials ? tr("The code is wrong. Check the phone's clock.")
                                                                     : RequestWords::problem(problem)});
}

} // namespace keyturn::desktop
