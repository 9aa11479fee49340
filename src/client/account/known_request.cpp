#include "client/account/known_request.h"

#include "core/rules/batching.h"
#include "core/rules/findings.h"

namespace keyturn::client {

const SummaryPtr& KnownRequest::summary() const {
    if (m_summary) {
        return m_summary;
    }
    const TeamView& team = view.team();
    m_summary = std::make_shared<const RequestSummary>(RequestSummary{
        .id = view.id,
        .digest = view.canonical.digest,
        .sequence = view.sequence,
        .state = view.state,
        .tier = binding().tier,
        .filedAt = view.filedAt,
        .expiresAt = binding().expiresAt,
        .tool = binding().tool,
        .schemaRef = binding().schemaRef,
        .agent = binding().agent,
        .task = binding().task,
        .amount = binding().impact.amount,
        .hasFindingsAfter = hasFindingsAfter(view, version),
        .obstacle = view.obstacle,
        .approvalCount = static_cast<int>(view.approvals.size()),
        .lastDecider = view.decisions.isEmpty() ? QString() : view.decisions.last().reviewer,
        .needsAttention = view.needsAttention,
        .awaitsGlance = binding().tier == Tier::Notify && view.canUndo,
        .isOnHold = team.hold.has_value(),
        .isAssignedToOther = team.assignee && !team.isAssignedToViewer,
        .mentionsViewer = team.mentionsViewer,
        .belongsToPaymentRun = batchKindOf(version) == BatchKind::PaymentRun,
        .isDamaged = isDamaged(),
        .isErased = isErased(),
        .needsUpdate = version.needsUpdate(),
        .searchText = searchText(version.content()) + '\n' +
                      peopleSearchText(version.content(), view.decisions, team.comments, view.outcome.reference),
        .fieldsText = fieldsText(version.content(), view.approvals)});
    return m_summary;
}

} // namespace keyturn::client
