#include "server/store/writer.h"

namespace keyturn::server {

namespace {

/// The journal still holds the pages as they were before an erasure. The commit stands whether or not this works.
void emptyJournal(Database& database) try {
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
} catch (const StoreError& error) {
    qWarning("Emptying the journal: %s", error.what());
}

} // namespace

Writer::Writer(const QString& databasePath, Clock clock, CommitListener listener)
    : m_clock(std::move(clock)), m_listener(std::move(listener)),
      m_thread(QThread::create([this, databasePath] { work(databasePath); })) {
    m_thread->setObjectName("writer");
    m_thread->start();
}

Writer::~Writer() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_one();
    m_thread->wait();
}

void Writer::submit(const QString& tenant, std::function<void(Write&)> job) {
    std::unique_lock lock(m_mutex);
    auto done = m_queue.emplace_back(Pending{tenant, std::move(job)}).done.get_future();
    lock.unlock();
    m_changed.notify_one();
    done.get();
}

std::list<Writer::Pending> Writer::takeBatch() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
    std::list<Pending> batch;
    for (auto next = m_queue.begin(); next != m_queue.end();) {
        const auto pending = next++;
        if (batch.empty() || pending->tenant == batch.front().tenant) {
            batch.splice(batch.end(), m_queue, pending);
        }
    }
    return batch;
}

void Writer::commitBatch(Database& database, std::list<Pending>& batch) {
    QStringList changedRequests;
    bool appendedEntry = false;
    bool hasErased = false;
    Transaction transaction(database, Transaction::Mode::Write);
    if (database.isPostgres()) {
        // Locks the tenant's head row, which a new tenant does not have yet.
        database.execute(
            "INSERT INTO heads (tenant, entry) VALUES (?, 0) ON CONFLICT (tenant) DO UPDATE SET entry = heads.entry",
            {batch.front().tenant});
    }
    database.keepSteadyAnswers();
    for (Pending& pending : batch) {
        database.execute("SAVEPOINT job");
        try {
            Write write{{database, pending.tenant}, m_clock()};
            pending.job(write);
            changedRequests += write.changedRequests;
            appendedEntry = appendedEntry || write.lastEntry;
            hasErased = hasErased || write.hasErased;
        } catch (...) {
            pending.failure = std::current_exception();
            database.execute("ROLLBACK TO job");
        }
        database.execute("RELEASE job");
    }
    transaction.commit();
    if (appendedEntry) {
        m_listener(changedRequests);
    }
    if (hasErased && !database.isPostgres()) {
        emptyJournal(database);
    }
}

void Writer::work(const QString& databasePath) {
    Database database(databasePath);
    for (auto batch = takeBatch(); !batch.empty(); batch = takeBatch()) {
        std::exception_ptr batchFailure;
        try {
            commitBatch(database, batch);
        } catch (const StoreError&) {
            batchFailure = std::current_exception();
        }
        for (Pending& pending : batch) {
            if (const auto failure = pending.failure ? pending.failure : batchFailure) {
                pending.done.set_exception(failure);
            } else {
                pending.done.set_value();
            }
        }
    }
}

} // namespace keyturn::server
