#pragma once

#include "client/api/api.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace keyturn::mcp {

enum class RetryPolicy {
    /// For a call that an agent waits on, and should rather hear about.
    WhenBusy,
    /// Also through a restart of the server. The call must be safe to repeat.
    ThroughOutage,
};

/// Makes a call of the API, and makes it again while its failure is transient, up to the deadline.
template <class T>
void retry(client::Callback<T> then, RetryPolicy policy, std::function<void(client::Callback<T>)> start,
           QDeadlineTimer deadline = QDeadlineTimer(15s)) {
    start({then.owner, [=](const Result<T>& result) {
               const bool isWorthRepeating =
                   !result &&
                   (policy == RetryPolicy::ThroughOutage ? isTransient(result.error())
                                                         : isOneOf(result.error().code, Code::RateLimited, Code::Busy));
               if (isWorthRepeating && !deadline.hasExpired()) {
                   QTimer::singleShot(500ms, then.owner, [=] { retry(then, policy, start, deadline); });
               } else {
                   then.done(result);
               }
           }});
}

} // namespace keyturn::mcp
