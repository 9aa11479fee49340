#pragma once

#include "core/crypto/webauthn.h"

#include <QCoreApplication>
#include <mutex>

struct fido_dev;

namespace keyturn::client {

/// One ceremony with a security key that is plugged in, through libfido2.
class FidoJob {
    Q_DECLARE_TR_FUNCTIONS(FidoJob)

public:
    struct Order {
        webauthn::Ceremony ceremony = webauthn::Ceremony::Get;
        webauthn::Site site;
        QByteArray challenge;
        /// The person's: one of them signs, or a new one is made on a key that has none of them.
        QStringList credentialIds;
        /// With none, the key checks a fingerprint.
        QString pin;
        QString username = {};
    };

    struct Answer {
        QString credentialId;
        webauthn::Response response;
    };

    explicit FidoJob(Order order) : m_order(std::move(order)) {}

    /// Blocks until the key is touched.
    Result<Answer> run();
    /// From any thread.
    void cancel();

private:
    using Device = std::shared_ptr<fido_dev>;
    struct Choice {
        Device device;
        QStringList credentialIds;
    };

    static Result<QList<Device>> openDevices();
    Result<Choice> openWindowsHello() const;
    Result<Choice> choosePluggedInKey() const;
    /// Asks with no touch and no PIN, so that a PIN is never tried on another key. None if the key will not say.
    std::optional<QStringList> credentialsOn(fido_dev* device) const;
    Result<Answer> getAssertion(const Choice& choice, const QByteArray& clientData, const char* pin) const;
    Result<Answer> makeCredential(fido_dev* device, const QByteArray& clientData, const char* pin) const;
    static Problem problemOf(int status, fido_dev* device);

    const Order m_order;
    std::mutex m_mutex;
    /// The one that waits for a touch.
    Device m_waiting;
    bool m_isCancelled = false;
};

} // namespace keyturn::client
