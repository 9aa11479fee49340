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

Host::Host()
    : m_folder(folderTemplate()), m_keys(server::ServerKeys::in(m_folder.filePath("keys.json"))),
      m_stateKey(m_keys.secrets.key()), m_database(m_folder.filePath("store.sqlite")) {
    server::migrate(m_database, m_stateKey);
}

void Host::reset(Hooks hooks) {
    stop();
    m_hooks = std::move(hooks);
    server::Transaction transaction(m_database, server::Transaction::Mode::Write);
    for (const QString& table : tenantTables(m_database)) {
        m_database.execute("DELETE FROM " + table);
    }
    transaction.commit();
    QDir(m_folder.filePath("last-commits")).removeRecursively();
    restart();
}

void Host::restart() {
    stop();
    m_mishap = Mishap::None;
    const auto clock = [this, worker = QThread::currentThread()] {
        return QThread::currentThread() == worker ? m_hooks.workerClock() : beginWrite();
    };
    m_engine.emplace(
        server::Engine::Settings{m_folder.filePath("store.sqlite"), m_folder.filePath("last-commits"), "server", clock},
        m_keys, m_connectors);
    // The request and its entries have been saved by then, so this fails a write that is half done.
    m_engine->onRequest([this](server::Write&, const Request*, const Request&) { failIf(Mishap::FailureWithinWrite); });
    m_engine->onNews([this](const server::News& news) {
        m_committed = m_committed || news.entry > news.entryBefore;
        failIf(Mishap::CrashAfterCommit);
    });
    m_engine->refresh(tenant);
}

server::Scope Host::scope() {
    return {m_database, tenant, m_stateKey};
}

Instant Host::beginWrite() {
    m_mishap = m_hooks.nextMishap();
    failIf(Mishap::CrashBeforeWrite);
    return m_hooks.writerClock();
}

void Host::failIf(Mishap mishap) const {
    if (m_mishap == mishap) {
        throw server::StoreError(mishapMessage);
    }
}

QStringList tenantTables(server::Database& database) {
    QStringList tables;
    for (const auto& table :
         database.query("SELECT name FROM pragma_table_list t WHERE EXISTS "
                        "(SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'tenant') ORDER BY name")) {
        tables << table[0].toString();
    }
    return tables;
}

} // namespace keyturn::simulation
