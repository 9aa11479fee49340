#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace keyturn::desktop {

/// One desktop a user, so that two never write one cache. A second launch hands over to the first.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    SingleInstance();

    /// False if another instance runs.
    bool claim();
    /// False if the other instance did not take it. The link may be empty.
    bool handOver(const QString& link) const;

signals:
    void launchedAgain(const QString& link);

private:
    QString m_socketPath;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace keyturn::desktop
