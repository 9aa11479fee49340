#include "server/operations/certificate_watch.h"

#include "server/base/private_file.h"
#include "server/keys/certificates.h"

#include <QDateTime>
#include <QSslCertificate>

namespace keyturn::server {

http::TlsIdentity CertificateWatch::present() {
    const TlsFiles& files = m_configuration.tls;
    http::TlsIdentity identity{readFile(files.certificate), readFile(files.privateKey)};
    const Instant now = systemTime();
    const QSslCertificate certificate(identity.certificatePem);
    const Instant expiry{Duration(certificate.expiryDate().toMSecsSinceEpoch())};
    // It was then issued while the clock was ahead.
    const bool isNotYetValid = certificate.effectiveDate().toMSecsSinceEpoch() > epochMs(now);
    const QString host = m_configuration.deployment.url.host();
    if (!files.authorityKey.isEmpty() &&
        (expiry < now + 30 * 24h || isNotYetValid || !isCertificateFor(identity.certificatePem, host))) {
        // For the same key, so that one file changes and no crash can leave a pair that does not match.
        identity = issueCertificate({files.authorityPem, readFile(files.authorityKey)}, {host},
                                    now + certificateLifetime, identity.privateKeyPem);
        writePrivateFile(files.certificate, identity.certificatePem);
    } else if (expiry < now + 14 * 24h && now > m_lastWarning + 24h) {
        m_lastWarning = now;
        qWarning("%s expires at %s. Renew it.", qPrintable(files.certificate), qPrintable(formatInstant(expiry)));
    }
    return identity;
}

void CertificateWatch::keepFresh(http::Listener& listener) {
    const http::TlsIdentity first = present();
    m_lastTried = first.certificatePem + first.privateKeyPem;
    QObject::connect(&m_due, &QTimer::timeout, [this, &listener] {
        try {
            const http::TlsIdentity identity = present();
            if (const QByteArray both = identity.certificatePem + identity.privateKeyPem;
                std::exchange(m_lastTried, both) != both) {
                listener.setIdentity(identity);
                qInfo("The new certificate is in use.");
            }
        } catch (const std::exception& error) {
            qWarning("The earlier certificate stays in use. %s", error.what());
        }
    });
    m_due.start(5s);
}

} // namespace keyturn::server
