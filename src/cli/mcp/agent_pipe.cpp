#include "cli/mcp/agent_pipe.h"

namespace keyturn::mcp {

AgentPipe::AgentPipe(Handlers handlers)
    : m_handlers(std::move(handlers)),
      m_input({.received = [this](const QByteArray& bytes) { take(bytes); }, .terminated = m_handlers.terminated}) {}

void AgentPipe::take(const QByteArray& bytes) {
    for (const auto& line : m_lines.take(bytes.isEmpty() ? "\n" : bytes)) {
        m_handlers.line(line);
    }
    if (bytes.isEmpty()) {
        m_handlers.closed();
    }
}

void writeToAgent(const QByteArray& line) {
    std::fwrite(line.constData(), 1, static_cast<std::size_t>(line.size()), stdout);
    std::fflush(stdout);
}

void notifyAgent(const QString& method, const QJsonObject& params) {
    writeToAgent(rpcLine({{"method", method}, {"params", params}}));
}

} // namespace keyturn::mcp
