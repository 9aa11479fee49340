#include "desktop/queues/queue.h"

namespace keyturn::desktop {

bool belongsTo(Queue queue, const KnownRequest& request) {
    const RequestView& view = request.view;
    const TeamView& team = view.team();
    const bool isLeftToOthers = team.hold || (team.assignee && !team.isAssignedToViewer);
    const bool canApprove = view.state == State::Pending && (!view.obstacle || request.isDamaged()) && !isLeftToOthers;
    const bool isAutomatic = request.binding().tier < Tier::Review;
    switch (queue) {
    case Queue::Inbox:
        return canApprove && view.approvals.isEmpty();
    case Queue::SecondApproval:
        return canApprove && !view.approvals.isEmpty();
    case Queue::Mentions:
        return team.mentionsViewer;
    case Queue::Waiting:
        return isOpen(view.state) && !canApprove && (!isAutomatic || team.hold) && !view.needsAttention;
    case Queue::NeedsAttention:
        return view.needsAttention;
    case Queue::RanAutomatically:
        return isAutomatic;
    case Queue::History:
        return true;
    }
    return false;
}

bool awaitsGlance(const KnownRequest& request) {
    return request.binding().tier == Tier::Notify && request.view.canUndo;
}

int countIn(Queue queue, const Session& session) {
    return static_cast<int>(std::ranges::count_if(session.requests(), [queue](const RequestPtr& request) {
        return queue == Queue::RanAutomatically ? awaitsGlance(*request)
                                                : queue != Queue::History && belongsTo(queue, *request);
    }));
}

QString QueueWords::title(Queue queue) {
    const std::array titles{tr("Inbox"),           tr("Second approval"),   tr("Mentions"), tr("Waiting"),
                            tr("Needs attention"), tr("Ran automatically"), tr("History")};
    return titles.at(static_cast<std::size_t>(queue));
}

QString QueueWords::whenEmpty(Queue queue) {
    const std::array texts{tr("Requests that you can decide appear here as agents file them."),
                           tr("Requests that a colleague has signed, and that need you too, appear here."),
                           tr("When a colleague writes @ and your name, the request stays here until you answer."),
                           tr("Requests that wait for an agent, a colleague or their turn to run appear here."),
                           tr("Failed, expired and unknown outcomes stay here until someone acknowledges them."),
                           tr("Actions that policy lets run without a person appear here."),
                           tr("Every request that you may see appears here, however old.")};
    return texts.at(static_cast<std::size_t>(queue));
}

} // namespace keyturn::desktop
