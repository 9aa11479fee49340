#pragma once

#include "cli/mcp/rpc.h"

#include <QSocketNotifier>

#include <functional>

namespace keyturn::mcp {

/// Standard input and the signals that ask a program to end. The gateway's platform calls are all here.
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
    void readInput();

    Handlers m_handlers;
    LineReader m_lines;
    QSocketNotifier m_input{QSocketNotifier::Read};
    QSocketNotifier m_termination{QSocketNotifier::Read};
};

void writeToAgent(const QByteArray& line);
void notifyAgent(const QString& method, const QJsonObject& params = {});

} // namespace keyturn::mcp
