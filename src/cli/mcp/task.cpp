#include "cli/mcp/task.h"

#include "cli/mcp/read_log.h"
#include "core/base/limits.h"

namespace keyturn::mcp {

QJsonObject Task::describe(ProtocolStyle era) const {
    constexpr int pollIntervalMs = 1000;
    const bool isStateless = era == ProtocolStyle::Stateless;
    QJsonObject task{{"taskId", m_id},
                     {"status", status(era)},
                     {"statusMessage", m_message},
                     {"createdAt", formatInstant(m_createdAt)},
                     {"lastUpdatedAt", formatInstant(m_updatedAt)},
                     {isStateless ? "ttlMs" : "ttl", QJsonValue()},
                     {isStateless ? "pollIntervalMs" : "pollInterval", pollIntervalMs}};
    if (isStateless && m_answer && !m_isCancelled) {
        QJsonObject result = m_answer->result;
        result["resultType"] = "complete";
        task["result"] = result;
    }
    return task;
}

QString Task::status(ProtocolStyle era) const {
    if (!m_answer) {
        return "working";
    }
    if (m_isCancelled) {
        return "cancelled";
    }
    // The two revisions disagree on whether a tool's error fails its task.
    return m_answer->isSuccess() || era == ProtocolStyle::Stateless ? "completed" : "failed";
}

GatedCall::Waiter Task::waiterFor(GatedCall& call) {
    m_call = &call;
    m_message = call.statusText();
    const auto progressed = [this, &call] {
        m_message = call.statusText();
        m_updatedAt = systemTime();
    };
    return {this, progressed, [this](const RpcResponse& answer) { end(answer); }};
}

void Task::end(const RpcResponse& answer) {
    m_call = nullptr;
    m_answer = answer;
    m_message = clipped(answer.text(), 2 * limits::noteCharacters);
    m_updatedAt = systemTime();
    for (const QPointer<Exchange>& exchange : std::exchange(m_awaiting, {})) {
        if (exchange) {
            awaitResult(*exchange);
        }
    }
}

void Task::cancel() {
    const bool hasStarted = m_call != nullptr && m_call->isRunning();
    if (m_call != nullptr) {
        m_call->leave(this, GatedCall::LeaveReason::Cancelled);
    }
    m_isCancelled = true;
    end(toolError(hasStarted ? "The task was cancelled after its call had started, so it may have run. Call the tool "
                               "again with the same arguments to get the result."
                             : "Nothing has run. The task was cancelled."));
}

void Task::awaitResult(Exchange& exchange) {
    if (!m_answer) {
        m_awaiting.removeAll(nullptr);
        m_awaiting.append(&exchange);
        return;
    }
    QJsonObject result = m_answer->result;
    QJsonObject meta = result.value("_meta").toObject();
    meta[reservedPrefix + "related-task"] = QJsonObject{{"taskId", m_id}};
    result["_meta"] = meta;
    exchange.answer({result});
}

} // namespace keyturn::mcp
