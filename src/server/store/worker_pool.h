#pragma once

#include "server/store/database.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace keyturn::server {

/// Long-lived threads behind a bounded queue, each with a connection of its own. Clients take turns, and no one of
/// them gets all of the threads or more than half of the queue.
class WorkerPool {
public:
    using Task = std::function<void(Database&)>;

    WorkerPool(const QString& name, const QString& databasePath, int threads, std::size_t capacity);
    /// Waits for the tasks that have begun, and drops the rest.
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// False if there is no room. A task may not throw.
    [[nodiscard]] bool post(const QString& client, Task task);

private:
    struct Backlog {
        std::deque<Task> waiting;
        int running = 0;
        bool isInLine = false;
    };
    using Backlogs = std::map<QString, Backlog>;

    void lineUp(Backlogs::iterator client);
    void work(const QString& databasePath);

    std::size_t m_capacity;
    int m_threadsForOne;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Backlogs m_backlogs;
    std::deque<Backlogs::iterator> m_line;
    std::size_t m_waiting = 0;
    bool m_stopping = false;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace keyturn::server
