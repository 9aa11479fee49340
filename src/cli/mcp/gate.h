#pragma once

#include "cli/mcp/gated_call.h"

namespace keyturn::mcp {

/// The gated calls of one MCP server, by their call id.
class Gate {
public:
    Gate(GateServices& services, const QStringList& command);

    QString callIdFor(const ToolInfo& tool, const QJsonObject& upstreamArguments) const;
    /// An approval for one server must not run on another that has a tool of the same name.
    bool owns(const QString& callId) const { return callId.startsWith(m_prefix); }
    /// It stays for as long as someone waits for it.
    GatedCall& call(const QString& callId);
    void dismissWaiters();

private:
    GateServices& m_services;
    QString m_prefix;
    /// The least recently used first.
    std::vector<std::pair<QString, std::unique_ptr<GatedCall>>> m_calls;
};

} // namespace keyturn::mcp
