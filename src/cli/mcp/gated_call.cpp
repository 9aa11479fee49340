#include "cli/mcp/gated_call.h"

#include "cli/mcp/model_messages.h"
#include "cli/mcp/retry.h"
#include "cli/mcp/run.h"

namespace keyturn::mcp {
namespace {

constexpr Duration longestWatch = 30s;

ToldAgent heardWith(State state) {
    if (state == State::NeedsEvidence) {
        return ToldAgent::DemandForEvidence;
    }
    return isOpen(state) ? ToldAgent::Nothing : ToldAgent::Ending;
}

} // namespace

void GatedCall::join(Waiter waiter, Intent intent) {
    if (!m_undelivered && isOneOf(m_phase, Phase::Idle, Phase::Withdrawing)) {
        m_intent = std::move(intent);
    }
    enter(std::move(waiter), [this] { file(); });
}

void GatedCall::join(Waiter waiter, const RequestView& request) {
    enter(std::move(waiter), [&] { follow(request); });
}

void GatedCall::enter(Waiter waiter, const std::function<void()>& start) {
    m_isCancelled = false;
    m_waiters.append(waiter);
    if (const auto undelivered = std::exchange(m_undelivered, std::nullopt)) {
        end(undelivered->first, undelivered->second);
    } else if (isIdle()) {
        start();
    } else if (!m_statusText.isEmpty()) {
        waiter.progressed();
    }
}

void GatedCall::leave(const QObject* owner, LeaveReason reason) {
    if (m_waiters.removeIf([&](const Waiter& waiter) { return waiter.owner == owner; }) > 0 && m_waiters.isEmpty()) {
        m_isCancelled = reason == LeaveReason::Cancelled;
        if (m_phase == Phase::Following) {
            rest();
        }
    }
}

void GatedCall::dismissWaiters() {
    if (m_phase == Phase::Following) {
        end(stillUnderWay(m_statusText), ToldAgent::Nothing);
    }
}

void GatedCall::file() {
    m_phase = Phase::Filing;
    auto* operation = new QObject(&m_services.pendingOperations);
    const Intent intent = std::exchange(m_intent, std::nullopt).value();
    const auto filed = [this, operation, callId = intent.callId](const Result<RequestView>& request) {
        operation->deleteLater();
        if (!request) {
            end(nothingHasRun(describeProblem(request.error())), m_recollection.heard);
        } else if (CallId::of(*request) == callId) {
            follow(*request);
        } else {
            tellOfOther(*request);
        }
    };
    joinOrFile(m_services.agent, intent, m_recollection, {operation, filed});
}

/// The request is not this gateway's, so it is neither waited for, run nor withdrawn.
void GatedCall::tellOfOther(const RequestView& request) {
    const bool hearsEnding = hasRun(request.state) && !m_waiters.isEmpty();
    m_recollection.blockingRequestId = hearsEnding ? QString() : request.id;
    end(blockedBy(request), m_recollection.heard);
}

void GatedCall::follow(const RequestView& request) {
    m_phase = Phase::Following;
    m_recollection = {request.id};
    if (m_waiters.isEmpty()) {
        rest();
        return;
    }
    if (!isUnderWay(request.state)) {
        end(endingOf(request), heardWith(request.state));
        return;
    }
    announce(statusTextOf(request));
    const Duration untilDue = std::max(request.notBefore.value_or(Instant()), m_nextClaim) - systemTime();
    if (request.state != State::Approved || request.runByKeyturn) {
        watch(request.state, longestWatch);
    } else if (untilDue > Duration()) {
        watch(request.state, std::min(untilDue, longestWatch));
    } else {
        prepare(request);
    }
}

void GatedCall::watch(State state, Duration timeout) {
    const auto seen = [this](const Result<RequestView>& request) {
        request ? follow(*request)
                : end(stillUnderWay(m_statusText + ' ' + request.error().detail), ToldAgent::Nothing);
    };
    m_services.watcher.watch(requestId(), state, timeout, {nextStep(), seen});
}

/// An upstream that is down or has changed must not cost the approval, so it is asked before the claim.
void GatedCall::prepare(const RequestView& request) {
    m_services.catalog.refresh(whileAlive(nextStep(), [this, request](const std::optional<QString>& failure) {
        const auto obstacle = failure ? failure : obstacleToRunning(m_services.upstream, request);
        if (obstacle || m_services.isClosing) {
            end(toolError(m_statusText + ' ' + obstacle.value_or("The gateway is closing.")), ToldAgent::Nothing);
        } else {
            run(request);
        }
    }));
}

void GatedCall::run(const RequestView& request) {
    m_phase = Phase::Running;
    const auto notClaimed = [this, statusText = m_statusText](const Problem& problem) {
        m_phase = Phase::Following;
        announce(statusText);
        if (m_waiters.isEmpty()) {
            rest();
        } else if (isOneOf(problem.code, Code::WrongState, Code::Consumed)) {
            // It is frozen, not due by the server's clock, or no longer ours to run. The request says which.
            m_claimPause = std::clamp<Duration>(2 * m_claimPause, 1s, 1min);
            m_nextClaim = systemTime() + m_claimPause;
            watch(State::Approved, 1s);
        } else {
            end(toolError(statusText + " The gateway could not claim it. " + problem.detail), ToldAgent::Nothing);
        }
    };
    const auto ended = [this](const RpcResponse& answer, RunResult status) {
        const ToldAgent heard = status == RunResult::Unknown ? ToldAgent::Nothing : ToldAgent::Ending;
        if (m_waiters.isEmpty()) {
            m_undelivered = {answer, heard};
        }
        end(answer, heard);
    };
    announce("Keyturn request " + request.id + " is approved and is running. Its result is not in yet.");
    new Run(&m_services.pendingOperations, m_services, request,
            {[this] { return !m_isCancelled && !m_services.isClosing; }, notClaimed, ended});
}

void GatedCall::rest() {
    m_step.reset();
    m_statusText.clear();
    m_claimPause = {};
    m_nextClaim = {};
    m_phase = Phase::Idle;
    if (std::exchange(m_isCancelled, false)) {
        withdraw();
    }
}

void GatedCall::withdraw() {
    m_phase = Phase::Withdrawing;
    auto* operation = new QObject(&m_services.pendingOperations);
    const auto withdrawn = [this, operation](const Result<RequestView>& request) {
        operation->deleteLater();
        if (!request && request.error().code != Code::WrongState) {
            logLine("The cancelled request " + requestId() + " was not withdrawn: " + request.error().detail);
        }
        m_recollection.heard = request ? ToldAgent::Ending : ToldAgent::Nothing;
        m_intent && !m_waiters.isEmpty() ? file() : end(nothingHasRun("The call was cancelled."), m_recollection.heard);
    };
    retry<RequestView>(
        {operation, withdrawn}, RetryPolicy::ThroughOutage,
        [this](auto then) { m_services.agent.withdraw(requestId(), std::move(then)); }, QDeadlineTimer(5min));
}

void GatedCall::announce(const QString& statusText) {
    if (std::exchange(m_statusText, statusText) != statusText) {
        for (const Waiter& waiter : QList(m_waiters)) {
            waiter.progressed();
        }
    }
}

void GatedCall::end(const RpcResponse& answer, ToldAgent heard) {
    const QList<Waiter> waiters = std::exchange(m_waiters, {});
    m_recollection.heard = waiters.isEmpty() ? m_recollection.heard : heard;
    m_isCancelled = false;
    rest();
    for (const Waiter& waiter : waiters) {
        waiter.ended(answer);
    }
}

QObject* GatedCall::nextStep() {
    m_step = std::make_unique<QObject>();
    return m_step.get();
}

} // namespace keyturn::mcp
