#pragma once

#include <QObject>

#include <functional>

namespace QKeychain {
class Job;
}

namespace keyturn::client {

enum class KeychainStatus {
    Ready,
    /// It works, and has no such entry.
    Empty,
    /// It refused, or is waiting to be unlocked.
    Locked,
    /// This desktop has none.
    Missing,
};

/// The one way to the OS keychain. No call blocks, each answers within seconds, and none falls back to a file.
class Keychain : public QObject {
    Q_OBJECT
public:
    using Done = std::function<void(KeychainStatus, const QByteArray& secret)>;

    using QObject::QObject;

    void read(const QString& entry, Done done);
    void write(const QString& entry, const QByteArray& secret, Done done);

private:
    void run(QKeychain::Job* job, const QString& entry, Done done);
};

} // namespace keyturn::client
