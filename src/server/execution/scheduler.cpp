#include "server/execution/scheduler.h"

namespace keyturn::server {
namespace {

constexpr int connectorThreads = 8;
constexpr qsizetype connectorQueue = 512;
constexpr Duration longestSleep = 250ms;
constexpr Duration restAfterError = 5s;

} // namespace

Scheduler::Scheduler(const QString& databasePath, Review& review, const Connectors& connectors)
    : m_databasePath(databasePath), m_review(review), m_runner(review, connectors) {}

Scheduler::~Scheduler() {
    stop();
}

void Scheduler::start() {
    m_workers = std::make_unique<WorkerPool>("execution", m_databasePath, connectorThreads, connectorQueue);
    m_thread.reset(QThread::create([this] { sweepUntilStopped(); }));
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
    m_workers.reset();
}

void Scheduler::wake() {
    {
        const std::lock_guard lock(m_mutex);
        m_woken = true;
    }
    m_changed.notify_one();
}

void Scheduler::sweepUntilStopped() {
    Database database(m_databasePath);
    while (true) {
        Duration sleep = restAfterError;
        try {
            const Instant next = sweep(database);
            sleep = std::clamp(next - m_review.now(), Duration(), longestSleep);
        } catch (const StoreError& error) {
            qWarning("Reading deadlines: %s", error.what());
        }
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, sleep, [this] { return m_woken || m_stopping; });
        m_woken = false;
        if (m_stopping) {
            return;
        }
    }
}

Instant Scheduler::sweep(Database& database) {
    const Instant now = m_review.now();
    std::unique_lock lock(m_mutex);
    m_heldUntil.removeIf([now](const auto& held) { return held.value() <= now; });
    const auto held = m_heldUntil;
    lock.unlock();

    constexpr qsizetype batch = 64;
    const auto upcoming = store::nextDueRequests(database, now + longestSleep, held.size() + batch);
    for (const store::DueRequest& due : upcoming) {
        if (due.at > now) {
            return due.at;
        }
        if (!held.contains(due.id)) {
            dispatch(database, due);
        }
    }
    return upcoming.size() == held.size() + batch ? now : now + longestSleep;
}

void Scheduler::dispatch(Database& database, const store::DueRequest& due) {
    const auto attempt = [id = due.id](const auto& step) {
        try {
            step();
            return true;
        } catch (const std::exception& error) {
            qWarning("%s: %s", qPrintable(id), error.what());
            return false;
        }
    };
    {
        const std::lock_guard lock(m_mutex);
        m_heldUntil[due.id] = Instant::max();
    }
    // Expiry is settled here, so that it never queues behind a slow connector.
    bool needsConnector = false;
    const bool settled =
        attempt([&] { needsConnector = m_runner.revalidateUnlessConnectorIsDue({database, due.tenant}, due.id); });
    const bool posted =
        needsConnector && m_workers->post(due.tenant + '\n' + due.connector, [this, due, attempt](Database& own) {
            release(due.id, !attempt([&] { m_runner.advance({own, due.tenant}, due.id); }));
        });
    if (!posted) {
        release(due.id, !settled || needsConnector);
    }
}

void Scheduler::release(const QString& requestId, bool failed) {
    {
        const std::lock_guard lock(m_mutex);
        m_heldUntil[requestId] = failed ? m_review.now() + restAfterError : Instant::min();
    }
    wake();
}

} // namespace keyturn::server
