#pragma once

#include "cli/mcp/catalog.h"
#include "cli/mcp/filing.h"
#include "cli/mcp/system_identity.h"
#include "cli/mcp/watcher.h"

namespace keyturn::mcp {

/// What all gated calls share.
struct GateServices {
    client::Api& agent;
    client::Api& executor;
    Watcher& watcher;
    Upstream& upstream;
    Catalog& catalog;
    const SystemIdentity& system;
    /// The parent of each claim, run and withdrawal that is under way.
    QObject pendingOperations{};
    /// Once the agent has gone, nothing more is started.
    bool isClosing = false;
    /// What was read before this may have been changed since.
    Instant lastRunAt{};
};

/// One tool with one set of upstream arguments, through its requests. It runs only while someone waits for it.
class GatedCall : public QObject {
public:
    struct Waiter {
        const QObject* owner;
        /// There is a request, or it has moved.
        std::function<void()> progressed;
        /// Comes at most once, and ends the wait.
        std::function<void(const RpcResponse&)> ended;
    };
    enum class LeaveReason { WillCallAgain, Cancelled };

    explicit GatedCall(GateServices& services) : m_services(services) {}

    void join(Waiter waiter, Intent intent);
    /// For a request that is known to be under way.
    void join(Waiter waiter, const RequestView& request);
    /// Beside those who wait already.
    void addWaiter(Waiter waiter) { m_waiters.append(std::move(waiter)); }
    /// If the last waiter cancels, a request that has not started is withdrawn.
    void leave(const QObject* owner, LeaveReason reason);

    /// Answers those who wait for a decision, and leaves the request as it is.
    void dismissWaiters();

    bool isIdle() const { return m_phase == Phase::Idle; }
    bool isRunning() const { return m_phase == Phase::Running; }
    const QString& requestId() const { return m_recollection.requestId; }
    /// Empty while there is no request yet.
    const QString& statusText() const { return m_statusText; }

private:
    enum class Phase { Idle, Filing, Following, Running, Withdrawing };

    void enter(Waiter waiter, const std::function<void()>& start);
    void file();
    void tellOfOther(const RequestView& request);
    void follow(const RequestView& request);
    void watch(State state, Duration timeout);
    void prepare(const RequestView& request);
    void run(const RequestView& request);
    void rest();
    void withdraw();
    void announce(const QString& statusText);
    void end(const RpcResponse& answer, ToldAgent heard);
    /// Owns the next callback, and drops the one before.
    QObject* nextStep();

    GateServices& m_services;
    Phase m_phase = Phase::Idle;
    QList<Waiter> m_waiters;
    std::optional<Intent> m_intent;
    KnownFiling m_recollection;
    QString m_statusText;
    bool m_isCancelled = false;
    /// Each refused claim is an audit entry, so through a long freeze they come ever more seldom.
    Duration m_claimPause{};
    Instant m_nextClaim;
    /// The result of a run that ended while no one waited.
    std::optional<std::pair<RpcResponse, ToldAgent>> m_undelivered;
    std::unique_ptr<QObject> m_step;
};

} // namespace keyturn::mcp
