#pragma once

#include "client/api/api.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace keyturn::mcp {

enum class Retry {
    /// For a call that an agent waits on, and should rather hear about.
    WhenBusy,
    /// Also through a restart of the server. The call must be safe to repeat.
    ThroughOutage,
};

/// Makes a call of the API, and makes it again while its failure is a passing one, up to the deadline.
template <class T>
void persist(client::Then<T> then, Retry retry, std::function<void(client::Then<T>)> start,
             QDeadlineTimer deadline = QDeadlineTimer(15s)) {
    start({then.owner, [=](const Result<T>& result) {
               const bool isWorthRepeating =
                   !result &&
                   (retry == Retry::ThroughOutage ? isPassing(result.error())
                                                  : isOneOf(result.error().code, Code::RateLimited, Code::Busy));
               if (isWorthRepeating && !deadline.hasExpired()) {
                   QTimer::singleShot(500ms, then.owner, [=] { persist(then, retry, start, deadline); });
               } else {
                   then.done(result);
               }
           }});
}

} // namespace keyturn::mcp
