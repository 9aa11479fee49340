#include "cli/mcp/watcher.h"

#include "cli/mcp/retry.h"

namespace keyturn::mcp {

void Watcher::watch(const QString& id, State state, Duration timeout, const client::Callback<RequestView>& then) {
    // Qt opens six connections to a host. Past these few long polls, the others take turns on what is left.
    constexpr qsizetype mostHeld = 4;
    m_holders.removeAll(nullptr);
    if (m_holders.size() < mostHeld) {
        m_holders.append(then.owner);
        ask(id, state, timeout, then);
    } else {
        QTimer::singleShot(std::min<Duration>(timeout, 1s), then.owner, [=, this] { ask(id, state, {}, then); });
    }
}

void Watcher::ask(const QString& id, State state, Duration hold, const client::Callback<RequestView>& then) {
    const client::HttpCall call{
        .path = QString("/v1/requests/%1?state=%2&wait=%3")
                    .arg(id, nameOf(state), QString::number(std::chrono::duration<double>(hold).count())),
        .heldFor = hold};
    const auto start = [this, call](const client::Callback<RequestView>& attempt) {
        m_transport.send(call, attempt.owner, [attempt](const Result<QJsonValue>& json) {
            if (const auto request = json ? wire::decode<RequestView>(*json) : std::nullopt) {
                attempt.done(*request);
            } else {
                attempt.done(json ? Problem{Code::BadAnswer, "The server's answer cannot be read."} : json.error());
            }
        });
    };
    retry<RequestView>(then, RetryPolicy::ThroughOutage, start, QDeadlineTimer::Forever);
}

} // namespace keyturn::mcp
