#pragma once

#include "server/execution/runner.h"

namespace keyturn::server {

/// Hands each request to a worker when its time has come. Deadlines are in the requests' rows, so a restart loses none.
/// Each connector has its own threads for sending, and others for later reads.
class Scheduler {
public:
    Scheduler(Engine& engine, Runner& runner) : m_engine(engine), m_runner(runner) {}
    ~Scheduler() { stop(); }
    Q_DISABLE_COPY_MOVE(Scheduler)

    /// From any thread, also before the start.
    void takeNews(const News& news);
    void start();
    /// Waits for the connector calls that have begun.
    void stop();

private:
    /// A tenant and a request's id.
    using Key = std::pair<QString, QString>;
    using Queue = std::multimap<Instant, Key>;

    void plan(const Key& key, const store::RowPtr& row, Instant notBefore = {});
    std::optional<Key> takeNext();
    void dispatch(const Key& key);
    void work(const Key& key, const store::RowPtr& row);
    void release(const Key& key, const store::RowPtr& before);

    Engine& m_engine;
    Runner& m_runner;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Queue m_due;
    /// Those to check again after a change of policy or people. They wait for all that is due.
    Queue m_toRevalidate;
    QHash<Key, std::pair<Queue*, Queue::iterator>> m_places;
    /// Those that a worker has.
    QSet<Key> m_taken;
    bool m_stopping = false;
    // A request waits in at most one of them, so the live requests bound them.
    WorkerPools m_senders{"send", 16, std::numeric_limits<std::size_t>::max()};
    WorkerPools m_readers{"read", 8, std::numeric_limits<std::size_t>::max()};
    std::unique_ptr<QThread> m_thread;
};

} // namespace keyturn::server
