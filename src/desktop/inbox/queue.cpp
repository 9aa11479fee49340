#include "desktop/inbox/queue.h"

#include "core/json/canonical.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

Instant lastChange(const RequestView& view) {
    return view.timeline.isEmpty() ? view.filedAt : view.timeline.last().at;
}

} // namespace

bool belongsTo(Queue queue, const KnownRequest& request) {
    const RequestView& view = request.view;
    const bool canApprove = view.state == State::Pending && (!view.obstacle || !request.version.intact());
    const bool isAutomatic = request.binding().tier < Tier::Review;
    switch (queue) {
    case Queue::Inbox:
        return canApprove && view.approvals.isEmpty();
    case Queue::SecondApproval:
        return canApprove && !view.approvals.isEmpty();
    case Queue::Waiting:
        return isOpen(view.state) && !canApprove && !isAutomatic && !view.needsAttention;
    case Queue::NeedsAttention:
        return view.needsAttention;
    case Queue::RanAutomatically:
        return isAutomatic;
    case Queue::History:
        return !isOpen(view.state);
    }
    return false;
}

bool comesBefore(Queue queue, const KnownRequest& left, const KnownRequest& right) {
    if (isOneOf(queue, Queue::Inbox, Queue::SecondApproval, Queue::Waiting)) {
        return std::tie(left.binding().expiresAt, left.view.id) < std::tie(right.binding().expiresAt, right.view.id);
    }
    return std::pair(lastChange(left.view), left.view.id) > std::pair(lastChange(right.view), right.view.id);
}

bool matchesSearch(const KnownRequest& request, const QStringList& words) {
    if (words.isEmpty()) {
        return true;
    }
    const Binding& binding = request.binding();
    const Card& card = request.card();
    const QString text = QStringList{request.view.id,
                                     card.callId,
                                     card.title,
                                     binding.tool,
                                     binding.task.value_or(QString()),
                                     card.reason.summary,
                                     ValueWords::money(binding.impact),
                                     plainText(wire::encode(binding.impact)),
                                     plainText(binding.params)}
                             .join('\n');
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString QueueWords::title(Queue queue) {
    const std::array titles{tr("Inbox"),           tr("Second approval"),   tr("Waiting"),
                            tr("Needs attention"), tr("Ran automatically"), tr("History")};
    return titles.at(static_cast<std::size_t>(queue));
}

QString QueueWords::whenEmpty(Queue queue) {
    const std::array texts{tr("Requests that you can decide appear here as agents file them."),
                           tr("Requests that a colleague has signed, and that need you too, appear here."),
                           tr("Requests that wait for an agent, a colleague or their turn to run appear here."),
                           tr("Failed, expired and unknown outcomes stay here until someone acknowledges them."),
                           tr("Actions that policy lets run without a person appear here."),
                           tr("Requests that were closed in the last 30 days appear here.")};
    return texts.at(static_cast<std::size_t>(queue));
}

} // namespace keyturn::desktop
