#include "core/rules/authority.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

void expireIfLate(Turn& turn) {
    const Instant now = turn.world.now;
    if (isUndecided(turn.state()) && now > turn.request.binding().expiresAt) {
        turn.moveTo(State::Expired, Cause::Undecided);
    } else if (turn.state() == State::Approved && now > turn.status().executeBy) {
        turn.moveTo(State::Expired, Cause::NotRunInTime);
    }
}

/// The present version as today's policy would draw it up.
Draft underTodaysPolicy(const Turn& turn) {
    Draft draft = turn.request.current.content();
    if (draft.binding.agent) {
        QStringList& missing = draft.card.evidence.missing;
        for (const QString& kind : lackingKinds(draft.card.evidence, turn.tool.requiredEvidence)) {
            if (!missing.contains(kind)) {
                missing << kind;
            }
        }
    }
    // Such as when policy now says that the amount is in cents.
    Draft reread = draft;
    if (rereadImpact(reread, turn.tool, turn.world).isEmpty() &&
        reread.binding.impact.amount != draft.binding.impact.amount) {
        draft = reread;
    }
    completeDraft(draft, turn.tool, {}, turn.world);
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

void holdAgainstPolicy(Turn& turn) {
    Status& status = turn.status();
    if (std::exchange(status.checkedPolicy, turn.world.policy().sha256) == turn.world.policy().sha256) {
        return;
    }
    const Draft today = underTodaysPolicy(turn);
    if (today.binding.tier == Tier::Refuse || recordLimitFault(today, turn.tool)) {
        turn.moveTo(State::Failed, Cause::NowRefused);
        return;
    }
    followTool(turn);
    if (isStricter(today, turn.request.current)) {
        Draft draft = turn.nextDraft(Occasion::PolicyChanged, systemActor);
        draft.card.evidence = today.card.evidence;
        turn.returnForReview(draft);
        return;
    }
    // Filed when it needed no ceiling, it may now owe its tier to one.
    const Tier tier = turn.request.binding().tier;
    status.reserved = status.reserved || (turn.tool.ceiling && tier < Tier::Review && tier < turn.tool.tier);
    if (status.notBefore && status.executeBy) {
        status.executeBy = std::min(*status.executeBy, *status.notBefore + turn.tool.timing.executeWithin);
    }
}

} // namespace

void settle(Turn& turn) {
    if (turn.state() == State::Executing && turn.world.now > turn.run().leaseUntil) {
        turn.moveTo(State::Unknown, turn.run().claimant ? Cause::NoReport : Cause::NoAnswer);
        readSoon(turn);
    }
    if (isUnstarted(turn.state()) && !turn.request.current.intact()) {
        turn.moveTo(State::Failed, Cause::Tampered);
    }
    expireIfLate(turn);
    if (isUnstarted(turn.state()) && !agentMayStillAct(turn)) {
        turn.moveTo(State::Failed, Cause::AgentRevoked);
    }
    if (isUnstarted(turn.state())) {
        holdAgainstPolicy(turn);
    }
    if (isOneOf(turn.state(), State::Pending, State::Approved) && !approversStillMay(turn)) {
        turn.returnForReview(turn.nextDraft(Occasion::AuthorityLost, systemActor));
    }
    expireIfLate(turn);
}

Refusal perform(Turn& turn, const command::Settle&) {
    // A thaw should not have to wait out the back-off.
    if (turn.status().cause == Cause::Frozen && turn.status().runByKeyturn && !isFrozen(turn)) {
        turn.status().nextAttempt = turn.world.now;
    }
    return std::nullopt;
}

void followTool(Turn& turn) {
    Status& status = turn.status();
    status.reviewerRoles = turn.tool.decidingRoles();
    status.connector = turn.tool.connector;
    // A connector that is named and not configured must hold the request, not hand it to an executor.
    status.runByKeyturn =
        status.connector && turn.world.facts.connector(*status.connector).value_or(ConnectorTraits()).executes;
    turn.planFirstAttempt();
}

bool agentMayStillAct(const Turn& turn) {
    if (const Binding& binding = turn.request.binding(); isOwnTool(binding.tool)) {
        const auto author = turn.world.facts.account(binding.onBehalfOf.value_or(QString()));
        return author && author->isActive(turn.world.now) && author->isAdministrator() &&
               !isOneOf(author->method, SignInMethod::None, SignInMethod::Invited);
    }
    const auto& name = turn.request.binding().agent;
    const auto agent = name ? turn.world.facts.account(*name) : std::nullopt;
    return !name || (agent && agent->isActive(turn.world.now) && agent->mayUse(turn.request.binding().tool));
}

bool approversStillMay(const Turn& turn) {
    const QStringList approvers = turn.request.approvers();
    const bool hasRevokedKey = std::ranges::any_of(turn.request.approvals(), [&](const Decision& approval) {
        const auto key = turn.world.facts.deviceKey(claimedKeyId(approval.statement));
        return key && key->revoked;
    });
    return approvers.isEmpty() ||
           (!hasRevokedKey && Authority(turn.request.current.content(), turn.tool, turn.world).upholds(approvers));
}

} // namespace keyturn
