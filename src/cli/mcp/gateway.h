#pragma once

#include "cli/mcp/agent_pipe.h"
#include "cli/mcp/calls.h"

namespace keyturn::mcp {

struct GatewayOptions {
    client::ServerAddress address;
    QString agentToken;
    QString executorToken;
    ServerLocation upstream;
    QString prefix;
    /// May be empty.
    QString systemName;
    /// How long a gated call is held before it is answered as still undecided.
    Duration wait;
    Duration upstreamTimeout;
};

/// An MCP server on standard input and output. It quits the application once the agent has gone.
class Gateway : public QObject {
public:
    explicit Gateway(const GatewayOptions& options);

private:
    void receive(const std::optional<QByteArray>& line);
    void dispatch(Exchange& exchange);
    void listTools(Exchange& exchange);
    void listen(Exchange& exchange);
    void relay(const QString& method, const QJsonObject& params);
    void close(Duration forAnswers, Duration forOperations);
    QList<Exchange*> openExchanges() const;

    client::Api m_agent;
    client::Api m_executor;
    Watcher m_watcher;
    SystemIdentity m_system;
    Upstream m_upstream;
    Catalog m_catalog{m_agent, m_upstream};
    GateServices m_services{m_agent, m_executor, m_watcher, m_upstream, m_catalog, m_system};
    Gate m_gate{m_services};
    Tasks m_tasks{m_agent, m_gate};
    Calls m_calls;
    /// The parent of every Exchange.
    QObject m_exchanges;
    bool m_isInitialized = false;
    AgentPipe m_pipe;
};

} // namespace keyturn::mcp
