#include "core/rules/presenting.h"

#include "core/rules/access.h"
#include "core/rules/authority.h"
#include "core/rules/payees.h"
#include "core/rules/related.h"
#include "core/rules/undo.h"

namespace keyturn {
namespace {

void addViewerOptions(RequestView& view, const Request& request, const Account& viewer, const RuleContext& context) {
    const Binding& binding = request.binding();
    if (viewer.kind == AccountKind::Person && !isReviewerOf(viewer, request.status)) {
        view.obstacle = Obstacle::NotReviewer;
    }
    const auto tool = isUndecided(request.state()) ? context.policies.governing(binding.schemaRef, binding.schemaSha256)
                                                   : std::nullopt;
    if (tool) {
        const Authority authority(request.current.content(), *tool, context);
        view.quorumPossible = authority.isQuorumPossible(request.approvers());
        if (viewer.kind == AccountKind::Person) {
            view.requesterUnknown = authority.isRequesterUnknown();
            view.obstacle = authority.obstacleToApproving(viewer.name, request.approvers());
        }
    }
    if (hasRun(request.state()) && request.card().undo) {
        view.undoneBy = context.facts.undoOf(request.id);
        view.canUndo =
            !view.undoneBy && isReviewerOf(viewer, request.status) && undoPlan(request.current, context.policy());
    }
}

} // namespace

CanonicalVersion canonicalFor(const Account& viewer, CanonicalVersion canonical) {
    if (viewer.kind != AccountKind::Person) {
        canonical.lookups.reset();
    }
    return canonical;
}

RequestView present(const Request& request, const Account& viewer, const RuleContext& context) {
    const Status& status = request.status;
    const Binding& binding = request.binding();
    RequestView view{.id = request.id,
                     .state = status.state,
                     .version = request.current.number(),
                     .tier = binding.tier,
                     .highImpact = request.card().highImpact,
                     .approvalsNeeded = approvalsNeeded(binding.tier),
                     .canonical = request.current.canonical(),
                     .approvals = request.approvals(),
                     .decisions = request.decisions,
                     .filedAt = status.filedAt,
                     .notBefore = status.notBefore,
                     .executeBy = status.executeBy,
                     .related = relatedRequests(request.current.content(), status.filedAt, context),
                     // A payee that the connector looked up, such as the customer of a charge, is no one's choice.
                     .newPayee = request.card().impactParams.payee && binding.impact.payee &&
                                 isUnstarted(status.state) && !hasPaid(request.current.content(), context),
                     .awaitsPreview = request.awaitsPreview(),
                     .outcome = outcomeOf(request),
                     .timeline = status.timeline,
                     .runByKeyturn = status.runByKeyturn,
                     .needsAttention = request.needsAttention()};
    view.canonical = canonicalFor(viewer, view.canonical);
    if (viewer.kind == AccountKind::Agent) {
        view.related.removeIf([&](const Related& other) { return other.agent != viewer.name; });
    }
    for (Related& other : view.related) {
        if (other.tool && !maySeeRequestsOf(viewer, *other.tool, context.policy())) {
            other = {.id = other.id,
                     .relation = other.relation,
                     .state = other.state,
                     .filedAt = other.filedAt,
                     .tool = other.tool};
        }
    }
    addViewerOptions(view, request, viewer, context);
    return view;
}

} // namespace keyturn
