#include "simulation/host.h"

#include "server/store/migrations.h"
#include "simulation/company.h"

#include <QDir>

namespace keyturn::simulation {
namespace {

/// In memory if possible, where a commit waits for no disk.
QString folderTemplate() {
    return (QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath()) + "/keyturn-simulation-XXXXXX";
}

} // namespace

Host::Host() : m_folder(folderTemplate()), m_database(m_folder.filePath("store.sqlite")) {
    server::migrate(m_database);
    // A request is saved after its entries, so this fails a write that is half done.
    m_database.execute("CREATE TABLE disk_failure (armed INTEGER)");
    m_database.execute("CREATE TRIGGER failing_disk BEFORE INSERT ON requests WHEN EXISTS (SELECT 1 FROM disk_failure) "
                       "BEGIN SELECT RAISE(ABORT, '" +
                       mishapMessage + "'); END");
    m_writer = std::make_unique<server::Writer>(
        m_folder.filePath("store.sqlite"), [this] { return beginWrite(); },
        [this](const QStringList&) { afterCommit(); });
}

void Host::reset(server::Clock clock, std::function<Mishap()> nextMishap) {
    m_clock = std::move(clock);
    m_nextMishap = [] { return Mishap::None; };
    m_writer->run(tenant, [this](server::Write& write) {
        m_writersDatabase = &write.scope.db;
        for (const auto& table :
             write.scope.db.query("SELECT name FROM pragma_table_list t WHERE EXISTS "
                                  "(SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'tenant')")) {
            write.scope.db.execute("DELETE FROM " + table[0].toString());
        }
    });
    m_nextMishap = std::move(nextMishap);
}

server::Scope Host::scope() {
    return {m_database, tenant};
}

Instant Host::beginWrite() {
    ++m_writes;
    // The failure is still armed if the last write saved no request. A mishap now would roll its disarming back.
    if (std::exchange(m_mishap, Mishap::None) == Mishap::FailureWithinWrite) {
        m_writersDatabase->execute("DELETE FROM disk_failure");
    } else {
        m_mishap = m_nextMishap();
    }
    if (m_mishap == Mishap::CrashBeforeWrite) {
        throw server::StoreError(mishapMessage);
    }
    if (m_mishap == Mishap::FailureWithinWrite) {
        m_writersDatabase->execute("INSERT INTO disk_failure VALUES (1)");
    }
    return m_clock();
}

void Host::afterCommit() {
    m_committed = true;
    if (m_mishap == Mishap::CrashAfterCommit) {
        throw server::StoreError(mishapMessage);
    }
}

} // namespace keyturn::simulation
