#include "core/rules/access.h"
#include "core/rules/grants.h"
#include "core/rules/signatures.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"

namespace keyturn {
namespace {

constexpr int mostReturns = 3;
/// On top of the connector's timeout, for the commits on either side of the send.
constexpr Duration leaseMargin = 10s;
/// After a crash, a read can find the effect long before the lease ends.
constexpr Duration firstLookAfter = 3s;

void hold(Transition& transition, Cause cause) {
    if (std::exchange(transition.status().cause, cause) != cause) {
        transition.status().attempts = 0;
        transition.record({.kind = EventKind::Held, .actor = systemActor});
    }
    if (transition.status().runByKeyturn) {
        transition.retryLater(100ms, 15s);
    }
}

bool isDue(const Transition& transition) {
    return transition.state() == State::Approved && transition.context.now >= transition.request.status.notBefore;
}

bool isTargetHeld(const Transition& transition, std::optional<qint64> sinceEntry) {
    const Facts& facts = transition.context.facts;
    return facts.isTargetBusy(transition.request, sinceEntry) ||
           (!transition.request.status.runByKeyturn &&
            std::ranges::any_of(facts.reportedOnTargets(transition.request),
                                [&](const Status& other) { return awaitsSecondRead(other, transition.context.now); }));
}

bool holdIfBlocked(Transition& transition, std::optional<qint64> sinceEntry) {
    if (transition.request.isOnHold()) {
        hold(transition, Cause::OnHold);
        return true;
    }
    const bool frozen = isFrozen(transition);
    const bool blocked = frozen || (transition.status().connector && isTargetHeld(transition, sinceEntry));
    if (blocked) {
        hold(transition, frozen ? Cause::Frozen : Cause::TargetBusy);
    }
    return blocked;
}

/// The last checks before an approval is consumed. `revalidate` has just made those of time, policy and authority.
bool clearsLastChecks(Transition& transition, const command::FreshPreview& fresh) {
    if (!signaturesHold(transition.request, transition.context.facts)) {
        transition.moveTo(State::Failed, Cause::Tampered);
        return false;
    }
    if (!fresh.isFor(transition.request) || holdIfBlocked(transition, fresh.afterEntry)) {
        return false;
    }
    const bool needsPreview =
        transition.request.card().dryRun.runBy == RunBy::Keyturn || transition.request.awaitsPreview();
    if (transition.status().connector && needsPreview && !fresh.preview.given()) {
        hold(transition, Cause::NoPreview);
        return false;
    }
    if (contradictsCard(transition, fresh.preview)) {
        returnAfterApproval(transition, fresh.preview);
        return false;
    }
    return true;
}

void giveGrant(Transition& transition, Instant expiresAt, const std::optional<SignedGrant>& prepared = std::nullopt) {
    transition.grant = signGrant(transition.request, expiresAt, transition.context.facts, prepared).jws;
    transition.run().grant = withoutPayload(transition.grant);
}

bool isClaimedCall(const Transition& transition, const ToolCall& call) {
    const Binding& binding = transition.request.binding();
    const auto isAnotherSpelling = [&] {
        const auto params = readParams(transition.tool.schema, transition.tool.impact, call.params);
        return params && *params == binding.params;
    };
    return call.tool == binding.tool && (call.params == binding.params || isAnotherSpelling());
}

} // namespace

void returnAfterApproval(Transition& transition, const Preview& preview) {
    if (++transition.status().returns >= mostReturns) {
        transition.moveTo(State::Failed, Cause::RecordsKeptChanging);
    } else {
        returnWithPreview(transition, preview);
        revalidate(transition);
    }
}

bool isFrozen(const Transition& transition) {
    return std::ranges::any_of(transition.context.facts.freezes(), [&](const Freeze& freeze) {
        return freeze.covers(transition.request.status.tool, transition.request.status.agent);
    });
}

void leaseForSending(Transition& transition) {
    const auto traits = transition.context.facts.connector(transition.status().connector.value_or(QString()));
    const Duration timeout = traits.value_or(ConnectorTraits()).timeout;
    giveGrant(transition, grantExpiry(transition.request, transition.context.now, timeout));
    transition.run().leaseUntil = transition.context.now + timeout + leaseMargin;
    transition.status().nextAttempt = transition.context.now + firstLookAfter;
    transition.proceed = true;
}

Refusal perform(Transition& transition, const command::Prepare&) {
    transition.proceed =
        isDue(transition) && transition.status().runByKeyturn && !holdIfBlocked(transition, std::nullopt);
    return std::nullopt;
}

Refusal perform(Transition& transition, const command::Start& command) {
    if (isDue(transition) && transition.status().runByKeyturn && clearsLastChecks(transition, command.fresh)) {
        transition.status().run = Run{.startedAt = transition.context.now};
        transition.moveTo(State::Executing);
        leaseForSending(transition);
    }
    return std::nullopt;
}

Refusal perform(Transition& transition, const command::Claim& command) {
    const auto executor = transition.context.facts.account(command.executor);
    if (!executor || executor->kind != AccountKind::Executor || !executor->isActive(transition.context.now) ||
        !executor->mayUse(transition.status().tool)) {
        return Problem{Code::Forbidden, "Only an executor that is registered for this tool claims it."};
    }
    if (transition.status().runByKeyturn) {
        return Problem{Code::Forbidden, "Keyturn runs this tool itself."};
    }
    const auto& run = transition.status().run;
    const bool isRepeat = run && transition.state() == State::Executing && run->claimant == command.executor &&
                          command.idempotencyKey && run->claimKey == command.idempotencyKey;
    if (run && !isRepeat) {
        return Problem{Code::Consumed, "This approval has been used. It never covers a second run."};
    }
    if (!isRepeat && transition.state() != State::Approved) {
        return transition.wrongState("claimed");
    }
    if (!isClaimedCall(transition, command.call)) {
        return Problem{Code::Changed,
                       "This is not the tool and the parameters that were approved. Nothing was consumed."};
    }
    if (isRepeat) {
        transition.grant = grantOfClaim(transition.request);
        return std::nullopt;
    }
    if (!isDue(transition)) {
        return Problem{Code::WrongState, "It can still be recalled. Claim it from not_before on."};
    }
    if (!clearsLastChecks(transition, command.fresh)) {
        return Problem{Code::WrongState, outcomeOf(transition.request).summary};
    }
    const Instant expiresAt =
        grantExpiry(transition.request, transition.context.now, transition.tool.timing.grantLifetime);
    transition.status().run = Run{.startedAt = transition.context.now,
                                  .leaseUntil = expiresAt,
                                  .claimant = command.executor,
                                  .claimKey = command.idempotencyKey};
    giveGrant(transition, expiresAt, command.prepared);
    transition.moveTo(State::Executing, std::nullopt, command.executor);
    return std::nullopt;
}

Refusal perform(Transition& transition, const command::Report& command) {
    if (const auto executor = transition.context.facts.account(command.executor);
        !executor || !executor->mayUse(transition.status().tool)) {
        return noSuchRequest();
    }
    if (!transition.status().run) {
        return transition.wrongState("reported on");
    }
    Run& run = transition.run();
    const ReportBody& body = command.body;
    if (run.claimant != command.executor) {
        return Problem{Code::Forbidden, "Only the executor that claimed a request reports on it."};
    }
    const bool referenceDiffers = run.reference && body.reference && run.reference != body.reference;
    if (run.report == body.status && !referenceDiffers) {
        return std::nullopt;
    }
    const bool isConcluded = !isOneOf(transition.state(), State::Executing, State::Unknown);
    const bool agrees = body.status == (transition.state() == State::Failed ? RunResult::Failed : RunResult::Succeeded);
    if (run.report.value_or(RunResult::Unknown) != RunResult::Unknown || (isConcluded && !agrees)) {
        return Problem{Code::Contradiction,
                       "This contradicts what is on record. " + outcomeOf(transition.request).summary};
    }
    run.report = body.status;
    run.reference = body.reference ? body.reference : run.reference;
    // What a read has found outweighs what the executor says.
    if (isConcluded || !run.mismatched.isEmpty() || (run.accepted && body.status != RunResult::Succeeded)) {
        transition.record({.kind = EventKind::StateChanged, .actor = command.executor});
    } else if (body.status == RunResult::Failed) {
        transition.moveTo(State::Failed, Cause::ExecutorFailed, command.executor);
    } else {
        run.accepted = body.status == RunResult::Succeeded;
        run.lastAnswerAt = transition.context.now;
        transition.moveTo(run.accepted ? State::Reported : State::Unknown,
                          run.accepted ? std::nullopt : std::optional(Cause::ExecutorUnsure), command.executor);
        readSoon(transition);
    }
    if (body.status != RunResult::Succeeded && !isConcluded && run.mismatched.isEmpty()) {
        transition.keepToolsWords(body.detail);
    }
    return std::nullopt;
}

} // namespace keyturn
