#include "server/base/worker_pool.h"

#include <optional>

namespace keyturn::server {

WorkerPool::WorkerPool(QString name, int mostThreads, std::size_t capacity)
    : m_name(std::move(name)), m_mostThreads(mostThreads), m_capacity(capacity) {}

bool WorkerPool::post(const QString& client, Task task) {
    const std::lock_guard lock(m_mutex);
    if (m_stopping || m_waiting >= m_capacity) {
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

void WorkerPool::resume(Task task) {
    const std::lock_guard lock(m_mutex);
    m_resumed.push_back(std::move(task));
    findThread();
}

void WorkerPool::stop() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    for (const auto& thread : m_threads) {
        thread->wait();
    }
}

void WorkerPool::lineUp(Backlogs::iterator client) {
    Backlog& backlog = client->second;
    const int threadsForOne = std::max(1, m_mostThreads * 3 / 4);
    if (backlog.waiting.empty() && backlog.running == 0) {
        m_backlogs.erase(client);
    } else if (!backlog.waiting.empty() && backlog.running < threadsForOne && !backlog.isInLine) {
        backlog.isInLine = true;
        m_line.push_back(client);
        findThread();
    }
}

void WorkerPool::findThread() {
    if (m_line.size() + m_resumed.size() <= m_idle) {
        m_changed.notify_one();
    } else if (!m_stopping && std::ssize(m_threads) < m_mostThreads) {
        ++m_idle;
        auto& thread = m_threads.emplace_back(QThread::create([this] { work(); }));
        thread->setObjectName(m_name);
        thread->start();
    }
}

void WorkerPool::work() {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_stopping || !m_line.empty() || !m_resumed.empty(); });
        if (m_stopping) {
            return;
        }
        --m_idle;
        std::optional<Backlogs::iterator> client;
        if (m_resumed.empty()) {
            client = m_line.front();
            m_line.pop_front();
        }
        auto& tasks = client ? (*client)->second.waiting : m_resumed;
        Task task = std::move(tasks.front());
        tasks.pop_front();
        if (client) {
            (*client)->second.isInLine = false;
            ++(*client)->second.running;
            --m_waiting;
            lineUp(*client);
        }
        lock.unlock();
        task();
        task = nullptr;
        lock.lock();
        ++m_idle;
        if (client) {
            --(*client)->second.running;
            lineUp(*client);
        }
    }
}

bool WorkerPools::post(const QString& pool, const QString& client, WorkerPool::Task task) {
    const std::lock_guard lock(m_mutex);
    return !m_stopping &&
           m_pools.try_emplace(pool, m_name, m_mostThreads, m_capacity).first->second.post(client, std::move(task));
}

void WorkerPools::stop() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    for (auto& [name, pool] : m_pools) {
        pool.stop();
    }
}

} // namespace keyturn::server
