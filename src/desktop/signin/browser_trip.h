#pragma once

#include "client/api/api.h"

#include <QTcpServer>

namespace keyturn::desktop {

/// One trip to the identity provider in the system's browser, as RFC 8252 has it: PKCE, and a redirect to loopback.
/// Destroying it ends the trip.
class BrowserTrip : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<SsoProof>&)>;

    /// `digest` is the version to approve, for a step-up. `done` is called once, and may destroy this.
    BrowserTrip(client::Api& api, const std::optional<QString>& digest, Done done);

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
