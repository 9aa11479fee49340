#pragma once

#include "cli/mcp/rpc.h"
#include "cli/platform/system.h"

#include <functional>

namespace keyturn::mcp {

/// The lines of standard input, and the system's request to end the program.
class AgentPipe {
public:
    struct Handlers {
        /// None for a line past the limit.
        std::function<void(const std::optional<QByteArray>&)> line;
        std::function<void()> closed;
        std::function<void()> terminated;
    };

    explicit AgentPipe(Handlers handlers);

private:
    void take(const QByteArray& bytes);

    Handlers m_handlers;
    LineReader m_lines;
    cli::InputWatcher m_input;
};

void writeToAgent(const QByteArray& line);
void notifyAgent(const QString& method, const QJsonObject& params = {});

} // namespace keyturn::mcp
