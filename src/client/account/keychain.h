#pragma once

#include <QMap>
#include <QTimer>
#include <functional>

namespace QKeychain {
class Job;
}

namespace keyturn::client {

enum class KeychainStatus {
    Ready,
    /// It works, and has no such entry.
    Empty,
    /// It refused, or the user chose not to wait for it.
    Locked,
    /// This desktop has none.
    Missing,
};

/// The one way to the OS keychain. No call blocks, and none falls back to a file. A call waits as long as the
/// keychain does, which may be asking the user for its password.
class Keychain : public QObject {
    Q_OBJECT
public:
    using Done = std::function<void(KeychainStatus, const QByteArray& secret)>;

    explicit Keychain(QObject* parent = nullptr);

    void read(const QString& entry, Done done);
    void write(const QString& entry, const QByteArray& secret, Done done);

    /// A call has had no answer for long enough to tell the user.
    bool isWaiting() const { return !m_pending.isEmpty() && !m_briefWait.isActive(); }
    /// Answers `Locked` to the calls that wait, and to later ones until the keychain answers or `waitAgain` is called.
    void stopWaiting();
    void waitAgain() { m_isSkipped = false; }

signals:
    void waitingChanged();

private:
    void run(QKeychain::Job* job, const QString& entry, Done done);

    QMap<const QKeychain::Job*, Done> m_pending;
    QTimer m_briefWait;
    bool m_isSkipped = false;
};

} // namespace keyturn::client
