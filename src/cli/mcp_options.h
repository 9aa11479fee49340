#pragma once

#include "cli/mcp/channel.h"
#include "command_line/command_line.h"

namespace keyturn::cli {

/// The options that say where an MCP server is, and what its tools are called.
command_line::Options upstreamOptions();

/// These two throw `WrongUsage`.
mcp::ServerLocation upstreamIn(const command_line::Arguments& given);
QString prefixIn(const command_line::Arguments& given);

} // namespace keyturn::cli
