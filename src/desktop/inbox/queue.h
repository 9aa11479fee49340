#pragma once

#include "client/account/session.h"

namespace keyturn::desktop {

using client::KnownRequest;
using client::RequestPtr;
using client::Session;

enum class Queue { Inbox, SecondApproval, Waiting, NeedsAttention, RanAutomatically, History };
constexpr auto namesOf(Queue) {
    return std::array{"inbox", "second_approval", "waiting", "needs_attention", "ran_automatically", "history"};
}

bool belongsTo(Queue queue, const KnownRequest& request);
/// Nearest expiry first where there is something to decide, and otherwise the latest change first.
bool comesBefore(Queue queue, const KnownRequest& left, const KnownRequest& right);
/// Each word must be found in the request's id, call id, tool, task, amount, targets, payee or reason.
bool matchesSearch(const KnownRequest& request, const QStringList& words);

struct QueueWords {
    Q_DECLARE_TR_FUNCTIONS(QueueWords)
public:
    static QString title(Queue queue);
    static QString whenEmpty(Queue queue);
};

} // namespace keyturn::desktop
