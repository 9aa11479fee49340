#include "core/rules/access.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"

namespace keyturn {
namespace {

constexpr int mostReturns = 3;
/// On top of the connector's timeout, for the commits on either side of the send.
constexpr Duration leaseMargin = 10s;
/// After a crash, a read can find the effect long before the lease ends.
constexpr Duration firstLookAfter = 3s;

void hold(Turn& turn, Cause cause) {
    if (std::exchange(turn.status().cause, cause) != cause) {
        turn.status().attempts = 0;
        turn.record({.kind = EventKind::Held, .actor = systemActor});
    }
    if (turn.status().runByKeyturn) {
        turn.retryLater(100ms, 15s);
    }
}

bool isDue(const Turn& turn) {
    return turn.state() == State::Approved && turn.world.now >= turn.request.status.notBefore;
}

bool isTargetHeld(const Turn& turn, std::optional<qint64> sinceEntry) {
    const Facts& facts = turn.world.facts;
    return facts.isTargetBusy(turn.request, sinceEntry) ||
           (!turn.request.status.runByKeyturn &&
            std::ranges::any_of(facts.reportedOnTargets(turn.request),
                                [&](const Status& other) { return awaitsSecondRead(other, turn.world.now); }));
}

bool holdIfBlocked(Turn& turn, std::optional<qint64> sinceEntry) {
    const bool frozen = isFrozen(turn);
    const bool blocked = frozen || (turn.status().connector && isTargetHeld(turn, sinceEntry));
    if (blocked) {
        hold(turn, frozen ? Cause::Frozen : Cause::TargetBusy);
    }
    return blocked;
}

/// The last checks before an approval is consumed. `settle` has just made those of time, policy and authority.
bool clearsLastChecks(Turn& turn, const command::FreshPreview& fresh) {
    if (!signaturesHold(turn)) {
        turn.moveTo(State::Failed, Cause::Tampered);
        return false;
    }
    if (fresh.version != turn.request.current.number() || holdIfBlocked(turn, fresh.afterEntry)) {
        return false;
    }
    const bool needsPreview = turn.request.card().dryRun.runBy == RunBy::Keyturn || turn.request.awaitsPreview();
    if (turn.status().connector && needsPreview && !fresh.preview.given()) {
        hold(turn, Cause::NoPreview);
        return false;
    }
    if (contradictsCard(turn, fresh.preview)) {
        returnAfterApproval(turn, fresh.preview);
        return false;
    }
    return true;
}

void signGrant(Turn& turn, Instant expiresAt) {
    const Request& request = turn.request;
    Grant grant{request.id, request.current.digest(), request.current.sealed().binding, {}, epochSeconds(expiresAt)};
    std::ranges::transform(request.approvals(), std::back_inserter(grant.statements), &Decision::statement);
    turn.run().grant = turn.world.facts.signGrant(grant);
}

/// A grant's expiry is in whole seconds. It is rounded up within the lease and down at `execute_by`.
Instant grantExpiry(const Turn& turn, Duration lifetime) {
    const Instant wanted = std::chrono::ceil<std::chrono::seconds>(turn.world.now + lifetime);
    return std::min(wanted, turn.request.status.executeBy.value_or(wanted));
}

bool isClaimedCall(const Turn& turn, const ToolCall& call) {
    const auto params = readParams(turn.tool.schema, turn.tool.impact, call.params);
    return call.tool == turn.request.binding().tool && params && *params == turn.request.binding().params;
}

} // namespace

void returnAfterApproval(Turn& turn, const Preview& preview) {
    if (++turn.status().returns >= mostReturns) {
        turn.moveTo(State::Failed, Cause::RecordsKeptChanging);
    } else {
        returnWithPreview(turn, preview);
        settle(turn);
    }
}

bool isFrozen(const Turn& turn) {
    return std::ranges::any_of(turn.world.facts.freezes(), [&](const Freeze& freeze) {
        return freeze.covers(turn.request.status.tool, turn.request.status.agent);
    });
}

void leaseForSending(Turn& turn) {
    const auto traits = turn.world.facts.connector(turn.status().connector.value_or(QString()));
    const Duration timeout = traits.value_or(ConnectorTraits()).timeout;
    signGrant(turn, grantExpiry(turn, timeout));
    turn.run().leaseUntil = turn.world.now + timeout + leaseMargin;
    turn.status().nextAttempt = turn.world.now + firstLookAfter;
    turn.proceed = true;
}

Refusal perform(Turn& turn, const command::Prepare&) {
    turn.proceed = isDue(turn) && turn.status().runByKeyturn && !holdIfBlocked(turn, std::nullopt);
    return std::nullopt;
}

Refusal perform(Turn& turn, const command::Start& command) {
    if (isDue(turn) && turn.status().runByKeyturn && clearsLastChecks(turn, command.fresh)) {
        turn.status().run = Run{.startedAt = turn.world.now};
        turn.moveTo(State::Executing);
        leaseForSending(turn);
    }
    return std::nullopt;
}

Refusal perform(Turn& turn, const command::Claim& command) {
    const auto executor = turn.world.facts.account(command.executor);
    if (!executor || executor->kind != AccountKind::Executor || !executor->isActive(turn.world.now) ||
        !executor->mayUse(turn.status().tool)) {
        return Problem{Code::Forbidden, "Only an executor that is registered for this tool claims it."};
    }
    if (turn.status().runByKeyturn) {
        return Problem{Code::Forbidden, "Keyturn runs this tool itself."};
    }
    const auto& run = turn.status().run;
    const bool isRepeat = run && turn.state() == State::Executing && run->claimant == command.executor &&
                          command.idempotencyKey && run->claimKey == command.idempotencyKey;
    if (run && !isRepeat) {
        return Problem{Code::Consumed, "This approval has been used. It never covers a second run."};
    }
    if (!isRepeat && turn.state() != State::Approved) {
        return turn.wrongState("claimed");
    }
    if (!isClaimedCall(turn, command.call)) {
        return Problem{Code::Changed,
                       "This is not the tool and the parameters that were approved. Nothing was consumed."};
    }
    if (isRepeat) {
        return std::nullopt;
    }
    if (!isDue(turn)) {
        return Problem{Code::WrongState, "It can still be recalled. Claim it from not_before on."};
    }
    if (!clearsLastChecks(turn, command.fresh)) {
        return Problem{Code::WrongState, outcomeOf(turn.request).summary};
    }
    const Instant expiresAt = grantExpiry(turn, turn.tool.timing.grantLifetime);
    turn.status().run = Run{.startedAt = turn.world.now,
                            .leaseUntil = expiresAt,
                            .claimant = command.executor,
                            .claimKey = command.idempotencyKey};
    signGrant(turn, expiresAt);
    turn.moveTo(State::Executing, std::nullopt, command.executor);
    return std::nullopt;
}

Refusal perform(Turn& turn, const command::Report& command) {
    if (const auto executor = turn.world.facts.account(command.executor);
        !executor || !executor->mayUse(turn.status().tool)) {
        return noSuchRequest();
    }
    if (!turn.status().run) {
        return turn.wrongState("reported on");
    }
    Run& run = turn.run();
    const ReportBody& body = command.body;
    if (run.claimant != command.executor) {
        return Problem{Code::Forbidden, "Only the executor that claimed a request reports on it."};
    }
    const bool referenceDiffers = run.reference && body.reference && run.reference != body.reference;
    if (run.report == body.status && !referenceDiffers) {
        return std::nullopt;
    }
    const bool isSettled = !isOneOf(turn.state(), State::Executing, State::Unknown);
    const bool agrees = body.status == (turn.state() == State::Failed ? RunResult::Failed : RunResult::Succeeded);
    if (run.report.value_or(RunResult::Unknown) != RunResult::Unknown || (isSettled && !agrees)) {
        return Problem{Code::Contradiction, "This contradicts what is on record. " + outcomeOf(turn.request).summary};
    }
    run.report = body.status;
    run.reference = body.reference ? body.reference : run.reference;
    // What a read has found outweighs what the executor says.
    if (isSettled || !run.mismatched.isEmpty() || (run.accepted && body.status != RunResult::Succeeded)) {
        turn.record({.kind = EventKind::StateChanged, .actor = command.executor});
    } else if (body.status == RunResult::Failed) {
        turn.moveTo(State::Failed, Cause::ExecutorFailed, command.executor);
    } else {
        run.accepted = body.status == RunResult::Succeeded;
        run.lastAnswerAt = turn.world.now;
        turn.moveTo(run.accepted ? State::Reported : State::Unknown,
                    run.accepted ? std::nullopt : std::optional(Cause::ExecutorUnsure), command.executor);
        readSoon(turn);
    }
    if (body.status != RunResult::Succeeded && !isSettled && run.mismatched.isEmpty()) {
        turn.keepToolsWords(body.detail);
    }
    return std::nullopt;
}

} // namespace keyturn
