#pragma once

#include "client/account/session.h"

namespace keyturn::desktop {

using client::KnownRequest;
using client::RequestPtr;
using client::Session;

enum class Queue { Inbox, SecondApproval, Mentions, Waiting, NeedsAttention, RanAutomatically, History };
constexpr auto namesOf(Queue) {
    return std::array{"inbox",           "second_approval",   "mentions", "waiting",
                      "needs_attention", "ran_automatically", "history"};
}

bool belongsTo(Queue queue, const KnownRequest& request);
/// A `notify` action that has run, and can still be undone.
bool awaitsGlance(const KnownRequest& request);
/// What the queue's label counts: nothing for history.
int countIn(Queue queue, const Session& session);

struct QueueWords {
    Q_DECLARE_TR_FUNCTIONS(QueueWords)
public:
    static QString title(Queue queue);
    static QString whenEmpty(Queue queue);
};

} // namespace keyturn::desktop
