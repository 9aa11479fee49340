#include "server/store/head_watch.h"

namespace keyturn::server {

HeadWatch::HeadWatch(const QString& location, Writer::CommitListener listener) : m_listener(std::move(listener)) {
    m_thread.reset(QThread::create([this, location] {
        Database database(location);
        for (Duration pause{}; !m_stop.tryAcquire(1, static_cast<int>(pause.count()));) {
            try {
                look(database);
                pause = database.isPostgres() ? 50ms : 250ms;
            } catch (const StoreError& error) {
                qWarning("Reading the heads: %s", error.what());
                pause = 2s;
            }
        }
    }));
    m_thread->setObjectName("heads");
    m_thread->start();
}

HeadWatch::~HeadWatch() {
    m_stop.release();
    m_thread->wait();
}

void HeadWatch::look(Database& database) {
    for (const Row& head : database.query("SELECT tenant, entry FROM heads")) {
        const QString tenant = head[0].toString();
        const qint64 entry = head[1].toLongLong();
        if (const qint64 known = m_heads.value(tenant, entry); known != entry) {
            QStringList changed;
            database.forEach("SELECT id FROM requests WHERE tenant = ? AND last_entry > ?", {tenant, known},
                             [&changed](const Row& row) { changed << row[0].toString(); });
            m_listener(changed);
        }
        m_heads[tenant] = entry;
    }
}

QStringList allTenants(Database& database) {
    QStringList tenants;
    database.forEach("SELECT tenant FROM heads WHERE entry > 0 ORDER BY tenant", {},
                     [&tenants](const Row& row) { tenants << row[0].toString(); });
    return tenants;
}

} // namespace keyturn::server
