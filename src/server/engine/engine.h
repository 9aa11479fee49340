#pragma once

#include "server/engine/applying.h"

#include <QThread>
#include <atomic>
#include <condition_variable>
#include <deque>

namespace keyturn::server {

using Clock = std::function<Instant()>;

/// What has become durable, by this node's commit or another's.
struct News {
    QString tenant;
    /// After a reload, all that are live.
    QList<store::RowPtr> rows;
    qint64 entryBefore = 0;
    qint64 entry = 0;
    bool concernsEveryone = false;
};

class SnapshotReader;

/// Owns each tenant's live state. One thread writes: it runs all of a tenant's waiting jobs, and commits once. Other
/// threads read the state as of the last commit.
class Engine {
public:
    using SteadyTime = std::chrono::steady_clock::time_point;

    struct Settings {
        /// A file of SQLite's, or a URL of PostgreSQL's.
        QString database;
        QString lastCommitsFolder;
        /// "server" or "console".
        QString writerName;
        Clock clock = systemTime;
    };
    /// A job calls nothing outside. If another job of its commit fails, it is run again.
    using Job = std::function<void(Write&)>;
    /// Gets what the job or the commit threw, if anything.
    using Done = std::function<void(const std::exception_ptr& failure)>;
    /// Equal for jobs that run the same code. Jobs that have one may change places; others keep their order.
    using JobKind = std::optional<std::size_t>;

    /// Migrates the database.
    Engine(Settings settings, ServerKeys keys, const Connectors& connectors);
    ~Engine() { stop(); }
    Q_DISABLE_COPY_MOVE(Engine)

    /// Both before the first job, and both are called on the writer's thread.
    void onRequest(RequestListener listener) { m_writerParts.onRequest = std::move(listener); }
    void onNews(std::function<void(const News&)> listener) { m_onNews = std::move(listener); }
    /// Finishes the jobs that wait. Later ones fail.
    void stop();

    /// `done` is called on the writer's thread once the job's work is durable, and must not block.
    void submit(const QString& tenant, Job job, Done done, JobKind kind = {});
    /// Waits for that, and gives the job's result. Throws what the job threw, or StoreError.
    template <class Function>
    auto run(const QString& tenant, const Function& job) {
        using Value = std::invoke_result_t<Function, Write&>;
        if constexpr (std::is_void_v<Value>) {
            wait(tenant, job);
        } else {
            std::optional<Value> value;
            wait(tenant, [&](Write& write) { value.emplace(job(write)); });
            return std::move(value).value();
        }
    }
    Applied apply(const QString& tenant, const QString& requestId, const Command& command);

    /// Those that are loaded.
    QStringList tenants() const;
    /// Those in the database, and those that should be.
    QStringList storedTenants();
    /// Takes up what other writers have committed, for one tenant or for all, and loads new tenants.
    void sync(const std::optional<QString>& tenant = std::nullopt);
    /// The same for a call that arrived at this time. One look at the store serves all the calls that were waiting.
    void syncFor(const QString& tenant, SteadyTime arrivedAt);
    /// Returns once readers see all that is in the database.
    void refresh(const QString& tenant) { wait(tenant, {}); }
    /// Checks all of a tenant's stored live rows, and raises the alarm if one is not as the server left it.
    void verify(const QString& tenant);
    /// Brings the search rows up to date, unless the database takes no writes.
    void updateSearchRows(const QString& tenant);

    /// For a tenant that is loaded.
    SnapshotReader read(const QString& tenant);
    /// The loaded tenant that has this token.
    std::optional<QString> tenantOfToken(const TokenDigest& token) const;
    DatabasePool::Lease database() { return m_pool.lease(); }
    const ServerKeys& keys() const { return m_keys; }
    Instant now() const { return m_settings.clock(); }

private:
    friend class SnapshotReader;

    struct Tenant {
        QString name;
        /// As of the last commit, for any thread.
        SharedValue<std::optional<TenantState>> state;
        LiveRequests live;
        RecentRequests recent;
        /// Readers need not look for anything newer than this.
        std::atomic<qint64> knownRevision = -1;
        /// Readers see all that was committed before this.
        std::atomic<SteadyTime> syncedAt;
        /// The log's size when this process first loaded it.
        std::atomic<qint64> entryAtStart = -1;
        std::atomic<bool> mustReload = false;
        /// For the writer only.
        std::optional<WorkingState> working;
        /// The head's MAC as this node last read or wrote it.
        QByteArray storedMac;
    };
    struct Pending {
        Tenant* tenant;
        /// With none, the state is only brought up to date.
        Job job;
        Done done;
        JobKind kind;
    };
    using Batch = std::vector<Pending>;

    Tenant& tenantNamed(const QString& name);
    EngineParts parts() const { return {m_keys, m_stateKey, m_connectors}; }
    void wait(const QString& tenant, Job job);
    Batch takeBatch();
    /// Adds the next waiting job that can share its commit. False if there is none.
    bool extend(Batch& batch);
    void fill(Batch& batch);
    void work();
    void runBatch(Database& database, Batch batch, bool mayGrow);
    void commit(Database& database, Batch& batch, bool mayGrow, bool& hasJobFailed);
    void bringUpToDate(const Scope& scope, Tenant& tenant, const store::Head& head,
                       const std::optional<QList<LastCommit>>& known);
    void reload(const Scope& scope, Tenant& tenant, QList<LastCommit> known);
    /// Any commit reloads the tenant if it must, and records an alarm.
    void commitSoon(const Tenant& tenant);
    void publish(Tenant& tenant, const QList<store::RowPtr>& rows, bool isReload);

    Settings m_settings;
    ServerKeys m_keys;
    StateKey m_stateKey;
    const Connectors& m_connectors;
    LastCommits m_lastCommits;
    bool m_hasLostLastCommits = false;
    DatabasePool m_pool;
    WriterParts m_writerParts;
    std::chrono::nanoseconds m_lastCommitTime{};
    std::function<void(const News&)> m_onNews;

    mutable std::shared_mutex m_tenantsMutex;
    std::map<QString, Tenant> m_tenants;

    std::mutex m_queueMutex;
    std::condition_variable m_queueChanged;
    std::deque<Pending> m_queue;
    bool m_stopping = false;
    std::unique_ptr<QThread> m_thread;
};

/// Reads a tenant as of its last commit, on any thread. It takes a connection only when it needs one.
class SnapshotReader final : public TenantReader {
public:
    /// Whether a request was filed before this process started.
    bool isFromBeforeStart(const store::RequestRow& row) const { return row.filedEntry <= m_tenant.entryAtStart; }

private:
    friend class Engine;

    SnapshotReader(Engine& engine, Engine::Tenant& tenant, std::shared_ptr<const std::optional<TenantState>> state);

    Database& database() const override;
    /// The store may be a commit ahead of memory, so a reader cannot tell.
    bool isOutdated(const store::RequestRow&, const store::RowPtr&) const override { return false; }
    void report(const IntegrityFault& fault) const override;

    Engine& m_engine;
    Engine::Tenant& m_tenant;
    std::shared_ptr<const std::optional<TenantState>> m_snapshot;
    mutable DatabasePool::Lease m_lease;
};

} // namespace keyturn::server
