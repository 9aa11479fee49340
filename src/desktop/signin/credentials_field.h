#pragma once

#include "client/account/oidc_browser_flow.h"
#include "client/account/session.h"

#include <QWidget>

class QLineEdit;

namespace keyturn::desktop {

/// Fresh credentials of whoever is signed in: a field for the password, or a trip to their identity provider.
class CredentialsField : public QWidget {
    Q_OBJECT

public:
    /// `digest` is what a step-up is for.
    explicit CredentialsField(client::Session& session, std::optional<QString> digest = std::nullopt);

    /// A password is handed over once, and the field is then empty.
    void obtain(const std::function<void(const Result<FreshCredentials>&)>& use);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    client::Session& m_session;
    std::optional<QString> m_digest;
    /// Null with single sign-on.
    QLineEdit* m_password = nullptr;
    std::unique_ptr<client::OidcBrowserFlow> m_browserFlow;
};

} // namespace keyturn::desktop
