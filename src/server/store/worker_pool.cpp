#include "server/store/worker_pool.h"

namespace keyturn::server {

WorkerPool::WorkerPool(const QString& name, const QString& databasePath, int threads, std::size_t capacity)
    : m_capacity(capacity) {
    for (int index = 0; index < threads; ++index) {
        auto& thread = m_threads.emplace_back(QThread::create([this, databasePath] { work(databasePath); }));
        thread->setObjectName(name);
        thread->start();
    }
}

WorkerPool::~WorkerPool() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    for (const auto& thread : m_threads) {
        thread->wait();
    }
}

bool WorkerPool::post(Task task) {
    {
        const std::lock_guard lock(m_mutex);
        if (m_queue.size() >= m_capacity) {
            return false;
        }
        m_queue.push_back(std::move(task));
    }
    m_changed.notify_one();
    return true;
}

void WorkerPool::work(const QString& databasePath) {
    Database database(databasePath);
    while (true) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
        if (m_stopping) {
            return;
        }
        const Task task = std::move(m_queue.front());
        m_queue.pop_front();
        lock.unlock();
        task(database);
    }
}

} // namespace keyturn::server
