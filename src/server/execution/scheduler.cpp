#include "server/execution/scheduler.h"

namespace keyturn::server {

void Scheduler::takeNews(const News& news) {
    const std::lock_guard lock(m_mutex);
    for (const store::RowPtr& row : news.rows) {
        if (const Key key{news.tenant, row->id}; !m_taken.contains(key)) {
            plan(key, row);
        }
    }
}

void Scheduler::start() {
    m_thread.reset(QThread::create([this] {
        while (const auto key = takeNext()) {
            dispatch(*key);
        }
    }));
    m_thread->setObjectName("scheduler");
    m_thread->start();
}

void Scheduler::stop() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_one();
    if (m_thread) {
        m_thread->wait();
    }
    m_senders.stop();
    m_readers.stop();
}

void Scheduler::plan(const Key& key, const store::RowPtr& row, Instant notBefore) {
    if (const auto [queue, place] = m_places.take(key); queue != nullptr) {
        queue->erase(place);
    }
    if (!row || !row->dueAt) {
        return;
    }
    const Instant at = std::max(*row->dueAt, notBefore);
    const bool canWait = at == store::dueForRevalidation && row->state != State::Approved;
    Queue& queue = canWait ? m_toRevalidate : m_due;
    m_places.insert(key, {&queue, queue.emplace(at, key)});
    // The thread looks every second in any case.
    if (at <= m_engine.now() + 1s) {
        m_changed.notify_one();
    }
}

std::optional<Scheduler::Key> Scheduler::takeNext() {
    std::unique_lock lock(m_mutex);
    while (!m_stopping) {
        const Duration untilNext = m_due.empty() ? 1s : m_due.begin()->first - m_engine.now();
        if (Queue& queue = untilNext <= Duration() ? m_due : m_toRevalidate; !queue.empty()) {
            const Key key = queue.extract(queue.begin()).mapped();
            m_places.remove(key);
            m_taken.insert(key);
            return key;
        }
        m_changed.wait_for(lock, std::min<Duration>(untilNext, 1s));
    }
    return std::nullopt;
}

// Expiry is dealt with on this thread, so that it never queues behind a slow connector.
void Scheduler::dispatch(const Key& key) {
    const auto& [tenant, id] = key;
    const store::RowPtr row = m_engine.read(tenant).live().find(id);
    try {
        const auto step = row ? m_runner.dueStep(tenant, id) : std::nullopt;
        if (step == Step::Revalidate) {
            m_engine.apply(tenant, id, command::Revalidate{});
        } else if (step && (step == Step::Read ? m_readers : m_senders)
                               .post(tenant + '\n' + row->connector.value_or(QString()), row->tool,
                                     [this, key, row] { work(key, row); })) {
            return;
        }
    } catch (const std::exception& error) {
        qWarning("%s: %s", qPrintable(id), error.what());
    }
    release(key, row);
}

void Scheduler::work(const Key& key, const store::RowPtr& row) {
    const auto& [tenant, id] = key;
    try {
        m_runner.advance(tenant, id);
        // The second read follows its send at once, and does not wait behind other sends.
        if (!row->started && m_runner.dueStep(tenant, id) == Step::Read) {
            m_runner.advance(tenant, id);
        }
    } catch (const std::exception& error) {
        qWarning("%s: %s", qPrintable(id), error.what());
    }
    release(key, row);
}

void Scheduler::release(const Key& key, const store::RowPtr& before) {
    constexpr Duration restWithoutProgress = 2s;
    const SnapshotReader reader = m_engine.read(key.first);
    const std::lock_guard lock(m_mutex);
    m_taken.remove(key);
    const store::RowPtr row = reader.live().find(key.second);
    const bool isStuck = row && before && row->mac == before->mac && row->dueAt <= reader.now;
    plan(key, row, isStuck ? reader.now + restWithoutProgress : Instant());
}

} // namespace keyturn::server
