#pragma once

#include "server/store/database.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace keyturn::server {

/// Long-lived threads behind a bounded queue, each with a connection of its own.
class WorkerPool {
public:
    using Task = std::function<void(Database&)>;

    WorkerPool(const QString& name, const QString& databasePath, int threads, std::size_t capacity);
    /// Waits for the tasks that have begun, and drops the rest.
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// False if the queue is full. A task may not throw.
    [[nodiscard]] bool post(Task task);

private:
    void work(const QString& databasePath);

    std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Task> m_queue;
    bool m_stopping = false;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace keyturn::server
