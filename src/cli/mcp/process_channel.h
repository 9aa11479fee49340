#pragma once

#include "cli/mcp/channel.h"
#include "cli/mcp/rpc.h"
#include "cli/platform/system.h"

namespace keyturn::mcp {

/// One run of a local MCP server's program.
class ProcessChannel final : public Channel {
public:
    ProcessChannel(const LocalServer& server, Events events);
    ~ProcessChannel() override;
    Q_DISABLE_COPY_MOVE(ProcessChannel)

    void send(const OutgoingMessage& message) override;

private:
    Events m_events;
    cli::ChildProcess m_process;
    LineReader m_lines;
};

} // namespace keyturn::mcp
