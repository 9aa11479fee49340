#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/rules/signatures.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

using ReadFinding = command::Read::Finding;

/// A tool that accepted an action and then cannot be read for this long needs a person.
constexpr Duration longestSilence = 5min;

/// Only under a key that the tool still remembers, and only with all the authority and the checks of the first send.
bool maySendAgain(Transition& transition, const Preview& preview) {
    const Run& run = transition.run();
    const Instant now = transition.context.now;
    const auto traits = transition.context.facts.connector(transition.status().connector.value_or(QString()));
    const auto keyLifetime = traits ? traits->keyLifetimeFor(transition.tool.rest.get()) : std::nullopt;
    const bool keyStillHolds = traits && keyLifetime && now + traits->timeout < run.startedAt + *keyLifetime;
    return keyStillHolds && transition.status().runByKeyturn && !run.accepted && run.maySendAgain &&
           now >= run.sendAgainAt && preview.given() && !contradictsCard(transition, preview) && now > run.leaseUntil &&
           now <= transition.status().executeBy && isHeldAgainstTodaysRules(transition) && !isFrozen(transition) &&
           agentMayStillAct(transition) && approversStillMay(transition) &&
           signaturesHold(transition.request, transition.context.facts);
}

/// A reviewer who resolved the request had these findings before them.
void markUnknown(Transition& transition, Cause cause) {
    if (transition.status().cause != Cause::Resolved) {
        // What the tool said when its outcome became unknown still helps whoever looks it up.
        const auto words = transition.state() == State::Unknown && transition.status().cause != Cause::Mismatch
                               ? transition.status().detail
                               : std::nullopt;
        transition.moveTo(State::Unknown, cause);
        transition.keepToolsWords(words);
    }
}

void takeApplied(Transition& transition, const QJsonObject& impact) {
    Run& run = transition.run();
    const bool clearsEarlierMismatch = std::ranges::all_of(
        run.mismatched, [&](const QString& member) { return impact.contains(member) && !impact[member].isNull(); });
    if (!clearsEarlierMismatch) {
        return;
    }
    run.mismatched.clear();
    if (transition.state() != State::Verified) {
        transition.moveTo(State::Verified);
        run.watchUntil = transition.context.now + transition.tool.watchFor;
    }
}

void takeMismatch(Transition& transition, const QStringList& differing) {
    QStringList& mismatched = transition.run().mismatched;
    const qsizetype known = mismatched.size();
    mismatched += differing;
    mismatched.removeDuplicates();
    // A difference that no earlier read showed is news even to a reviewer who resolved the request.
    if (mismatched.size() > known) {
        transition.moveTo(State::Unknown, Cause::Mismatch);
    } else {
        markUnknown(transition, Cause::Mismatch);
    }
    transition.status().detail = "It differs in: " + mismatched.join(", ") + '.';
}

void takeFinding(Transition& transition, const command::Read& read) {
    Run& run = transition.run();
    const QStringList differing = differingMembers(transition.request.binding().impact, read.impact) + read.differing;
    if (read.finding == ReadFinding::NoAnswer) {
        if (transition.state() == State::Verifying &&
            transition.context.now > run.lastAnswerAt.value_or(run.startedAt) + longestSilence) {
            markUnknown(transition, Cause::NoAnswer);
        }
        return;
    }
    run.lastAnswerAt = transition.context.now;
    QJsonObject impact = wire::object(Impact{.account = QString()});
    for (const QString& member : impact.keys()) {
        impact[member] = read.impact.contains(member)
                             ? QJsonValue(plainText(read.impact[member]).left(limits::targetCharacters))
                             : QJsonValue::Undefined;
    }
    if (!run.lastFinding || run.lastFinding->finding != nameOf(read.finding) || run.lastFinding->impact != impact) {
        run.lastFinding = SecondRead{transition.context.now, nameOf(read.finding), impact};
    }
    if (read.finding == ReadFinding::Absent) {
        // While the lease runs, the send may still be on its way.
        if (transition.state() != State::Executing && transition.context.now > run.deferredUntil) {
            markUnknown(transition, Cause::Absent);
        }
        return;
    }
    run.accepted = true;
    run.deferredUntil.reset();
    run.reference = run.reference ? run.reference : read.reference;
    if (!differing.isEmpty()) {
        takeMismatch(transition, differing);
    } else if (read.finding == ReadFinding::Failed) {
        transition.moveTo(State::Failed,
                          transition.state() == State::Verified ? Cause::LateFailure : Cause::ReadFailed);
    } else {
        if (transition.state() == State::Executing) {
            transition.moveTo(State::Verifying);
        }
        if (read.finding == ReadFinding::Applied) {
            takeApplied(transition, read.impact);
        } else if (transition.state() == State::Verifying) {
            transition.moveTo(State::Verifying, Cause::ToolPending);
        }
    }
}

/// Whether the read has ended the doubt that a restore raised, in a way that no ordinary read can.
bool resolvesRestore(Transition& transition, const command::Read& read) {
    const auto earlier = transition.run().restoredFrom;
    if (!earlier || transition.status().cause != Cause::Restored) {
        return false;
    }
    if (read.isOfAnotherVersion && read.finding != ReadFinding::NoAnswer) {
        transition.run().accepted = true;
        transition.run().reference = read.reference;
        transition.moveTo(State::Unknown, Cause::Mismatch);
        transition.status().detail = "Another version reached the tool in the time that was lost.";
        return true;
    }
    if (read.finding == ReadFinding::Absent) {
        transition.status().run.reset();
        transition.moveTo(*earlier == State::Approved ? State::Pending : *earlier);
        followTool(transition);
        // It may have been recalled, rejected or withdrawn after the backup was made. The new card says so.
        if (transition.state() == State::Pending || !transition.request.approvals().isEmpty()) {
            transition.returnForReview(transition.nextDraft(Occasion::Restored, systemActor));
        }
        revalidate(transition);
        return true;
    }
    if (read.finding == ReadFinding::Pending) {
        transition.moveTo(State::Verifying);
    }
    return false;
}

void planNextRead(Transition& transition) {
    const auto& watchUntil = transition.run().watchUntil;
    const Instant now = transition.context.now;
    if (transition.state() == State::Failed || (hasRun(transition.state()) && watchUntil && now >= *watchUntil)) {
        transition.status().nextAttempt.reset();
    } else if (hasRun(transition.state()) && watchUntil) {
        transition.retryLater(2s, 6h);
        transition.status().nextAttempt = std::min(transition.status().nextAttempt.value_or(now), *watchUntil);
    } else {
        transition.retryLater(500ms, transition.state() == State::Executing ? 5s : 5min);
    }
}

} // namespace

bool awaitsSecondRead(const Status& reported, Instant now) {
    const Run run = reported.run.value_or(Run());
    const bool isPending = run.lastFinding && run.lastFinding->finding == nameOf(ReadFinding::Pending);
    return reported.cause != Cause::Resolved &&
           (isPending || now <= run.lastAnswerAt.value_or(run.startedAt) + longestSilence);
}

void readSoon(Transition& transition) {
    if (transition.status().connector) {
        transition.status().nextAttempt = transition.context.now;
    }
}

// Also what was pending may have been approved and run since. With no connector to ask, a person must resolve it.
Refusal perform(Transition& transition, const command::Restore&) {
    if (isUnstarted(transition.state())) {
        transition.status().run =
            Run{.startedAt = transition.context.now, .sends = 0, .restoredFrom = transition.state()};
        transition.moveTo(State::Unknown, Cause::Restored);
        readSoon(transition);
    } else if (transition.status().run) {
        // A person may have resolved it since.
        transition.run().maySendAgain = false;
    }
    return std::nullopt;
}

Refusal perform(Transition& transition, const command::Read& command) {
    if (!transition.status().run || transition.state() == State::Failed ||
        command.timelineLength != transition.status().timeline.size()) {
        return std::nullopt;
    }
    if (!transition.request.current.intact()) {
        // There is nothing left to compare a read with.
        transition.moveTo(State::Unknown, Cause::Tampered);
        transition.status().nextAttempt.reset();
        return std::nullopt;
    }
    if (resolvesRestore(transition, command)) {
        return std::nullopt;
    }
    takeFinding(transition, command);
    planNextRead(transition);
    if (command.finding == ReadFinding::Absent && transition.state() == State::Unknown &&
        maySendAgain(transition, command.preview)) {
        ++transition.run().sends;
        leaseForSending(transition);
        transition.record({.kind = EventKind::SentAgain, .actor = systemActor});
    }
    return std::nullopt;
}

} // namespace keyturn
