#pragma once

#include "client/account/session.h"

namespace keyturn::desktop {

using client::KnownRequest;
using client::RequestPtr;
using client::RequestSummary;
using client::Session;
using client::Summaries;
using client::SummaryPtr;

enum class Queue { Inbox, SecondApproval, Mentions, Waiting, NeedsAttention, RanAutomatically, History };
constexpr auto namesOf(Queue) {
    return std::array{"inbox",           "second_approval",   "mentions", "waiting",
                      "needs_attention", "ran_automatically", "history"};
}

bool belongsTo(Queue queue, const RequestSummary& request);
/// What the queue's label counts: nothing for history.
int countIn(Queue queue, const Session& session);

struct QueueWords {
    Q_DECLARE_TR_FUNCTIONS(QueueWords)
public:
    static QString title(Queue queue);
    static QString whenEmpty(Queue queue);
};

} // namespace keyturn::desktop
