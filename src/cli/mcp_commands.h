#pragma once

#include "cli/commands.h"
#include "cli/mcp/channel.h"

namespace keyturn::cli {

struct McpSettings {
    mcp::ServerLocation server;
    /// Goes before the name of each tool. May be empty.
    QString prefix = {};
    /// Says which system the MCP server acts on. May be empty.
    QString name = {};
    /// MCP clients hang up after 30 to 60 seconds.
    Duration wait = 20s;
    Duration timeout = 50s;
};

/// With the grace that a running call gets, this keeps every answer within 25 seconds.
constexpr Duration longestMcpWait = 20s;

/// Serves until the agent closes standard input.
ExitCode serveMcp(const client::ServerAddress& address, const QString& agentToken, const QString& executorToken,
                  const McpSettings& settings);
ExitCode draftFromServer(const McpSettings& settings, const QString& role);
ExitCode draftFromFile(const QString& path, const QString& prefix, const QString& role);

} // namespace keyturn::cli
