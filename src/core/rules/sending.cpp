#include "core/rules/steps.h"

namespace keyturn {
namespace {

using SendStatus = command::Sent::Status;

/// For how long a tool that has put an action off may take, before a person must look it up.
constexpr Duration longestDeferral = 14 * 24h;

/// One second after the first try, and twice as long after each next one.
Duration pauseAfter(qsizetype tries, Duration askedFor) {
    return std::max(askedFor, std::min<Duration>(1s * (1 << std::min<qsizetype>(tries - 1, 10)), 10min));
}

/// The approval was not used after all.
void waitToSendAgain(Transition& transition, const command::Sent& sent) {
    transition.status().run.reset();
    transition.moveTo(State::Approved, Cause::NotSent);
    const auto tries = std::ranges::count(transition.status().timeline, Cause::NotSent, &Event::cause);
    transition.status().nextAttempt = transition.context.now + pauseAfter(tries, sent.retryAfter);
    transition.keepToolsWords(sent.detail);
    revalidate(transition);
}

/// Only the answer to the one send of a request can say that nothing happened.
void takeOnlyAnswer(Transition& transition, const command::Sent& sent) {
    switch (sent.answer) {
    case SendStatus::Accepted:
        transition.moveTo(State::Verifying);
        return;
    case SendStatus::Deferred:
        transition.moveTo(State::Verifying, Cause::ToolPending);
        break;
    case SendStatus::Declined:
        transition.moveTo(State::Failed, Cause::Declined);
        break;
    case SendStatus::NotSent:
        waitToSendAgain(transition, sent);
        return;
    case SendStatus::RecordsDiffer:
        // Also if the new preview is the old one again: the tool has seen this version's key, and has refused it.
        transition.status().run.reset();
        returnAfterApproval(transition, sent.preview);
        return;
    case SendStatus::None:
        transition.moveTo(State::Unknown, Cause::NoAnswer);
        break;
    }
    transition.keepToolsWords(sent.detail);
}

} // namespace

Refusal perform(Transition& transition, const command::Sent& command) {
    if (!transition.status().run) {
        return transition.wrongState("sent");
    }
    const Instant now = transition.context.now;
    Run& run = transition.run();
    if (isOneOf(command.answer, SendStatus::Accepted, SendStatus::Deferred)) {
        run.accepted = true;
        run.lastAnswerAt = now;
        run.reference = command.reference ? command.reference : run.reference;
    }
    if (command.answer == SendStatus::Deferred) {
        run.deferredUntil = now + longestDeferral;
    }
    // A late answer to an earlier send says nothing of the present one, whose lease is another worker's.
    if (!run.grant.isEmpty() && command.grant == run.grant) {
        run.leaseUntil = std::min(run.leaseUntil, now - 1ms);
        run.sendAgainAt = now + pauseAfter(run.sends, command.retryAfter);
        run.maySendAgain = command.mayRetry && isOneOf(command.answer, SendStatus::None, SendStatus::NotSent);
        if (transition.state() == State::Executing) {
            takeOnlyAnswer(transition, command);
        }
    }
    if (isInFlight(transition.state())) {
        readSoon(transition);
    }
    return std::nullopt;
}

} // namespace keyturn
