#include "desktop/signin/sign_in_page.h"

#include "desktop/audit/file_choice.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "ui_sign_in_form.h"

namespace keyturn::desktop {

SignInPage::SignInPage(SignIn& signIn)
    : m_signIn(signIn), m_form(std::make_unique<Ui::SignInForm>()),
      m_problem(named(new Banner(this), "signInProblem")) {
    auto* form = new QWidget;
    m_form->setupUi(form);
    m_form->signIn->setFont(fontOf(Face::Strong));
    m_form->signIn->setForegroundRole(QPalette::Link);
    setLayout(centredSheet({titleWithIcon("Keyturn"),
                            muted(tr("Sign in to review what your agents propose."), Face::Body), m_problem, form}));

    const auto& profile = signIn.current();
    if (profile) {
        m_form->server->setText(profile->server.url.toString());
        m_form->username->setText(profile->username);
    }
    if (profile && !profile->server.authorityPem.isEmpty()) {
        m_form->authority->setPlaceholderText(tr("As last time, for the same server"));
    }
    setFocusProxy(profile ? m_form->password : m_form->server);
    showState();

    connect(m_form->signIn, &QPushButton::clicked, this, &SignInPage::submit);
    connect(m_form->password, &QLineEdit::returnPressed, this, &SignInPage::submit);
    connect(m_form->browse, &QPushButton::clicked, this, &SignInPage::chooseAuthority);
    connect(&signIn, &SignIn::changed, this, &SignInPage::showState);
}

SignInPage::~SignInPage() = default;

void SignInPage::submit() {
    auto address = client::ServerAddress::from(m_form->server->text(), m_form->authority->text().trimmed());
    if (!address) {
        showProblem(address.error());
        return;
    }
    if (const auto& last = m_signIn.current();
        last && last->server.url == address->url && address->authorityPem.isEmpty()) {
        address->authorityPem = last->server.authorityPem;
    }
    m_signIn.signIn({*address, m_form->username->text().trimmed()}, m_form->password->text());
}

void SignInPage::chooseAuthority() {
    askForFileToOpen(this, tr("Certificates (*.pem *.crt);;All files (*)"),
                     [this](const QString& path) { m_form->authority->setText(path); });
}

void SignInPage::showState() {
    m_form->signIn->setEnabled(!m_signIn.isBusy());
    m_form->signIn->setText(m_signIn.isBusy() ? tr("Signing in…") : tr("Sign in"));
    const auto& problem = m_signIn.problem();
    problem ? showProblem(*problem) : m_problem->setNotice({});
    if (problem && problem->code == Code::BadCredentials) {
        m_form->password->clear();
        m_form->password->setFocus();
    }
}

void SignInPage::showProblem(const Problem& problem) {
    QString title = tr("You are not signed in.");
    if (isOneOf(problem.code, Code::Untrusted, Code::ProxyLogin)) {
        title = tr("Your password was not sent.");
    }
    m_problem->setNotice(Notice{problem.code == Code::Unauthenticated ? Tone::Warning : Tone::Danger, title,
                                RequestWords::problem(problem)});
}

} // namespace keyturn::desktop
