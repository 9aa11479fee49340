#pragma once

#include "server/configuration/configuration.h"
#include "server/http/listener.h"

#include <QTimer>

namespace keyturn::server {

/// Takes up a certificate whose files have changed, with no restart, and renews one of the server's own CA.
class CertificateWatch {
public:
    explicit CertificateWatch(const Configuration& configuration) : m_configuration(configuration) {}

    /// Renewed first, if that is due. Throws if the files cannot be read or written.
    http::TlsIdentity present();
    void keepFresh(http::Listener& listener);

private:
    const Configuration& m_configuration;
    QByteArray m_lastTried;
    Instant m_lastWarning;
    QTimer m_due;
};

} // namespace keyturn::server
