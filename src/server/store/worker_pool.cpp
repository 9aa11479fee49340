#include "server/store/worker_pool.h"

namespace keyturn::server {

WorkerPool::WorkerPool(const QString& name, const QString& databasePath, int threads, std::size_t capacity)
    : m_capacity(capacity), m_threadsForOne(std::max(1, threads * 3 / 4)) {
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

bool WorkerPool::post(const QString& client, Task task) {
    const std::lock_guard lock(m_mutex);
    if (m_waiting >= m_capacity) {
        return false;
    }
    const auto backlog = m_backlogs.try_emplace(client).first;
    if (backlog->second.waiting.size() >= m_capacity / 2) {
        return false;
    }
    backlog->second.waiting.push_back(std::move(task));
    ++m_waiting;
    lineUp(backlog);
    return true;
}

void WorkerPool::lineUp(Backlogs::iterator client) {
    Backlog& backlog = client->second;
    if (backlog.waiting.empty() && backlog.running == 0) {
        m_backlogs.erase(client);
    } else if (!backlog.waiting.empty() && backlog.running < m_threadsForOne && !backlog.isInLine) {
        backlog.isInLine = true;
        m_line.push_back(client);
        m_changed.notify_one();
    }
}

void WorkerPool::work(const QString& databasePath) {
    Database database(databasePath);
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_stopping || !m_line.empty(); });
        if (m_stopping) {
            return;
        }
        const auto client = m_line.front();
        m_line.pop_front();
        Backlog& backlog = client->second;
        Task task = std::move(backlog.waiting.front());
        backlog.waiting.pop_front();
        backlog.isInLine = false;
        ++backlog.running;
        --m_waiting;
        lineUp(client);
        lock.unlock();
        std::exchange(task, nullptr)(database);
        lock.lock();
        --backlog.running;
        lineUp(client);
    }
}

} // namespace keyturn::server
