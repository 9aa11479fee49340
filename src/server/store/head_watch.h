#pragma once

#include "server/store/writer.h"

#include <QSemaphore>

namespace keyturn::server {

/// Learns of what other nodes and the command line commit, by reading the head rows. So there is no leader.
class HeadWatch {
public:
    HeadWatch(const QString& location, Writer::CommitListener listener);
    ~HeadWatch();
    Q_DISABLE_COPY_MOVE(HeadWatch)

private:
    void look(Database& database);

    Writer::CommitListener m_listener;
    QHash<QString, qint64> m_heads;
    QSemaphore m_stop;
    std::unique_ptr<QThread> m_thread;
};

QStringList allTenants(Database& database);

} // namespace keyturn::server
