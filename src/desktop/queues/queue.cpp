#include "desktop/queues/queue.h"

namespace keyturn::desktop {

bool belongsTo(Queue queue, const RequestSummary& request) {
    const bool isLeftToOthers = request.isOnHold || request.isAssignedToOther;
    const bool canApprove =
        request.state == State::Pending && (!request.obstacle || request.isDamaged) && !isLeftToOthers;
    const bool isAutomatic = request.tier < Tier::Review;
    switch (queue) {
    case Queue::Inbox:
        return canApprove && request.approvalCount == 0;
    case Queue::SecondApproval:
        return canApprove && request.approvalCount > 0;
    case Queue::Mentions:
        return request.mentionsViewer;
    case Queue::Waiting:
        return isOpen(request.state) && !canApprove && (!isAutomatic || request.isOnHold) && !request.needsAttention;
    case Queue::NeedsAttention:
        return request.needsAttention;
    case Queue::RanAutomatically:
        return isAutomatic;
    case Queue::History:
        return true;
    }
    return false;
}

int countIn(Queue queue, const Session& session) {
    if (queue == Queue::History) {
        return 0;
    }
    return static_cast<int>(std::ranges::count_if(session.summaries(), [queue](const SummaryPtr& request) {
        return queue == Queue::RanAutomatically ? request->awaitsGlance : belongsTo(queue, *request);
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
