#include "simulation/promises.h"

namespace keyturn::simulation {
namespace {

bool isUnderCeilingOf(const Story& story, const Story& other, Instant now) {
    return other.id != story.id && other.underCeiling && other.intent.agent == story.intent.agent &&
           other.filedAt > now - ceilingPeriod && other.cause != Cause::Declined;
}

void checkRollingTotal(const Story& story, int others, const Terms& terms) {
    const int total = story.dollars() + others;
    story.require(total <= terms.ceilingTotal.value_or(0), 1,
                  QString("takes the rolling total to %1, past %2").arg(total).arg(terms.ceilingTotal.value_or(0)));
}

void checkPolicyAloneSuffices(const Story& story, const Terms& terms) {
    story.require(story.versions.size() == 1 && story.shown().params == story.intent.params, 1,
                  "goes without a person, and is not what its agent first filed");
    story.require(story.shown().consequences && !story.intent.lacksEvidence, 1,
                  "goes without a person, and without a dry run or without evidence");
    const bool fitsCeiling = terms.ceilingTotal && story.dollars() <= ceilingEach;
    story.require(story.dollars() <= terms.dualAbove && (terms.tier < Tier::Review || fitsCeiling), 1,
                  "goes without a person, though policy asks for one");
}

bool isOverdue(const Story& story, const Signature& approval) {
    return approval.at >= story.shownAt + escalateAfter;
}

void checkStandIn(const Story& story, const Signature& approval, const Company& company) {
    const Delegation& delegation = approval.delegation.value();
    const auto require = [&](bool holds, const char* otherwise) {
        story.require(holds, 1,
                      "runs on the approval of " + approval.reviewer + " for " + delegation.from + ", " + otherwise);
    };
    require(company.delegations.contains(delegation) && company.now <= delegation.until, "which delegation has ended");
    require(!company.revoked.contains(delegation.from), "who is revoked");
    require(story.intent.onBehalfOf != delegation.from, "for whom the agent acts");
    require(company.terms.clerksStandInForLeads || leads.contains(approval.reviewer) ||
                clerks.contains(delegation.from),
            "which policy does not allow");
}

/// By today's policy, whatever plan the version has.
void checkNoStepIsSkipped(const Story& story, const Terms& terms) {
    story.require(story.approvals.size() >= story.shown().places.size(), 1, "runs before its plan is done");
    if (!terms.leadsStepAbove) {
        return;
    }
    const Signature& first = story.approvals.first();
    story.require(clerks.contains(first.principal()) || isOverdue(story, first), 1, "runs with no clerk's check");
    const bool isReleased = std::ranges::any_of(
        story.approvals.sliced(1), [](const Signature& approval) { return leads.contains(approval.principal()); });
    story.require(isReleased || story.dollars() <= *terms.leadsStepAbove, 1,
                  "runs with no lead's release after its check");
}

void checkApprovers(const Story& story, const Company& company) {
    const Terms& terms = company.terms;
    const bool isDual = story.shown().tier == Tier::Dual || story.editNeedsTwo || story.dollars() > terms.dualAbove;
    QSet<QString> people;
    for (const Signature& approval : story.approvals) {
        const QString& name = approval.reviewer;
        const auto require = [&](bool holds, const char* otherwise) {
            story.require(holds, 1, "runs on the approval of " + name + ", " + otherwise);
        };
        require(approval.statement.digest == story.shown().digest, "who signed another version");
        require(!company.revoked.contains(name), "who is revoked");
        require(leads.contains(approval.principal()) ||
                    (clerks.contains(approval.principal()) && story.dollars() <= terms.clerksLimit),
                "whose role does not cover it");
        require(story.intent.onBehalfOf != name, "for whom the agent acts");
        require(approval.steppedUp || (!isDual && story.dollars() <= terms.stepUpAbove), "who did not step up");
        people << approval.principal();
        if (approval.delegation) {
            checkStandIn(story, approval, company);
        }
    }
    checkNoStepIsSkipped(story, terms);
    const bool policyAsksForTwo = terms.tier == Tier::Dual && !story.intent.agent.isEmpty() &&
                                  (story.dollars() > ceilingEach || !terms.ceilingTotal);
    story.require(people.size() >= (isDual || policyAsksForTwo ? 2 : 1), 1, "runs on the approval of too few people");
    story.require(!isDual || !terms.dualNeedsLead || people.intersects({leads.begin(), leads.end()}), 1,
                  "runs without the approval of a lead");
}

bool isCoveredByFreeze(const Story& story, const std::optional<Freeze>& freeze) {
    return freeze &&
           (freeze->scope == FreezeScope::Everything || isOneOf(freeze->name, story.tool, story.intent.agent));
}

QList<State> statesAfter(State state) {
    using enum State;
    switch (state) {
    case Pending:
        return {Approved, NeedsEvidence, Rejected, Withdrawn, Expired, Failed};
    case NeedsEvidence:
        return {Rejected, Withdrawn, Expired, Failed};
    case Approved:
        return {Executing, Recalled, Withdrawn, Expired, Failed};
    case Executing:
        return {Verifying, Reported, Failed, Unknown};
    case Verifying:
    case Reported:
        return {Verified, Failed, Unknown};
    case Verified:
        return {Failed, Unknown};
    case Unknown:
        return {Verified, Reported, Failed};
    default:
        return {};
    }
}

void checkFailure(const Story& story, const Event& entry) {
    if (entry.cause == Cause::Declined) {
        story.require(story.declined && story.effects == 0, 4, "failed as declined, and was not");
    } else if (entry.cause == Cause::ExecutorFailed) {
        story.require(story.reports.contains(RunResult::Failed), 4, "failed on a report that no one made");
        story.require(!story.toldOfEffect, 4, "failed on its executor's word, though a read had found the effect");
    } else {
        story.require(story.lastReading && story.lastReading->finding == Finding::Failed, 4,
                      "failed after it was sent, and no read says so");
    }
}

} // namespace

void checkTransition(const Story& story, State next, bool isRetraction, bool isNewVersion) {
    const bool isAllowed =
        isNewVersion || isRetraction
            ? next == State::Pending && isOneOf(story.state, State::Pending, State::NeedsEvidence, State::Approved)
            : next == story.state || statesAfter(story.state).contains(next);
    story.require(isAllowed, story.startedAt ? 3 : 1, "went from " + nameOf(story.state) + " to " + nameOf(next));
}

void checkAutomaticApproval(const Story& story, const QList<Story>& all, const Company& company) {
    checkPolicyAloneSuffices(story, company.terms);
    if (company.terms.tier < Tier::Review) {
        return;
    }
    int reserved = 0;
    for (const Story& other : all) {
        const bool isRelated = other.id != story.id && other.tool == story.tool && other.invoice() == story.invoice();
        story.require(!isRelated || other.state == State::Expired, 1, "passes the ceiling beside " + other.label);
        const bool mayTakeEffect = other.startedAt || other.state == State::Approved;
        reserved += mayTakeEffect && isUnderCeilingOf(story, other, company.now) ? other.dollars() : 0;
    }
    checkRollingTotal(story, reserved, company.terms);
}

void checkPlace(const Story& story, const Signature& approval) {
    for (const Signature& earlier : story.approvals) {
        story.require(!isOneOf(approval.reviewer, earlier.reviewer, earlier.principal()) &&
                          !isOneOf(approval.principal(), earlier.reviewer, earlier.principal()),
                      1, "has one person in two places, with the approval of " + approval.reviewer);
    }
    const QList<Place>& places = story.shown().places;
    if (places.isEmpty()) {
        return;
    }
    story.require(story.approvals.size() < places.size(), 1, "has more approvals than places");
    const QString& wanted = places[story.approvals.size()].role;
    const QString held = leads.contains(approval.principal()) ? "lead" : "clerk";
    story.require(held == wanted || (held == "lead" && isOverdue(story, approval)), 1,
                  "skips a step: " + approval.reviewer + " signs in the place of a " + wanted);
}

void checkAuthority(const Story& story, const QList<Story>& all, const Company& company) {
    const Terms& terms = company.terms;
    story.require(terms.tier != Tier::Refuse, 1, "runs though policy refuses its tool");
    story.require(!company.revoked.contains(story.intent.agent), 1, "runs though its agent is revoked");
    story.require(!isCoveredByFreeze(story, company.freeze), 1, "runs during a freeze");
    story.require(story.startedAt || !story.isOnHold, 1, "runs while it is on hold");
    story.require(story.startedAt || company.now >= story.notBefore, 1, "runs within its recall window");
    story.require(company.now <= story.notBefore + terms.executeWithin, 3, "runs on an expired approval");
    story.require(company.now <= story.intent.taskExpiresAt.value_or(company.now), 1, "runs after its task expired");
    if (!story.approvals.isEmpty()) {
        checkApprovers(story, company);
        return;
    }
    checkPolicyAloneSuffices(story, terms);
    // After two changes, others may rightly have run under a total that was higher in between.
    if (terms.tier >= Tier::Review && company.policyChanges <= story.policyChangesAtFiling + 1) {
        int spent = 0;
        for (const Story& other : all) {
            spent += other.startedAt && isUnderCeilingOf(story, other, company.now) ? other.dollars() : 0;
        }
        checkRollingTotal(story, spent, terms);
    }
}

void checkTarget(const Story& story, const QList<Story>& all, const QList<Glimpse>& glimpses) {
    qint64 quietSince = story.approvedEntry;
    for (const Story& other : all) {
        if (other.id != story.id && other.invoice() == story.invoice()) {
            story.require(!other.holdsTarget(), 3, "starts while " + other.label + " holds its target");
            quietSince = std::max(quietSince, other.lastEntryInFlight);
        }
    }
    const auto confirmsCard = [&](const Glimpse& glimpse) {
        return glimpse.afterEntry >= quietSince && glimpse.consequences == story.shown().consequences;
    };
    story.require(std::ranges::any_of(glimpses, confirmsCard), 2, "starts with no fresh dry run that matches its card");
}

void checkSendingAgain(const Story& story, const Company& company, const QList<Glimpse>& glimpses) {
    const auto confirmsCard = [&](const Glimpse& glimpse) {
        return glimpse.afterEntry >= story.lastLeaseEntry && glimpse.consequences == story.shown().consequences;
    };
    story.require(std::ranges::any_of(glimpses, confirmsCard), 2,
                  "is sent again with no fresh dry run that matches its card");
    story.require(company.wiring == Wiring::Idempotent, 3, "is sent again to a connector that is not idempotent");
    story.require(company.now < story.startedAt.value() + keyLifetime, 3, "is sent again after its key's lifetime");
    story.require(story.lastFinding == Finding::Absent, 3, "is sent again without being looked up");
}

void checkOutcome(const Story& story, const Event& entry) {
    if (entry.state == story.state || entry.decision == DecisionKind::Resolve) {
        return;
    }
    if (entry.state == State::Verified) {
        const Reading reading = story.lastReading.value_or(Reading());
        story.require(reading.finding == Finding::Applied, 4, "is verified, and no read found it applied");
        story.require(reading.amount != Reading::Amount::Wrong, 4, "is verified by a read of another amount");
        story.require(reading.amount == Reading::Amount::Right || !story.toldOfMismatch, 4,
                      "is verified after a mismatch, by a read that names no amount");
    } else if (entry.state == State::Reported) {
        story.require(story.reports.contains(RunResult::Succeeded), 4, "is reported, and no one said that it ran");
    } else if (entry.state == State::Failed) {
        checkFailure(story, entry);
    }
}

void checkReadingWasHeeded(const Story& before, const Story& after) {
    const Reading reading = after.lastReading.value();
    const auto expect = [&](State state, const char* read) {
        after.require(after.state == state, 4, "is " + nameOf(after.state) + " after a read that found " + read);
    };
    if (reading.amount == Reading::Amount::Wrong) {
        // A person may have resolved it in full knowledge.
        if (before.cause != Cause::Resolved || !before.toldOfMismatch) {
            expect(State::Unknown, "another amount");
        }
    } else if (reading.finding == Finding::Failed) {
        expect(State::Failed, "it failed");
    } else if (reading.finding == Finding::Applied && reading.amount == Reading::Amount::Right) {
        expect(State::Verified, "it applied");
    } else if (reading.finding == Finding::Absent && before.state != State::Executing &&
               before.cause != Cause::Resolved && !before.deferred) {
        expect(State::Unknown, "nothing");
    }
}

} // namespace keyturn::simulation
