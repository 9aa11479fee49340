#include "core/rules/freezing.h"
#include "server/engine/engine.h"
#include "server/engine/search_index.h"

#include <QDeadlineTimer>

namespace keyturn::server {

namespace {

/// While the writer holds a tenant's lock, no one else can commit. So readers need not ask the store what is new.
class HeldLock {
public:
    HeldLock(std::atomic<Engine::SteadyTime>& syncedAt, const Database& database)
        : m_syncedAt(syncedAt), m_canBeLost(database.isPostgres()) {}
    ~HeldLock() { release(); }
    Q_DISABLE_COPY_MOVE(HeldLock)

    /// A lock in PostgreSQL ends with its connection, so it says nothing about the time to come.
    void confirm() {
        m_syncedAt = m_canBeLost ? std::chrono::steady_clock::now() : Engine::SteadyTime::max();
        m_isOpenEnded = !m_canBeLost;
    }

    void release() {
        if (std::exchange(m_isOpenEnded, false)) {
            m_syncedAt = std::chrono::steady_clock::now();
        }
    }

private:
    std::atomic<Engine::SteadyTime>& m_syncedAt;
    bool m_canBeLost;
    bool m_isOpenEnded = false;
};

} // namespace

// The part of `Engine` that runs on the writer's thread.

Engine::Batch Engine::takeBatch() {
    {
        std::unique_lock lock(m_queueMutex);
        m_queueChanged.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
    }
    Batch batch;
    extend(batch);
    return batch;
}

bool Engine::extend(Batch& batch) {
    // So that no answer waits long for the jobs behind it.
    constexpr std::size_t mostJobs = 64;
    const std::lock_guard lock(m_queueMutex);
    // A refresh goes apart from jobs, since it must work also while the database takes no writes.
    const auto canJoin = [&batch](const Pending& pending) {
        return batch.empty() ||
               (pending.tenant == batch.front().tenant && bool(pending.job) == bool(batch.front().job));
    };
    auto next = std::ranges::find_if(m_queue, canJoin);
    if (next == m_queue.end() || batch.size() == mostJobs) {
        return false;
    }
    // A job that is like the last one goes first, since it finds its code in the CPU's cache.
    if (const JobKind last = batch.empty() ? JobKind() : batch.back().kind) {
        constexpr std::ptrdiff_t mostPassed = 16;
        const auto end = next + std::min(mostPassed, m_queue.end() - next);
        const auto alike = std::find_if(next, end, [&](const Pending& one) { return !one.kind || one.kind == last; });
        next = alike != end && alike->kind && canJoin(*alike) ? alike : next;
    }
    batch.push_back(std::move(*next));
    m_queue.erase(next);
    return true;
}

void Engine::fill(Batch& batch) {
    while (extend(batch)) {
    }
}

void Engine::work() {
    Database database(m_settings.database);
    for (Batch batch = takeBatch(); !batch.empty(); batch = takeBatch()) {
        runBatch(database, std::move(batch), true);
    }
}

void Engine::runBatch(Database& database, Batch batch, bool mayGrow) {
    Tenant& tenant = *batch.front().tenant;
    std::exception_ptr failure;
    bool hasJobFailed = false;
    try {
        commit(database, batch, mayGrow, hasJobFailed);
    } catch (const RowMissing&) {
        failure = std::current_exception();
        tenant.mustReload = true;
        commitSoon(tenant);
    } catch (...) {
        failure = std::current_exception();
    }
    if (failure && !hasJobFailed && mayGrow) {
        // The database is down, and each waiting job would take as long to find that out.
        fill(batch);
    }
    if (failure) {
        // Back to the last commit. If this one went through after all, the next batch catches up with it.
        const auto published = tenant.state.get();
        tenant.working = *published ? std::optional(WorkingState{**published, tenant.live}) : std::nullopt;
        tenant.knownRevision = *published ? (*published)->head.revision : -1;
    }
    for (const Pending& pending : batch) {
        if (hasJobFailed && batch.size() > 1) {
            runBatch(database, {pending}, false);
        } else {
            pending.done(failure);
        }
    }
}

void Engine::commit(Database& database, Batch& batch, bool mayGrow, bool& hasJobFailed) {
    Tenant& tenant = *batch.front().tenant;
    const Scope scope{database, tenant.name, m_stateKey};
    if (!batch.front().job) {
        fill(batch);
        const QList<LastCommit> known = m_lastCommits.read(tenant.name);
        const Transaction snapshot(database, Transaction::Mode::Read);
        bringUpToDate(scope, tenant, store::head(scope), known);
        return;
    }
    Transaction transaction(database, Transaction::Mode::Write);
    bringUpToDate(scope, tenant, store::lockHead(scope), std::nullopt);
    HeldLock lock(tenant.syncedAt, database);
    Write write(scope, tenant.working.value(), tenant.recent, parts(), m_writerParts);
    hasJobFailed = true;
    // Jobs that wait join this commit, until they have taken somewhat longer than a commit does. If all joined, all
    // callers would wait for the writer together, and then the writer would wait for them.
    constexpr std::size_t fewestJobs = 8;
    const QDeadlineTimer timeForJobs(m_lastCommitTime * 3 / 2, Qt::PreciseTimer);
    const auto hasRoom = [&] { return batch.size() < fewestJobs || !timeForJobs.hasExpired(); };
    for (std::size_t next = 0; next < batch.size() || (mayGrow && hasRoom() && extend(batch)); ++next) {
        lock.confirm();
        write.now = now();
        write.raiseReportedAlarm();
        batch[next].job(write);
    }
    hasJobFailed = false;
    if (const store::Head& head = write.state().head; head.entry - head.indexedEntry >= entriesToIndex) {
        indexSome(write);
    }
    const auto commitStart = std::chrono::steady_clock::now();
    const bool hasChanged = write.finish();
    tenant.knownRevision = write.state().head.revision;
    transaction.commit([&lock] { lock.release(); });
    if (hasChanged) {
        m_lastCommitTime = std::chrono::steady_clock::now() - commitStart;
        tenant.storedMac = write.state().head.mac;
        write.shareDecoded();
        publish(tenant, write.m_rows, false);
    }
    try {
        if (write.m_hasErased) {
            database.emptyJournal();
        }
    } catch (const StoreError& error) {
        qWarning("Emptying the journal: %s", error.what());
    }
}

// Without the lock, the last commits must have been read before the transaction began.
void Engine::bringUpToDate(const Scope& scope, Tenant& tenant, const store::Head& head,
                           const std::optional<QList<LastCommit>>& known) {
    if (tenant.working && !tenant.mustReload) {
        if (head.mac == tenant.storedMac) {
            return;
        }
        // An alarm that is not yet recorded must not be lost to another writer's head.
        if (const auto rows =
                tenant.working->state.unrecordedFault ? std::nullopt : catchUp(scope, *tenant.working, head)) {
            tenant.storedMac = head.mac;
            // It may have been an erasure.
            if (tenant.working->state.lastNoticeEntry == head.entry) {
                tenant.recent.clear();
            }
            for (const store::RowPtr& row : *rows) {
                tenant.recent.forget(row->id);
            }
            publish(tenant, *rows, false);
            return;
        }
    }
    reload(scope, tenant, known ? *known : m_lastCommits.read(tenant.name));
    tenant.storedMac = head.mac;
}

void Engine::reload(const Scope& scope, Tenant& tenant, QList<LastCommit> known) {
    tenant.mustReload = false;
    const auto before = tenant.state.get();
    if (*before && !(*before)->unrecordedFault) {
        known << lastCommitOf(**before);
    }
    Inspection found = inspect(scope, known);
    if (found.isForeign) {
        throw StoreError("The tenant " + tenant.name +
                         " was written with other keys. Copy keys.json from a backup or "
                         "from another node.");
    }
    TenantState& state = found.state;
    if (m_hasLostLastCommits && !*before && state.head.entry > 0 && !found.fault) {
        found.fault = {AlarmCause::RolledBack, "The folder last-commits is missing, so this may be an older copy."};
    }
    const bool stillStands = *before && (*before)->head.restoredAt >= state.head.restoredAt;
    const auto fault = found.fault || !stillStands ? found.fault : (*before)->unrecordedFault;
    if (fault && !(state.head.alarm && found.isVouchedFor)) {
        state.raiseAlarm(tenant.name, *fault, now());
        state.unrecordedFault = fault;
        commitSoon(tenant);
    } else if (state.head.alarm) {
        qCWarning(alarmLog, "%s",
                  qUtf8Printable(alarmMessage(tenant.name, *state.head.alarm, fault ? fault->detail : QString())));
    }
    state.derive(scope, found.live, *before ? (*before)->policies : Policies());
    if (tenant.entryAtStart < 0) {
        tenant.entryAtStart = state.head.entry;
    }
    tenant.working = found;
    tenant.recent.clear();
    publish(tenant, found.live.all(), true);
}

void Engine::commitSoon(const Tenant& tenant) {
    submit(tenant.name, [](Write&) {}, [](const std::exception_ptr&) {});
}

void Engine::publish(Tenant& tenant, const QList<store::RowPtr>& rows, bool isReload) {
    const WorkingState& working = tenant.working.value();
    const TenantState& state = working.state;
    // Until an alarm is recorded, the earlier file may be the only evidence for it.
    if (state.head.entry > 0 && !state.unrecordedFault) {
        m_lastCommits.write(tenant.name, lastCommitOf(state));
    }
    const auto before = tenant.state.get();
    if (*before && (*before)->head.alarm && !state.head.alarm) {
        qCInfo(alarmLog, "Tenant %s: The alarm has ended.", qUtf8Printable(tenant.name));
    }
    // The rows first, so that a reader who has the new head also finds them.
    if (isReload) {
        tenant.live = working.live;
    } else {
        tenant.live.update(rows);
    }
    tenant.state.set(state);
    tenant.knownRevision = state.head.revision;
    if (m_onNews) {
        const qint64 entryBefore = isReload ? 0 : (*before)->head.entry;
        m_onNews({tenant.name, rows, entryBefore, state.head.entry, isReload || state.lastNoticeEntry > entryBefore});
    }
}

} // namespace keyturn::server
