#include "desktop/signin/credentials_field.h"

#include "client/account/security_key_flow.h"
#include "client/api/oidc_browser_flow.h"
#include "client/platform/system.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/text.h"
#include "desktop/words/value_words.h"

#include <QDesktopServices>
#include <QHideEvent>
#include <QLineEdit>
#include <QPushButton>

namespace keyturn::desktop {

CredentialsField::CredentialsField(client::Session& session, Purpose purpose)
    : m_session(session), m_purpose(purpose), m_password(named(new QLineEdit, "password")),
      m_code(named(new QLineEdit, "code")), m_pin(named(new QLineEdit, "pin")),
      m_hint(named(new Banner(this), "credentialsHint")), m_other(link({}, "otherProof")),
      m_stop(link(tr("Stop waiting"), "stopWaiting")) {
    m_password->setEchoMode(QLineEdit::Password);
    m_pin->setEchoMode(QLineEdit::Password);
    m_pin->setPlaceholderText(tr("Leave it empty to use a fingerprint"));
    m_hint->addControl(m_stop);
    setLayout(
        column({widgetOf(labelled(tr("Password of %1").arg(buttonLabel(shown(session.account().name))), m_password)),
                widgetOf(labelled(tr("The code from your authenticator app"), m_code)),
                widgetOf(labelled(tr("PIN of your security key"), m_pin)), m_hint, row({m_other, Stretch()})}));
    for (const QLineEdit* field : {m_password, m_code, m_pin}) {
        connect(field, &QLineEdit::textChanged, this, &CredentialsField::changed);
        connect(field, &QLineEdit::returnPressed, this, &CredentialsField::returnPressed);
    }
    connect(m_other, &QPushButton::clicked, this, [this] {
        m_prefersOther = !m_prefersOther;
        refresh();
        setFocus();
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_flow.reset();
        finish(Problem{Code::KeyRefused, tr("You stopped waiting. Nothing was sent.")});
    });
    connect(&session, &client::Session::statusChanged, this, &CredentialsField::refresh);
    refresh();
}

CredentialsField::CredentialsField(client::Session& session, const QList<client::RequestPtr>& requests)
    : CredentialsField(session, Purpose::Approve) {
    for (const client::RequestPtr& request : requests) {
        m_digests << request->version.digest();
        m_needsKey = m_needsKey || request->view.team().needsSecurityKey ||
                     (isOwnTool(request->binding().tool) && !session.security().keys.isEmpty());
    }
    refresh();
}

QString CredentialsField::keyPrompt() {
    return client::systemAsksForKeyPin ? tr("Go on in the window that Windows shows.") : tr("Touch your security key.");
}

void CredentialsField::obtain(const Use& use) {
    if (m_flow) {
        return;
    }
    // An empty one would count towards the pause.
    if (!isReady()) {
        use(Problem{Code::Invalid,
                    !proof() ? hint().value_or(Notice()).title
                             : (m_code->isVisible() && m_code->text().isEmpty() ? tr("Type the code.")
                                                                                : tr("Type your password."))});
        return;
    }
    m_use = use;
    if (proof() == Proof::SecurityKey) {
        auto flow = std::make_unique<client::SecurityKeyFlow>(m_session.api(), m_session.account().name, m_pin->text());
        flow->sign(m_purpose, m_digests, [this](const Result<KeyAssertion>& given) {
            finish(given ? Result<FreshCredentials>({.securityKey = *given}) : given.error());
        });
        m_flow = std::move(flow);
    } else if (proof() == Proof::Provider) {
        m_flow = std::make_unique<client::OidcBrowserFlow>(
            m_session.api(), QDesktopServices::openUrl, digestForProvider(m_digests),
            [this](const Result<SsoProof>& given) {
                finish(given ? Result<FreshCredentials>({.sso = *given}) : given.error());
            });
    } else {
        finish(FreshCredentials{.password = proof() == Proof::Code ? QString() : m_password->text(),
                                .totp = proof() == Proof::Password ? std::nullopt : std::optional(m_code->text())});
        return;
    }
    refresh();
    // The button that had the focus is off now, and a PIN must not be typed into a note.
    setFocus();
}

bool CredentialsField::isReady() const {
    const auto kind = proof();
    return kind && !m_flow &&
           !(isOneOf(kind, Proof::Password, Proof::PasswordAndCode) && m_password->text().isEmpty()) &&
           !(isOneOf(kind, Proof::Code, Proof::PasswordAndCode) && m_code->text().isEmpty());
}

QString CredentialsField::typedSecret() const {
    return (proof() == Proof::SecurityKey ? m_pin : m_password)->text();
}

// Its dialog was closed, which cancels whatever the browser or the key brings back later.
void CredentialsField::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_flow.reset();
    }
}

QList<Proof> CredentialsField::accepted() const {
    QList<Proof> proofs = acceptedProofs(m_session.account(), m_session.security(), m_purpose);
    proofs.removeIf([this](Proof one) { return m_needsKey && one != Proof::SecurityKey; });
    return proofs;
}

std::optional<Proof> CredentialsField::proof() const {
    const QList<Proof> proofs = accepted();
    return proofs.isEmpty() ? std::nullopt : std::optional(m_prefersOther ? proofs.last() : proofs.first());
}

void CredentialsField::refresh() {
    const auto kind = proof();
    const QList<std::pair<QLineEdit*, bool>> fields{
        {m_pin, kind == Proof::SecurityKey && !client::systemAsksForKeyPin},
        {m_code, isOneOf(kind, Proof::Code, Proof::PasswordAndCode)},
        {m_password, isOneOf(kind, Proof::Password, Proof::PasswordAndCode)}};
    QWidget* first = nullptr;
    for (const auto& [field, isAsked] : fields) {
        field->parentWidget()->setVisible(isAsked);
        first = isAsked ? field : first;
    }
    const bool hadFocus = hasFocus() && focusProxy() != first;
    setFocusProxy(first);
    if (hadFocus) {
        setFocus();
    }
    // In the order of Proof.
    const QStringList offers{tr("Use my security key"), tr("Use my password"), tr("Use my password"),
                             tr("Use my authenticator app"), tr("Use my browser")};
    const QList<Proof> proofs = accepted();
    m_other->setText(offers.value(static_cast<int>(proofs.value(m_prefersOther ? 0 : 1))));
    m_other->setVisible(proofs.size() > 1 && !m_flow);
    m_stop->setVisible(m_flow != nullptr);
    m_hint->setNotice(hint());
    emit changed();
}

std::optional<Notice> CredentialsField::hint() const {
    if (!proof()) {
        return Notice{Tone::Warning,
                      m_needsKey ? tr("Policy demands a security key for this, and you have none.")
                                 : tr("This needs a security key or an authenticator app, and you have neither."),
                      tr("Add one under Account, Security.")};
    }
    if (m_flow) {
        return Notice{Tone::Accent, proof() == Proof::SecurityKey ? keyPrompt() : tr("Go on in your browser.")};
    }
    if (proof() == Proof::SecurityKey && client::systemAsksForKeyPin) {
        return Notice{Tone::Muted, tr("Windows will ask for your security key.")};
    }
    return proof() == Proof::Provider
               ? std::optional(Notice{Tone::Muted, m_session.account().needsOwnSecondFactor()
                                                       ? tr("This opens your browser.")
                                                       : tr("Your browser will ask you to sign in again.")})
               : std::nullopt;
}

void CredentialsField::finish(const Result<FreshCredentials>& result) {
    if (m_flow) {
        m_flow.release()->deleteLater();
    }
    for (QLineEdit* field : {m_password, m_code, m_pin}) {
        field->clear();
    }
    refresh();
    std::exchange(m_use, nullptr)(result);
}

} // namespace keyturn::desktop
