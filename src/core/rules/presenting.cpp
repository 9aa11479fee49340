#include "core/rules/presenting.h"

#include "core/rules/access.h"
#include "core/rules/authority.h"
#include "core/rules/payees.h"
#include "core/rules/related.h"
#include "core/rules/undo.h"

namespace keyturn {
namespace {

void addStanding(RequestView& view, const Request& request, const Account& viewer, const World& world) {
    const Binding& binding = request.binding();
    if (viewer.kind == AccountKind::Person && !isReviewerOf(viewer, request.status)) {
        view.obstacle = Obstacle::NotReviewer;
    }
    const auto tool =
        isUndecided(request.state()) ? world.policies.governing(binding.schemaRef, binding.schemaSha256) : std::nullopt;
    if (tool) {
        const Authority authority(request.current.content(), *tool, world);
        view.quorumPossible = authority.isQuorumPossible(request.approvers());
        if (viewer.kind == AccountKind::Person) {
            view.requesterUnknown = authority.isRequesterUnknown();
            view.obstacle = authority.obstacleToApproving(viewer.name, request.approvers());
        }
    }
    if (hasRun(request.state()) && request.card().undo) {
        view.undoneBy = world.facts.undoOf(request.id);
        view.canUndo =
            !view.undoneBy && isReviewerOf(viewer, request.status) && undoPlan(request.current, world.policy());
    }
}

} // namespace

SealedVersion sealedFor(const Account& viewer, SealedVersion sealed) {
    if (viewer.kind != AccountKind::Person) {
        sealed.lookups.reset();
    }
    return sealed;
}

RequestView present(const Request& request, const Account& viewer, const World& world) {
    const Status& status = request.status;
    const Binding& binding = request.binding();
    RequestView view{.id = request.id,
                     .state = status.state,
                     .version = request.current.number(),
                     .tier = binding.tier,
                     .highImpact = request.card().highImpact,
                     .approvalsNeeded = approvalsNeeded(binding.tier),
                     .sealed = request.current.sealed(),
                     .approvals = request.approvals(),
                     .decisions = request.decisions,
                     .filedAt = status.filedAt,
                     .notBefore = status.notBefore,
                     .executeBy = status.executeBy,
                     .related = relatedRequests(request.current.content(), status.filedAt, world),
                     // A payee that the connector looked up, such as the customer of a charge, is no one's choice.
                     .newPayee = request.card().impactParams.payee && binding.impact.payee &&
                                 isUnstarted(status.state) && !hasPaid(request.current.content(), world),
                     .awaitsPreview = request.awaitsPreview(),
                     .outcome = outcomeOf(request),
                     .timeline = status.timeline,
                     .runByKeyturn = status.runByKeyturn,
                     .needsAttention = request.needsAttention()};
    view.sealed = sealedFor(viewer, view.sealed);
    if (viewer.kind == AccountKind::Agent) {
        view.related.removeIf([&](const Related& other) { return other.agent != viewer.name; });
    }
    for (Related& other : view.related) {
        if (other.tool && !maySeeRequestsOf(viewer, *other.tool, world.policy())) {
            other = {.id = other.id,
                     .relation = other.relation,
                     .state = other.state,
                     .filedAt = other.filedAt,
                     .tool = other.tool};
        }
    }
    addStanding(view, request, viewer, world);
    return view;
}

} // namespace keyturn
