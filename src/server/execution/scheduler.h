#pragma once

#include "server/execution/runner.h"
#include "server/store/requests.h"
#include "server/store/worker_pool.h"

#include <QSet>

namespace keyturn::server {

/// Sweeps the requests whose time has come. Deadlines are rows, so a restart loses none.
class Scheduler {
public:
    Scheduler(const QString& databasePath, Review& review, const Connectors& connectors);
    /// Waits for the connector calls that have begun.
    ~Scheduler();
    Q_DISABLE_COPY_MOVE(Scheduler)

    void start();
    void stop();
    void wake();

private:
    void sweepUntilStopped();
    /// Gives the time of the next sweep.
    Instant sweep(Database& database);
    void dispatch(Database& database, const store::DueRequest& due);
    void release(const QString& requestId, bool failed);

    QString m_databasePath;
    Review& m_review;
    Runner m_runner;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_woken = false;
    bool m_stopping = false;
    /// Requests that a worker has, with no end yet, and those that rest after an error.
    QHash<QString, Instant> m_heldUntil;
    std::unique_ptr<WorkerPool> m_workers;
    std::unique_ptr<QThread> m_thread;
};

} // namespace keyturn::server
