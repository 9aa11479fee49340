#pragma once

#include "cli/mcp/exchange.h"
#include "cli/mcp/gated_call.h"

namespace keyturn::mcp {

/// An MCP task: a wait for a gated call that outlasts the agent's request.
class Task : public QObject {
public:
    Task(QString id, Instant createdAt) : m_id(std::move(id)), m_createdAt(createdAt), m_updatedAt(createdAt) {}

    const QString& id() const { return m_id; }
    bool hasEnded() const { return m_answer.has_value(); }
    /// In the shape of the era's `tasks/get`.
    QJsonObject describe(ProtocolStyle era) const;

    GatedCall::Waiter waiterFor(GatedCall& call);
    void end(const RpcResponse& answer);
    void cancel();
    /// `tasks/result`, which is answered once the task has ended.
    void awaitResult(Exchange& exchange);

private:
    QString status(ProtocolStyle era) const;

    QString m_id;
    Instant m_createdAt;
    Instant m_updatedAt;
    QString m_message;
    GatedCall* m_call = nullptr;
    std::optional<RpcResponse> m_answer;
    bool m_isCancelled = false;
    QList<QPointer<Exchange>> m_awaiting;
};

} // namespace keyturn::mcp
