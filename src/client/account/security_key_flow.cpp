#include "client/account/security_key_flow.h"

#include <QThread>

namespace keyturn::client {

SecurityKeyFlow::~SecurityKeyFlow() {
    if (m_job) {
        m_job->cancel();
    }
}

void SecurityKeyFlow::sign(Purpose purpose, const QStringList& digests,
                           const std::function<void(const Result<KeyAssertion>&)>& done) {
    begin(
        webauthn::Ceremony::Get, [=](const QString& nonce) { return KeyChallenge{nonce, purpose, digests}.bytes(); },
        [done](const QString& nonce, const Result<FidoJob::Answer>& answer) {
            done(answer ? Result<KeyAssertion>({answer->credentialId, nonce, answer->response}) : answer.error());
        });
}

void SecurityKeyFlow::makeCredential(const QString& challenge,
                                     const std::function<void(const Result<webauthn::Response>&)>& done) {
    begin(
        webauthn::Ceremony::Create, [challenge](const QString&) { return challenge.toUtf8(); },
        [done](const QString&, const Result<FidoJob::Answer>& answer) {
            done(answer ? Result<webauthn::Response>(answer->response) : answer.error());
        });
}

void SecurityKeyFlow::begin(webauthn::Ceremony ceremony, const std::function<QByteArray(const QString&)>& challengeFor,
                            const Done& done) {
    m_api.startSecurityKey(
        m_username, {this, [=, this](const Result<KeyStartAnswer>& started) {
                         if (!started) {
                             done({}, started.error());
                             return;
                         }
                         m_job = std::make_shared<FidoJob>(
                             FidoJob::Order{ceremony, webauthn::Site::of(m_api.address().url),
                                            challengeFor(started->nonce), started->credentialIds, m_pin, m_username});
                         const auto answer = std::make_shared<std::optional<Result<FidoJob::Answer>>>();
                         // It may outlive this, so that cancelling never waits for the key.
                         QThread* thread = QThread::create([job = m_job, answer] { *answer = job->run(); });
                         connect(thread, &QThread::finished, this,
                                 [done, answer, nonce = started->nonce] { done(nonce, answer->value()); });
                         connect(thread, &QThread::finished, thread, &QObject::deleteLater);
                         thread->start();
                     }});
}

} // namespace keyturn::client
