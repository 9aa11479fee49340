#pragma once

#include "client/api/api.h"

#include <QTcpServer>

namespace keyturn::client {

/// One sign-in at the identity provider in the system's browser, as RFC 8252 has it: PKCE, and a redirect to loopback.
/// Destroying it cancels the sign-in.
class OidcBrowserFlow : public QObject {
    Q_OBJECT

public:
    /// False if the address could not be shown.
    using OpenBrowser = std::function<bool(const QUrl&)>;
    using Done = std::function<void(const Result<SsoProof>&)>;

    /// `digest` is the version to approve, for a step-up. `done` is called once, and may destroy this.
    OidcBrowserFlow(Api& api, OpenBrowser openBrowser, const std::optional<QString>& digest, Done done);

private:
    /// Listens on the first of these ports that is free. Zero stands for any.
    void start(const QList<int>& ports);
    void showProvider(const Result<SsoStartAnswer>& started);
    void takeRedirect(QTcpSocket& socket);
    void end(const Result<SsoProof>& result);

    Api& m_api;
    std::optional<QString> m_digest;
    bool m_hasFixedPort = false;
    OpenBrowser m_openBrowser;
    Done m_done;
    QString m_state;
    SsoProof m_proof;
    QTcpServer m_listener;
};

} // namespace keyturn::client
