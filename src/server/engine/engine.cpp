#include "server/engine/engine.h"

#include "core/crypto/digest.h"
#include "server/engine/search_index.h"
#include "server/store/migrations.h"

#include <future>

namespace keyturn::server {

Engine::Engine(Settings settings, ServerKeys keys, const Connectors& connectors)
    : m_settings(std::move(settings)), m_keys(std::move(keys)), m_stateKey(m_keys.secrets.key()),
      m_connectors(connectors), m_lastCommits(m_settings.lastCommitsFolder, m_settings.writerName, m_stateKey),
      m_pool(m_settings.database), m_thread(QThread::create([this] { work(); })) {
    migrate(*database(), m_stateKey, !m_lastCommits.tenants().isEmpty(), [this] { m_lastCommits.makeFolder(); });
    // A new node on PostgreSQL has none yet. Beside SQLite, this is what a copy of the database alone looks like.
    m_hasLostLastCommits = !m_lastCommits.hasFolder() && !isPostgresUrl(m_settings.database);
    m_thread->setObjectName("writer");
    m_thread->start();
}

void Engine::stop() {
    {
        const std::lock_guard lock(m_queueMutex);
        m_stopping = true;
    }
    m_queueChanged.notify_one();
    m_thread->wait();
}

void Engine::submit(const QString& tenant, Job job, Done done, JobKind kind) {
    Tenant& named = tenantNamed(tenant);
    std::unique_lock lock(m_queueMutex);
    if (m_stopping) {
        lock.unlock();
        done(std::make_exception_ptr(StoreError("The server is stopping.")));
        return;
    }
    m_queue.push_back({&named, std::move(job), std::move(done), kind});
    lock.unlock();
    m_queueChanged.notify_one();
}

void Engine::wait(const QString& tenant, Job job) {
    const auto finished = std::make_shared<std::promise<void>>();
    auto result = finished->get_future();
    submit(tenant, std::move(job), [finished](const std::exception_ptr& failure) {
        if (failure) {
            finished->set_exception(failure);
        } else {
            finished->set_value();
        }
    });
    result.get();
}

Applied Engine::apply(const QString& tenant, const QString& requestId, const Command& command) {
    return run(tenant, [&](Write& write) { return server::apply(write, requestId, command); });
}

QStringList Engine::tenants() const {
    const std::shared_lock lock(m_tenantsMutex);
    QStringList names;
    for (const auto& [name, tenant] : m_tenants) {
        if (const auto state = tenant.state.get(); *state && ((*state)->head.entry > 0 || (*state)->head.alarm)) {
            names << name;
        }
    }
    return names;
}

QStringList Engine::storedTenants() {
    QStringList names = store::revisions(*database()).keys() + m_lastCommits.tenants();
    names.removeDuplicates();
    names.sort();
    return names;
}

void Engine::sync(const std::optional<QString>& tenant) {
    const QMap<QString, qint64> stored = store::revisions(*database(), tenant);
    for (const auto& [name, revision] : stored.asKeyValueRange()) {
        if (revision > tenantNamed(name).knownRevision) {
            refresh(name);
        }
    }
}

void Engine::syncFor(const QString& tenant, SteadyTime arrivedAt) {
    if (Tenant& named = tenantNamed(tenant); named.syncedAt.load() <= arrivedAt) {
        const SteadyTime startedAt = std::chrono::steady_clock::now();
        sync(tenant);
        named.syncedAt = startedAt;
    }
}

void Engine::verify(const QString& tenant) {
    const QList<LastCommit> known = m_lastCommits.read(tenant);
    Tenant& named = tenantNamed(tenant);
    {
        const DatabasePool::Lease connection = database();
        const Transaction snapshot(*connection, Transaction::Mode::Read);
        if (!inspect({*connection, tenant, m_stateKey}, known).fault) {
            return;
        }
    }
    named.mustReload = true;
    run(tenant, [](Write&) {});
}

void Engine::updateSearchRows(const QString& tenant) try {
    const store::Head head = tenantNamed(tenant).state.get()->value().head;
    for (bool isBehind = head.indexedEntry < head.entry; isBehind;) {
        isBehind =
            run(tenant, [&](Write& write) { return indexSome(write) && write.state().head.indexedEntry < head.entry; });
    }
} catch (const StoreError& error) {
    qWarning("Search rows are behind: %s", error.what());
}

SnapshotReader Engine::read(const QString& tenant) {
    Tenant& named = tenantNamed(tenant);
    return {*this, named, named.state.get()};
}

std::optional<QString> Engine::tenantOfToken(const TokenDigest& token) const {
    const std::shared_lock lock(m_tenantsMutex);
    for (const auto& [name, tenant] : m_tenants) {
        if (const auto state = tenant.state.get();
            *state && (*state)->directory.find<store::TokenRow>(token.hex) != nullptr) {
            return name;
        }
    }
    return std::nullopt;
}

Engine::Tenant& Engine::tenantNamed(const QString& name) {
    {
        const std::shared_lock lock(m_tenantsMutex);
        if (const auto found = m_tenants.find(name); found != m_tenants.end()) {
            return found->second;
        }
    }
    const std::lock_guard lock(m_tenantsMutex);
    const auto [place, isNew] = m_tenants.try_emplace(name);
    if (isNew) {
        place->second.name = name;
    }
    return place->second;
}

SnapshotReader::SnapshotReader(Engine& engine, Engine::Tenant& tenant,
                               std::shared_ptr<const std::optional<TenantState>> state)
    : TenantReader(tenant.name, state->value(), tenant.live, tenant.recent, engine.parts(), engine.now()),
      m_engine(engine), m_tenant(tenant), m_snapshot(std::move(state)) {}

Database& SnapshotReader::database() const {
    if (!m_lease) {
        m_lease = m_engine.database();
    }
    return *m_lease;
}

void SnapshotReader::report(const IntegrityFault& fault) const {
    if (!state().head.alarm) {
        m_engine.submit(tenant(), [fault](Write& write) { write.raiseAlarm(fault); }, [](const std::exception_ptr&) {});
    }
}

} // namespace keyturn::server
