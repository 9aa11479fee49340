#pragma once

#include "cli/mcp/gate.h"
#include "cli/mcp/task.h"

namespace keyturn::mcp {

/// The `tasks/` methods of both revisions. A task's id begins with its request's, so it outlives the gateway.
class Tasks {
public:
    Tasks(client::Api& agent, Gate& gate) : m_agent(agent), m_gate(gate) {}

    /// Answers a `tools/call` with a task that waits for this call in its place.
    void takeOver(Exchange& exchange, GatedCall& call);
    /// Answers a `tools/call` whose result is known. A client of 2025-11-25 that asked for a task still gets one.
    void conclude(Exchange& exchange, const RpcResponse& answer);
    void serve(Exchange& exchange);

private:
    Task& add(const QString& id, Instant createdAt);
    Task* find(const QString& id) const;
    Task* resume(const QString& id, const RequestView& request);

    client::Api& m_agent;
    Gate& m_gate;
    /// The oldest first.
    std::vector<std::unique_ptr<Task>> m_tasks;
};

} // namespace keyturn::mcp
