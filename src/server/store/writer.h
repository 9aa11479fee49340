#pragma once

#include "core/base/time.h"
#include "server/store/database.h"

#include <QThread>

#include <condition_variable>
#include <functional>
#include <future>
#include <list>

namespace keyturn::server {

using Clock = std::function<Instant()>;

/// What a job has while it holds the tenant's lock.
struct Write {
    Scope scope;
    Instant now;
    /// Whose waiters to wake once this is durable.
    QStringList changedRequests = {};
    /// The last one that this job appended.
    std::optional<qint64> lastEntry = {};
    bool hasErased = false;
};

/// The one thread that writes. It runs all of a tenant's waiting jobs, each in a savepoint, and commits once.
/// Callers block, so the queue is bounded by the number of threads.
class Writer {
public:
    using CommitListener = std::function<void(const QStringList& changedRequests)>;

    /// The listener is called on the writer's thread, after each commit that holds an audit entry.
    Writer(const QString& databasePath, Clock clock, CommitListener listener);
    ~Writer();
    Q_DISABLE_COPY_MOVE(Writer)

    /// Returns once the job's work is durable. Throws what the job threw, or StoreError. A job calls nothing outside.
    template <class Job>
    auto run(const QString& tenant, Job job) {
        using Value = std::invoke_result_t<Job, Write&>;
        if constexpr (std::is_void_v<Value>) {
            submit(tenant, std::move(job));
        } else {
            std::optional<Value> value;
            submit(tenant, [&](Write& write) { value.emplace(job(write)); });
            return std::move(value).value();
        }
    }

private:
    struct Pending {
        QString tenant;
        std::function<void(Write&)> job;
        std::promise<void> done = {};
        std::exception_ptr failure = {};
    };

    void submit(const QString& tenant, std::function<void(Write&)> job);
    std::list<Pending> takeBatch();
    void commitBatch(Database& database, std::list<Pending>& batch);
    void work(const QString& databasePath);

    Clock m_clock;
    CommitListener m_listener;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::list<Pending> m_queue;
    bool m_stopping = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace keyturn::server
