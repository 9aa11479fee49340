#include "desktop/signin/credentials_field.h"

#include "desktop/theme/layout.h"

#include <QDesktopServices>
#include <QHideEvent>
#include <QLineEdit>

namespace keyturn::desktop {

CredentialsField::CredentialsField(client::Session& session, std::optional<QString> digest)
    : m_session(session), m_digest(std::move(digest)) {
    if (session.account().method == SignInMethod::SingleSignOn) {
        setLayout(column({muted(tr("Your browser will ask you to sign in again."), Face::Body)}));
        return;
    }
    m_password = named(new QLineEdit, "password");
    m_password->setEchoMode(QLineEdit::Password);
    setFocusProxy(m_password);
    setLayout(labelled(tr("Your password"), m_password));
}

void CredentialsField::obtain(const std::function<void(const Result<FreshCredentials>&)>& use) {
    if (m_password != nullptr) {
        const QString typed = m_password->text();
        m_password->clear();
        // An empty one would count towards the pause.
        use(typed.isEmpty() ? Result<FreshCredentials>(Problem{Code::Invalid, tr("Type your password.")})
                            : FreshCredentials{typed});
        return;
    }
    m_browserFlow = std::make_unique<client::OidcBrowserFlow>(
        m_session.api(), QDesktopServices::openUrl, m_digest, [use](const Result<SsoProof>& proof) {
            use(proof ? Result<FreshCredentials>({.sso = *proof}) : proof.error());
        });
}

// Its dialog was closed, which cancels whatever the browser brings back later.
void CredentialsField::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_browserFlow.reset();
    }
}

} // namespace keyturn::desktop
