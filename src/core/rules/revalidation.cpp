#include "core/rules/authority.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/rules/looking_up.h"
#include "core/rules/planning.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

void expireIfLate(Transition& transition) {
    const Instant now = transition.context.now;
    if (isUndecided(transition.state()) && now > transition.request.binding().expiresAt) {
        transition.moveTo(State::Expired, Cause::Undecided);
    } else if (transition.state() == State::Approved && now > transition.status().executeBy) {
        transition.moveTo(State::Expired, Cause::NotRunInTime);
    }
}

void escalateIfLate(Transition& transition) {
    const Request& request = transition.request;
    if (const auto time = request.escalationTime(); !time || transition.context.now <= *time) {
        return;
    }
    const ApprovalPlan& plan = request.binding().steps.value();
    const int open = openStepOf(plan, request.approvals().size()).value();
    transition.status().escalatedSteps = request.status.escalatedSteps.value_or(QList<int>()) << open;
    transition.updateAudience();
    transition.unassign();
    transition.record({.kind = EventKind::Escalated,
                       .actor = systemActor,
                       .subject = plan[open].name,
                       .roles = plan[open].escalateTo});
}

/// The present version as today's policy would draw it up.
Draft underTodaysPolicy(const Transition& transition) {
    Draft draft = transition.request.current.content();
    if (draft.binding.agent) {
        QStringList& missing = draft.card.evidence.missing;
        for (const QString& kind : lackingKinds(draft.card.evidence, transition.tool.requiredEvidence)) {
            if (!missing.contains(kind)) {
                missing << kind;
            }
        }
    }
    // Such as when policy now says that the amount is in cents.
    Draft reread = draft;
    if (rereadImpact(reread, transition.tool, transition.context).isEmpty() &&
        reread.binding.impact.amount != draft.binding.impact.amount) {
        draft = reread;
    }
    completeDraft(draft, transition.tool, {}, transition.context);
    return draft;
}

bool isStricter(const Draft& today, const Version& shown) {
    const bool allowsYoungerEvidenceOnly =
        std::ranges::any_of(shown.card().evidence.items, [&](const EvidenceItem& item) {
            const Instant last = shown.binding().expiresAt;
            return freshness(item, today.card, last) == Freshness::TooOld &&
                   today.card.evidenceAges[item.sourceType].refuseAfter <
                       shown.card().evidenceAges[item.sourceType].refuseAfter;
        });
    return today.binding.tier > shown.binding().tier || today.binding.impact != shown.binding().impact ||
           (today.card.highImpact && !shown.card().highImpact) || (shown.card().reversible && !today.card.reversible) ||
           today.card.evidence.missing != shown.card().evidence.missing || allowsYoungerEvidenceOnly;
}

void holdAgainstPolicy(Transition& transition) {
    Status& status = transition.status();
    if (isHeldAgainstTodaysRules(transition)) {
        return;
    }
    status.checkedPolicy = transition.rulesDigest();
    const Draft today = underTodaysPolicy(transition);
    if (today.binding.tier == Tier::Refuse || recordLimitFault(today, transition.tool)) {
        transition.moveTo(State::Failed, Cause::NowRefused);
        return;
    }
    followTool(transition);
    const ApprovalPlan steps =
        stepsWithoutFetch(transition.request.current.content(), transition.tool, transition.context.now);
    if (isStricter(today, transition.request.current) ||
        asksForMore(steps, transition.request.binding(), transition.tool)) {
        Draft draft = transition.nextDraft(Occasion::PolicyChanged, systemActor);
        draft.card.evidence = today.card.evidence;
        transition.returnForReview(draft);
        return;
    }
    // Filed when it needed no ceiling, it may now owe its tier to one.
    const Tier tier = transition.request.binding().tier;
    status.reserved =
        status.reserved || (transition.tool.ceiling && tier < Tier::Review && tier < transition.tool.tier);
    if (status.notBefore && status.executeBy) {
        status.executeBy = std::min(*status.executeBy, *status.notBefore + transition.tool.timing.executeWithin);
    }
}

} // namespace

void revalidate(Transition& transition) {
    if (transition.state() == State::Executing && transition.context.now > transition.run().leaseUntil) {
        transition.moveTo(State::Unknown, transition.run().claimant ? Cause::NoReport : Cause::NoAnswer);
        readSoon(transition);
    }
    if (isUnstarted(transition.state()) && !transition.request.current.intact()) {
        transition.moveTo(State::Failed, Cause::Tampered);
    }
    expireIfLate(transition);
    if (isUnstarted(transition.state()) && !agentMayStillAct(transition)) {
        transition.moveTo(State::Failed, Cause::AgentRevoked);
    }
    if (isUnstarted(transition.state())) {
        holdAgainstPolicy(transition);
    }
    if (isOneOf(transition.state(), State::Pending, State::Approved) && !approversStillMay(transition)) {
        transition.returnForReview(transition.nextDraft(Occasion::AuthorityLost, systemActor));
    }
    expireIfLate(transition);
    escalateIfLate(transition);
}

Refusal perform(Transition& transition, const command::Revalidate&) {
    // A thaw should not have to wait out the back-off.
    if (transition.status().cause == Cause::Frozen && transition.status().runByKeyturn && !isFrozen(transition)) {
        transition.status().nextAttempt = transition.context.now;
    }
    return std::nullopt;
}

void followTool(Transition& transition) {
    Status& status = transition.status();
    transition.updateAudience();
    status.connector = transition.tool.connector;
    // A connector that is named and not configured must hold the request, not hand it to an executor.
    status.runByKeyturn =
        status.connector && transition.context.facts.connector(*status.connector).value_or(ConnectorTraits()).executes;
    transition.planFirstAttempt();
}

// A status of format 1 has the digest of the whole policy.
bool isHeldAgainstTodaysRules(const Transition& transition) {
    return isOneOf(transition.request.status.checkedPolicy, transition.rulesDigest(),
                   transition.context.policy().sha256);
}

bool agentMayStillAct(const Transition& transition) {
    if (const Binding& binding = transition.request.binding(); isOwnTool(binding.tool)) {
        const auto author = transition.context.facts.account(binding.onBehalfOf.value_or(QString()));
        return author && author->isActive(transition.context.now) && author->isAdministrator() &&
               author->isConfirmed() && !isOneOf(author->method, SignInMethod::None, SignInMethod::Invited);
    }
    const auto& name = transition.request.binding().agent;
    const auto agent = name ? transition.context.facts.account(*name) : std::nullopt;
    return !name ||
           (agent && agent->isActive(transition.context.now) && agent->mayUse(transition.request.binding().tool));
}

bool approversStillMay(const Transition& transition) {

    const bool lacksAKey = std::ranges::any_of(transition.request.approvals(), [&](const Decision& approval) {
        const auto key = transition.context.facts.deviceKey(claimedKeyId(approval.statement));
        const bool lacksSecurityKey = approval.securityKey
                                          ? !transition.context.facts.hasSecurityKey(approval.securityKey->keyId)
                                          : transition.tool.needsSecurityKey && transition.request.card().highImpact;
        return (key && key->revoked) || lacksSecurityKey;
    });
    return transition.request.approvals().isEmpty() ||
           (!lacksAKey && Authority(transition.request, transition.tool, transition.context).upholdsApprovals());
}

} // namespace keyturn
