#pragma once

#include "cli/mcp/gated_call.h"

namespace keyturn::mcp {

/// The gated calls of one MCP server, by their call id.
class Gate {
public:
    explicit Gate(GateServices& services) : m_services(services) {}

    CallId callIdFor(const ToolInfo& tool, const QJsonObject& upstreamArguments) const;
    /// An approval for one system must not run on another that has a tool of the same name.
    bool owns(const CallId& callId) const { return callId.system == m_services.system.digest; }
    /// It stays for as long as someone waits for it.
    GatedCall& call(const CallId& callId);
    void dismissWaiters();

private:
    GateServices& m_services;
    /// The least recently used first.
    std::vector<std::pair<CallId, std::unique_ptr<GatedCall>>> m_calls;
};

} // namespace keyturn::mcp
