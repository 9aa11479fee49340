#include "desktop/decision/choices.h"

#include "core/rules/authority.h"
#include "core/rules/evidence.h"
#include "core/rules/findings.h"
#include "core/rules/intake.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"

namespace keyturn::desktop {

Choices Choices::of(const KnownRequest& request, const Circumstances& moment) {
    const RequestView& view = request.view;
    Choices choices;
    if (isUndecided(view.state)) {
        choices.offerDecisions(request, moment);
    }
    if (view.state == State::Approved) {
        choices.offered[Choice::Recall] = moment.isArmed;
        const Duration left = view.notBefore.value_or(moment.now) - moment.now;
        choices.hint = left > Duration() ? tr("Can be recalled for %1").arg(ValueWords::span(left))
                                         : tr("Can be recalled until it starts");
    }
    if (canTakeBack(view, moment.reviewer)) {
        choices.offered.remove(Choice::Approve);
        choices.offered[Choice::TakeBack] = moment.isArmed;
    }
    if (view.state == State::Unknown) {
        choices.offered[Choice::Resolve] = true;
    }
    if (view.needsAttention) {
        choices.offered[Choice::Acknowledge] = moment.isArmed;
        choices.offered[Choice::Assign] = true;
    }
    if (view.team().hold) {
        choices.offered.remove(Choice::Approve);
        choices.offered[Choice::Release] = true;
    }
    if (view.canUndo) {
        choices.offered[Choice::Undo] = moment.isArmed;
    }

    std::optional<QString> allOff;
    if (request.version.needsUpdate()) {
        allOff = tr("Update Keyturn to decide this request.");
    } else if (!request.version.intact()) {
        allOff = tr("Nothing is signed for content that does not match its digest.");
    } else if (view.obstacle == Obstacle::NotReviewer) {
        allOff = RequestWords::obstacle(Obstacle::NotReviewer, request.card());
    } else if (!moment.isLive) {
        allOff = tr("Deciding needs a connection to the server. Decisions are never queued.");
    }
    for (const Choice choice : choices.offered.keys()) {
        // These two make nothing run, and are the only ways to clear a damaged request from the queues.
        const bool isExempt =
            !request.version.intact() && moment.isLive &&
            (choice == Choice::Acknowledge ||
             (choice == Choice::Resolve && !request.version.needsUpdate() && view.obstacle != Obstacle::NotReviewer));
        choices.offered[choice] =
            choices.offered[choice] && (!allOff || isExempt) && moment.isSelected && !moment.isBusy;
    }
    choices.isUnlisted = !moment.isSelected;
    if (allOff && !choices.offered.isEmpty()) {
        choices.whyOff = *allOff;
    }
    return choices;
}

Choices Choices::ofSeveral(const QList<RequestPtr>& requests, const Circumstances& moment) {
    Choices choices;
    choices.requestCount = static_cast<int>(requests.size());
    choices.offered[Choice::Reject] = true;
    for (const RequestPtr& request : requests) {
        const Choices own = of(*request, moment);
        if (!own.offered.contains(Choice::Reject)) {
            choices.whyOff = tr("Some of them do not wait for a decision. Select only those that do.");
        } else if (!own.offered[Choice::Reject]) {
            choices.whyOff = moment.isBusy ? QString() : own.whyOff;
        }
        choices.offered[Choice::Reject] = choices.offered[Choice::Reject] && own.offered.value(Choice::Reject);
    }
    return choices;
}

std::optional<QString> Choices::obstacleToApproval(const KnownRequest& request, Instant now) {
    if (request.view.state == State::NeedsEvidence) {
        return tr("Approval waits for the agent's new version.");
    }
    if (request.view.team().hold) {
        return tr("It is on hold.");
    }
    if (now > request.binding().expiresAt) {
        return tr("The time to approve it has passed.");
    }
    if (request.view.obstacle == Obstacle::Requester && isOwnTool(request.binding().tool)) {
        return tr("You proposed this, so another administrator must approve it.");
    }
    if (request.view.obstacle) {
        return RequestWords::obstacle(*request.view.obstacle, request.card());
    }
    const CardObstacles onCard(request.card(), now);
    if (!onCard.tooOldEvidence.isEmpty()) {
        return tr("Some evidence is too old for an approval. Request more evidence.");
    }
    if (onCard.dryRunFault) {
        return tr("Keyturn's dry run failed, so it cannot be approved as it is.");
    }
    return std::nullopt;
}

bool Choices::canTakeBack(const RequestView& view, const QString& reviewer) {
    return fitsState(DecisionKind::Retract, view.state) &&
           std::ranges::count(view.approvals, reviewer, &Decision::reviewer) > 0;
}

void Choices::offerDecisions(const KnownRequest& request, const Circumstances& moment) {
    const RequestView& view = request.view;
    const auto obstacle = obstacleToApproval(request, moment.now);
    const bool isPending = view.state == State::Pending;
    offered = {{Choice::Reject, true},
               {Choice::RequestEvidence, isPending},
               {Choice::Edit, view.obstacle != Obstacle::Requester &&
                                  evidenceThatIs(Freshness::TooOld, request.card(), moment.now).isEmpty()},
               {Choice::Approve, !obstacle && moment.isArmed}};
    // No agent could answer, and an editor would decide alone.
    if (isOwnTool(request.binding().tool)) {
        offered.remove(Choice::RequestEvidence);
        offered.remove(Choice::Edit);
    }
    if (view.obstacle == Obstacle::NotInSteps) {
        for (const Choice choice : offered.keys()) {
            offered[choice] = false;
        }
    }
    // The steps say this already.
    whyOff = view.obstacle == Obstacle::StepNotOpen && isPending ? QString() : obstacle.value_or(QString());
    signatures = isPending ? signaturesOf(request) : Spans();
    if (!moment.colleagues.isEmpty()) {
        signatures.push_back(
            {(signatures.isEmpty() ? "" : " ") + tr("Also open with: %1.").arg(shown(moment.colleagues.join(", ")))});
    }
    const QString amount = request.version.intact() ? ValueWords::money(request.binding().impact) : QString();
    approveLabel =
        (amount.isEmpty() ? tr("Approve") : tr("Approve %1").arg(amount)) + (request.card().highImpact ? "…" : "");
    approvesAnyway = !namesToAcknowledge(findingsOf(view, request.version, moment.now)).isEmpty();
    if (approvesAnyway) {
        approveLabel = tr("Approve anyway…");
    }
    if (!obstacle && !approvesAnyway && request.version.intact() && request.card().recallWindow > Duration() &&
        signatures.isEmpty()) {
        hint = tr("Can be recalled for %1").arg(ValueWords::span(request.card().recallWindow));
    }
}

Spans Choices::signaturesOf(const KnownRequest& request) {
    const RequestView& view = request.view;
    if (request.binding().steps) {
        return TeamWords::steps(request);
    }
    const auto& owner = request.card().ownerRole;
    QStringList sentences;
    if (request.binding().tier == Tier::Dual && view.approvals.isEmpty()) {
        sentences << (owner ? tr("No one has signed yet. It needs two people, one of them %1.").arg(shown(*owner))
                            : tr("No one has signed yet. It needs two different people."));
    } else if (request.binding().tier == Tier::Dual) {
        const Decision& first = view.approvals.first();
        sentences << tr("%1 signed this version.").arg(TeamWords::signer(first, view.team().names))
                  << (owner && !first.roles.contains(*owner) ? tr("Still needed: %1.").arg(shown(*owner))
                                                             : tr("Still needed: one more person."));
    }
    if (view.team().delegation) {
        sentences << TeamWords::viewersCapacity(view.team());
    }
    return sentences.isEmpty() ? Spans() : Spans{{sentences.join(' ')}};
}

} // namespace keyturn::desktop
