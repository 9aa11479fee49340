#include "desktop/workstation/single_instance.h"

#include "desktop/platform/system_desktop.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QThread>

namespace keyturn::desktop {
namespace {

constexpr int longestLink = 2048;

} // namespace

SingleInstance::SingleInstance() : m_socketPath(instanceFolder() + "/keyturn.socket"), m_lock(m_socketPath + ".lock") {
    m_lock.setStaleLockTime(0);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* socket = m_server.nextPendingConnection();
        socket->setReadBufferSize(longestLink + 1);
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (socket->canReadLine()) {
                emit launchedAgain(QString::fromUtf8(socket->readLine()).trimmed());
                socket->disconnectFromServer();
            }
        });
    });
}

bool SingleInstance::claim() {
    if (!m_lock.tryLock()) {
        return m_lock.error() != QLockFile::LockFailedError;
    }
    QLocalServer::removeServer(m_socketPath);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(m_socketPath);
    return true;
}

bool SingleInstance::handOver(const QString& link) const {
    constexpr int timeoutMs = 10'000;
    giveUpForeground();
    QLocalSocket socket;
    // The other one may be starting at this very moment.
    for (const QDeadlineTimer deadline(timeoutMs); !deadline.hasExpired(); QThread::msleep(50)) {
        socket.connectToServer(m_socketPath);
        if (socket.waitForConnected()) {
            socket.write(link.simplified().toUtf8().left(longestLink) + '\n');
            return socket.waitForDisconnected(timeoutMs);
        }
    }
    return false;
}

} // namespace keyturn::desktop
