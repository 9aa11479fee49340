#include "client/account/keychain.h"

#include "client/platform/system.h"

#include <qt6keychain/keychain.h>

namespace keyturn::client {
namespace {

const QString serviceName = "Keyturn";

KeychainStatus statusOf(const QKeychain::Job& job) {
    switch (job.error()) {
    case QKeychain::NoError:
        return KeychainStatus::Ready;
    case QKeychain::EntryNotFound:
        return KeychainStatus::Empty;
    case QKeychain::AccessDenied:
    case QKeychain::AccessDeniedByUser:
        return KeychainStatus::Locked;
    default:
        // libsecret reports a locked collection only in words.
        return job.errorString().contains("locked", Qt::CaseInsensitive) ? KeychainStatus::Locked
                                                                         : KeychainStatus::Missing;
    }
}

} // namespace

Keychain::Keychain(QObject* parent) : QObject(parent) {
    m_briefWait.setSingleShot(true);
    m_briefWait.setInterval(std::chrono::milliseconds(700));
    connect(&m_briefWait, &QTimer::timeout, this, &Keychain::waitingChanged);
}

// The Secret Service answers "not found" for an entry that stayed locked. Only a write tells that from an empty one.
void Keychain::read(const QString& entry, Done done) {
    const auto readOnce = [this, entry](Done then) {
        run(new QKeychain::ReadPasswordJob(serviceName), entry, std::move(then));
    };
    readOnce([this, readOnce, done = std::move(done)](KeychainStatus status, const QByteArray& secret) {
        if (status != KeychainStatus::Empty) {
            done(status, secret);
            return;
        }
        const QString probe = "probe";
        write(probe, "1", [this, readOnce, done, probe](KeychainStatus written, const QByteArray&) {
            if (written != KeychainStatus::Ready) {
                done(KeychainStatus::Locked, {});
                return;
            }
            run(new QKeychain::DeletePasswordJob(serviceName), probe,
                [readOnce, done](KeychainStatus, const QByteArray&) { readOnce(done); });
        });
    });
}

void Keychain::write(const QString& entry, const QByteArray& secret, Done done) {
    auto* job = new QKeychain::WritePasswordJob(serviceName);
    job->setTextData(QString::fromUtf8(secret));
    run(job, entry, std::move(done));
}

void Keychain::stopWaiting() {
    const QList<Done> waiting = m_pending.values();
    m_pending.clear();
    m_isSkipped = !waiting.isEmpty();
    emit waitingChanged();
    for (const Done& done : waiting) {
        done(KeychainStatus::Locked, {});
    }
}

// The job has no parent and deletes itself: the platform may call back into it long after anyone waits for it.
void Keychain::run(QKeychain::Job* job, const QString& entry, Done done) {
    if (m_isSkipped) {
        job->deleteLater();
        QTimer::singleShot(0, this, [done = std::move(done)] { done(KeychainStatus::Locked, {}); });
        return;
    }
    if (m_pending.isEmpty()) {
        m_briefWait.start();
    }
    m_pending[job] = std::move(done);
    connect(job, &QKeychain::Job::finished, this, [this, job] {
        m_isSkipped = false;
        const Done waiting = m_pending.take(job);
        emit waitingChanged();
        if (waiting) {
            const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
            waiting(statusOf(*job), reading != nullptr ? reading->textData().toUtf8() : QByteArray());
        }
    });
    job->setKey(keychainEntryPrefix + entry);
    job->start();
}

} // namespace keyturn::client
