#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

using ReadFinding = command::Read::Finding;

/// A tool that accepted an action and then cannot be read for this long needs a person.
constexpr Duration longestSilence = 5min;

/// Only under a key that the tool still remembers, and only with all the authority and the checks of the first send.
bool maySendAgain(Turn& turn, const Preview& preview) {
    const Run& run = turn.run();
    const Instant now = turn.world.now;
    const auto traits = turn.world.facts.connector(turn.status().connector.value_or(QString()));
    const bool keyStillHolds =
        traits && traits->keyLifetime && now + traits->timeout < run.startedAt + *traits->keyLifetime;
    return keyStillHolds && turn.status().runByKeyturn && !run.accepted && run.maySendAgain && now >= run.sendAgainAt &&
           preview.given() && !contradictsCard(turn, preview) && now > run.leaseUntil &&
           now <= turn.status().executeBy && turn.status().checkedPolicy == turn.world.policy().sha256 &&
           !isFrozen(turn) && agentMayStillAct(turn) && approversStillMay(turn) && signaturesHold(turn);
}

/// A reviewer who resolved the request had these findings before them.
void doubt(Turn& turn, Cause cause) {
    if (turn.status().cause != Cause::Resolved) {
        // What the tool said when its outcome became unknown still helps whoever looks it up.
        const auto words = turn.state() == State::Unknown && turn.status().cause != Cause::Mismatch
                               ? turn.status().detail
                               : std::nullopt;
        turn.moveTo(State::Unknown, cause);
        turn.keepToolsWords(words);
    }
}

void takeApplied(Turn& turn, const QJsonObject& impact) {
    Run& run = turn.run();
    const bool clearsEarlierMismatch = std::ranges::all_of(
        run.mismatched, [&](const QString& member) { return impact.contains(member) && !impact[member].isNull(); });
    if (!clearsEarlierMismatch) {
        return;
    }
    run.mismatched.clear();
    if (turn.state() != State::Verified) {
        turn.moveTo(State::Verified);
        run.watchUntil = turn.world.now + turn.tool.watchFor;
    }
}

void takeMismatch(Turn& turn, const QStringList& differing) {
    QStringList& mismatched = turn.run().mismatched;
    const qsizetype known = mismatched.size();
    mismatched += differing;
    mismatched.removeDuplicates();
    // A difference that no earlier read showed is news even to a reviewer who resolved the request.
    if (mismatched.size() > known) {
        turn.moveTo(State::Unknown, Cause::Mismatch);
    } else {
        doubt(turn, Cause::Mismatch);
    }
    turn.status().detail = "It differs in: " + mismatched.join(", ") + '.';
}

void takeFinding(Turn& turn, const command::Read& read) {
    Run& run = turn.run();
    const QStringList differing = differingMembers(turn.request.binding().impact, read.impact);
    if (read.finding == ReadFinding::NoAnswer) {
        if (turn.state() == State::Verifying &&
            turn.world.now > run.lastAnswerAt.value_or(run.startedAt) + longestSilence) {
            doubt(turn, Cause::NoAnswer);
        }
        return;
    }
    run.lastAnswerAt = turn.world.now;
    QJsonObject impact = wire::object(Impact{.account = QString()});
    for (const QString& member : impact.keys()) {
        impact[member] = read.impact.contains(member)
                             ? QJsonValue(plainText(read.impact[member]).left(limits::targetCharacters))
                             : QJsonValue::Undefined;
    }
    if (!run.lastFinding || run.lastFinding->finding != nameOf(read.finding) || run.lastFinding->impact != impact) {
        run.lastFinding = SecondRead{turn.world.now, nameOf(read.finding), impact};
    }
    if (read.finding == ReadFinding::Absent) {
        // While the lease runs, the send may still be on its way.
        if (turn.state() != State::Executing && turn.world.now > run.deferredUntil) {
            doubt(turn, Cause::Absent);
        }
        return;
    }
    run.accepted = true;
    run.deferredUntil.reset();
    run.reference = run.reference ? run.reference : read.reference;
    if (!differing.isEmpty()) {
        takeMismatch(turn, differing);
    } else if (read.finding == ReadFinding::Failed) {
        turn.moveTo(State::Failed, turn.state() == State::Verified ? Cause::LateFailure : Cause::ReadFailed);
    } else {
        if (turn.state() == State::Executing) {
            turn.moveTo(State::Verifying);
        }
        if (read.finding == ReadFinding::Applied) {
            takeApplied(turn, read.impact);
        } else if (turn.state() == State::Verifying) {
            turn.moveTo(State::Verifying, Cause::ToolPending);
        }
    }
}

/// Whether the read has ended the doubt that a restore raised, in a way that no ordinary read can.
bool settlesRestore(Turn& turn, const command::Read& read) {
    const auto earlier = turn.run().restoredFrom;
    if (!earlier || turn.status().cause != Cause::Restored) {
        return false;
    }
    if (read.isOfLaterVersion && read.finding != ReadFinding::NoAnswer) {
        turn.run().accepted = true;
        turn.run().reference = read.reference;
        turn.moveTo(State::Unknown, Cause::Mismatch);
        turn.status().detail = "A later version, which the backup lacks, reached the tool.";
        return true;
    }
    if (read.finding == ReadFinding::Absent) {
        turn.status().run.reset();
        turn.moveTo(*earlier);
        followTool(turn);
        settle(turn);
        return true;
    }
    if (read.finding == ReadFinding::Pending) {
        turn.moveTo(State::Verifying);
    }
    return false;
}

void planNextRead(Turn& turn) {
    const auto& watchUntil = turn.run().watchUntil;
    const Instant now = turn.world.now;
    if (turn.state() == State::Failed || (hasRun(turn.state()) && watchUntil && now >= *watchUntil)) {
        turn.status().nextAttempt.reset();
    } else if (hasRun(turn.state()) && watchUntil) {
        turn.retryLater(2s, 6h);
        turn.status().nextAttempt = std::min(turn.status().nextAttempt.value_or(now), *watchUntil);
    } else {
        turn.retryLater(500ms, turn.state() == State::Executing ? 5s : 5min);
    }
}

} // namespace

bool awaitsSecondRead(const Status& reported, Instant now) {
    const Run run = reported.run.value_or(Run());
    const bool isPending = run.lastFinding && run.lastFinding->finding == nameOf(ReadFinding::Pending);
    return reported.cause != Cause::Resolved &&
           (isPending || now <= run.lastAnswerAt.value_or(run.startedAt) + longestSilence);
}

void readSoon(Turn& turn) {
    if (turn.status().connector) {
        turn.status().nextAttempt = turn.world.now;
    }
}

// Also what was pending may have been approved and run since. With no connector to ask, a person must resolve it.
Refusal perform(Turn& turn, const command::Restore&) {
    if (isUnstarted(turn.state())) {
        turn.status().run = Run{.startedAt = turn.world.now, .sends = 0, .restoredFrom = turn.state()};
        turn.moveTo(State::Unknown, Cause::Restored);
        readSoon(turn);
    }
    return std::nullopt;
}

Refusal perform(Turn& turn, const command::Read& command) {
    if (!turn.status().run || turn.state() == State::Failed ||
        command.timelineLength != turn.status().timeline.size()) {
        return std::nullopt;
    }
    if (!turn.request.current.intact()) {
        // There is nothing left to compare a read with.
        turn.moveTo(State::Unknown, Cause::Tampered);
        turn.status().nextAttempt.reset();
        return std::nullopt;
    }
    if (settlesRestore(turn, command)) {
        return std::nullopt;
    }
    takeFinding(turn, command);
    planNextRead(turn);
    if (command.finding == ReadFinding::Absent && turn.state() == State::Unknown &&
        maySendAgain(turn, command.preview)) {
        ++turn.run().sends;
        leaseForSending(turn);
        turn.record({.kind = EventKind::SentAgain, .actor = systemActor});
    }
    return std::nullopt;
}

} // namespace keyturn
