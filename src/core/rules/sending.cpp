#include "core/rules/steps.h"

namespace keyturn {
namespace {

using SendAnswer = command::Sent::Answer;

/// For how long a tool that has put an action off may take, before a person must look it up.
constexpr Duration longestDeferral = 14 * 24h;

/// One second after the first try, and twice as long after each next one.
Duration pauseAfter(qsizetype tries, Duration askedFor) {
    return std::max(askedFor, std::min<Duration>(1s * (1 << std::min<qsizetype>(tries - 1, 10)), 10min));
}

/// The approval was not used after all.
void waitToSendAgain(Turn& turn, const command::Sent& sent) {
    turn.status().run.reset();
    turn.moveTo(State::Approved, Cause::NotSent);
    const auto tries = std::ranges::count(turn.status().timeline, Cause::NotSent, &Event::cause);
    turn.status().nextAttempt = turn.world.now + pauseAfter(tries, sent.retryAfter);
    turn.keepToolsWords(sent.detail);
    settle(turn);
}

/// Only the answer to the one send of a request can say that nothing happened.
void takeOnlyAnswer(Turn& turn, const command::Sent& sent) {
    switch (sent.answer) {
    case SendAnswer::Accepted:
        turn.moveTo(State::Verifying);
        return;
    case SendAnswer::Deferred:
        turn.moveTo(State::Verifying, Cause::ToolPending);
        break;
    case SendAnswer::Declined:
        turn.moveTo(State::Failed, Cause::Declined);
        break;
    case SendAnswer::NotSent:
        waitToSendAgain(turn, sent);
        return;
    case SendAnswer::RecordsDiffer:
        // Also if the new preview is the old one again: the tool has seen this version's key, and has refused it.
        turn.status().run.reset();
        returnAfterApproval(turn, sent.preview);
        return;
    case SendAnswer::None:
        turn.moveTo(State::Unknown, Cause::NoAnswer);
        break;
    }
    turn.keepToolsWords(sent.detail);
}

} // namespace

Refusal perform(Turn& turn, const command::Sent& command) {
    if (!turn.status().run) {
        return turn.wrongState("sent");
    }
    const Instant now = turn.world.now;
    Run& run = turn.run();
    if (isOneOf(command.answer, SendAnswer::Accepted, SendAnswer::Deferred)) {
        run.accepted = true;
        run.lastAnswerAt = now;
        run.reference = command.reference ? command.reference : run.reference;
    }
    if (command.answer == SendAnswer::Deferred) {
        run.deferredUntil = now + longestDeferral;
    }
    // A late answer to an earlier send says nothing of the present one, whose lease is another worker's.
    if (command.grant == run.grant) {
        run.leaseUntil = std::min(run.leaseUntil, now - 1ms);
        run.sendAgainAt = now + pauseAfter(run.sends, command.retryAfter);
        run.maySendAgain = command.mayRetry && isOneOf(command.answer, SendAnswer::None, SendAnswer::NotSent);
        if (turn.state() == State::Executing) {
            takeOnlyAnswer(turn, command);
        }
    }
    if (isInFlight(turn.state())) {
        readSoon(turn);
    }
    return std::nullopt;
}

} // namespace keyturn
