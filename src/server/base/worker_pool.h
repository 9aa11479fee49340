#pragma once

#include <QThread>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>

namespace keyturn::server {

/// Threads behind a bounded queue. A thread is started when a task finds none idle. Clients take turns, and no one of
/// them gets all of the threads or more than half of the queue.
class WorkerPool {
public:
    using Task = std::function<void()>;

    WorkerPool(QString name, int mostThreads, std::size_t capacity);
    ~WorkerPool() { stop(); }
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// False if there is no room. A task may not throw.
    [[nodiscard]] bool post(const QString& client, Task task);
    /// For the rest of work that has been admitted. It goes before the tasks that wait.
    void resume(Task task);
    /// Waits for the tasks that have begun, and drops all others.
    void stop();

private:
    struct Backlog {
        std::deque<Task> waiting;
        int running = 0;
        bool isInLine = false;
    };
    using Backlogs = std::map<QString, Backlog>;

    void lineUp(Backlogs::iterator client);
    void findThread();
    void work();

    QString m_name;
    int m_mostThreads;
    std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Backlogs m_backlogs;
    std::deque<Backlogs::iterator> m_line;
    std::deque<Task> m_resumed;
    std::size_t m_waiting = 0;
    /// The threads that are not running a task.
    std::size_t m_idle = 0;
    bool m_stopping = false;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

/// One pool for each name, made at its first use.
class WorkerPools {
public:
    WorkerPools(QString name, int mostThreads, std::size_t capacity)
        : m_name(std::move(name)), m_mostThreads(mostThreads), m_capacity(capacity) {}

    [[nodiscard]] bool post(const QString& pool, const QString& client, WorkerPool::Task task);
    void stop();

private:
    QString m_name;
    int m_mostThreads;
    std::size_t m_capacity;
    std::mutex m_mutex;
    std::map<QString, WorkerPool> m_pools;
    bool m_stopping = false;
};

} // namespace keyturn::server
