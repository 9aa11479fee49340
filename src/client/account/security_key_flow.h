#pragma once

#include "client/account/fido_job.h"
#include "client/api/api.h"

#include <QObject>

namespace keyturn::client {

/// One use of a security key, which works on a thread of its own. Destroying it cancels that. `done` is called once.
class SecurityKeyFlow : public QObject {
public:
    SecurityKeyFlow(Api& api, QString username, QString pin)
        : m_api(api), m_username(std::move(username)), m_pin(std::move(pin)) {}
    ~SecurityKeyFlow() override;
    Q_DISABLE_COPY_MOVE(SecurityKeyFlow)

    /// The challenge is made here, from the digests that are on screen.
    void sign(Purpose purpose, const QStringList& digests,
              const std::function<void(const Result<KeyAssertion>&)>& done);
    void makeCredential(const QString& challenge, const std::function<void(const Result<webauthn::Response>&)>& done);

private:
    using Done = std::function<void(const QString& nonce, const Result<FidoJob::Answer>&)>;

    void begin(webauthn::Ceremony ceremony, const std::function<QByteArray(const QString& nonce)>& challengeFor,
               const Done& done);

    Api& m_api;
    QString m_username;
    QString m_pin;
    std::shared_ptr<FidoJob> m_job;
};

} // namespace keyturn::client
