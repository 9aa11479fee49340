#include "desktop/signin/sign_in_page.h"

#include "client/platform/system.h"
#include "desktop/signin/credentials_field.h"
#include "desktop/signin/invitation_dialog.h"
#include "desktop/theme/file_choice.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "ui_sign_in_form.h"

#include <QSettings>

namespace keyturn::desktop {

SignInPage::SignInPage(client::SignIn& signIn)
    : m_signIn(signIn), m_form(std::make_unique<Ui::SignInForm>()), m_problem(named(new Banner(this), "signInProblem")),
      m_provider(link({}, "singleSignOn")), m_key(link({}, "useKey")) {
    QPushButton* invited = link(tr("I have an invitation…"), "openInvitation");
    auto* form = new QWidget;
    m_form->setupUi(form);
    m_form->signIn->setFont(fontOf(Face::Strong));
    m_form->signIn->setForegroundRole(QPalette::Link);
    setLayout(
        centredSheet({titleWithIcon("Keyturn"), muted(tr("Sign in to review what your agents propose."), Face::Body),
                      m_problem, form, row({m_key, Stretch()}), row({invited, Stretch(), m_provider})}));

    const auto& profile = signIn.current();
    if (profile) {
        m_form->server->setText(profile->server.url.toString());
        m_form->username->setText(profile->username);
    } else {
        // An installer or an administrator sets it for all users of the computer.
        m_form->server->setText(QSettings().value("default_server").toString());
    }
    if (profile && !profile->server.authorityPem.isEmpty()) {
        m_form->authority->setPlaceholderText(tr("As last time, for the same server"));
    }
    QLineEdit* firstEmpty = m_form->server->text().isEmpty() ? m_form->server : m_form->username;
    setFocusProxy(profile ? m_form->password : firstEmpty);
    showState();

    connect(m_form->signIn, &QPushButton::clicked, this, &SignInPage::submit);
    // Sent without its code, a right password would count as a failure.
    connect(m_form->password, &QLineEdit::returnPressed, this, [this] {
        if (m_form->code->isVisible() && m_form->code->text().isEmpty()) {
            m_form->code->setFocus();
        } else {
            submit();
        }
    });
    connect(m_form->code, &QLineEdit::returnPressed, this, &SignInPage::submit);
    connect(invited, &QPushButton::clicked, this, [this] { takeInvitation({}); });
    connect(m_form->server, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (Invitation::fromText(text)) {
            m_form->server->clear();
            takeInvitation(text);
        }
    });
    connect(m_provider, &QPushButton::clicked, this, [this] {
        if (m_signIn.waitsForBrowser()) {
            m_signIn.stopWaiting();
        } else if (const auto typed = typedProfile()) {
            m_signIn.signInWithProvider(*typed);
        }
    });
    connect(m_key, &QPushButton::clicked, this, [this] {
        if (m_signIn.waitsForKey()) {
            m_signIn.stopWaiting();
            return;
        }
        m_usesKey = !m_usesKey;
        m_form->code->clear();
        showSecondFactor();
        (m_form->code->isVisible() ? m_form->code : m_form->password)->setFocus();
    });
    connect(m_form->browse, &QPushButton::clicked, this, &SignInPage::chooseAuthority);
    connect(&signIn, &client::SignIn::changed, this, &SignInPage::showState);
}

SignInPage::~SignInPage() = default;

void SignInPage::submit() {
    if (const auto typed = typedProfile(); typed && m_usesKey) {
        m_signIn.signInWithKey(*typed, m_form->password->text(), m_form->code->text());
        m_form->code->clear();
    } else if (typed) {
        m_signIn.signIn(*typed, m_form->password->text(), m_form->code->text());
    }
}

void SignInPage::showSecondFactor() {
    const bool isTypedHere = !m_usesKey || !client::systemAsksForKeyPin;
    m_form->codeLabel->setVisible(isTypedHere);
    m_form->code->setVisible(isTypedHere);
    m_form->codeLabel->setText(m_usesKey ? tr("PIN of your security key") : tr("Authenticator code"));
    m_form->code->setEchoMode(m_usesKey ? QLineEdit::Password : QLineEdit::Normal);
    m_key->setText(m_signIn.waitsForKey() ? tr("Stop waiting for the key")
                                          : (m_usesKey ? tr("Use my authenticator app") : tr("Use my security key")));
}

std::optional<client::Profile> SignInPage::typedProfile() {
    const auto address = client::ServerAddress::from(m_form->server->text(), m_form->authority->text().trimmed());
    if (!address) {
        showProblem(address.error());
        return std::nullopt;
    }
    client::Profile typed{*address, m_form->username->text().trimmed()};
    if (const auto& last = m_signIn.current();
        last && last->server.url == address->url && address->authorityPem.isEmpty()) {
        typed.server = last->server;
        typed.logKey = last->logKey;
    }
    return typed;
}

void SignInPage::takeInvitation(const QString& pasted) {
    (new InvitationDialog(m_signIn, pasted, this))->open();
}

void SignInPage::chooseAuthority() {
    askForFileToOpen(this, tr("Certificates (*.pem *.crt);;All files (*)"),
                     [this](const QString& path) { m_form->authority->setText(path); });
}

void SignInPage::showState() {
    m_form->signIn->setEnabled(!m_signIn.isBusy());
    m_form->signIn->setText(m_signIn.isBusy() ? tr("Signing in…") : tr("Sign in"));
    m_provider->setText(m_signIn.waitsForBrowser() ? tr("Stop waiting for the browser") : tr("Use single sign-on"));
    const auto& problem = m_signIn.problem();
    if (problem) {
        showProblem(*problem);
    } else {
        m_problem->setNotice(m_signIn.waitsForKey() ? std::optional(Notice{Tone::Accent, CredentialsField::keyPrompt()})
                                                    : std::nullopt);
    }
    showSecondFactor();
    if (problem && problem->code == Code::BadCredentials) {
        m_form->password->clear();
        m_form->code->clear();
        m_form->password->setFocus();
    }
}

void SignInPage::showProblem(const Problem& problem) {
    QString title = tr("You are not signed in.");
    if (isOneOf(problem.code, Code::Untrusted, Code::ProxyLogin)) {
        title = tr("Your password was not sent.");
    }
    m_problem->setNotice(Notice{problem.code == Code::Unauthenticated ? Tone::Warning : Tone::Danger, title,
                                problem.code == Code::BadCredentials
                                    ? tr("The user name, the password or the code is wrong.")
                                    : RequestWords::problem(problem)});
}

} // namespace keyturn::desktop
