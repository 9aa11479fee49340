#pragma once

#include "client/api/api.h"

#include <QTcpServer>

namespace keyturn::desktop {

/// One sign-in at the identity provider in the system's browser, as RFC 8252 has it: PKCE, and a redirect to loopback.
/// Destroying it cancels the sign-in.
class OidcBrowserFlow : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<SsoProof>&)>;

    /// `digest` is the version to approve, for a step-up. `done` is called once, and may destroy this.
    OidcBrowserFlow(client::Api& api, const std::optional<QString>& digest, Done done);

private:
    void openBrowser(const Result<SsoStartAnswer>& started);
    void takeRedirect(QTcpSocket& socket);
    void end(const Result<SsoProof>& result);

    Done m_done;
    QString m_state;
    SsoProof m_proof;
    QTcpServer m_listener;
};

} // namespace keyturn::desktop
