#include "cli/mcp/agent_pipe.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace keyturn::mcp {
namespace {

/// A signal handler may do little more than write to a pipe.
std::array<int, 2> terminationPipe{-1, -1};

void noteTermination(int) {
    [[maybe_unused]] const auto written = ::write(terminationPipe[1], "x", 1);
}

} // namespace

AgentPipe::AgentPipe(Handlers handlers) : m_handlers(std::move(handlers)) {
    if (::pipe(terminationPipe.data()) != 0) {
        qFatal("No pipe could be made.");
    }
    for (const int end : terminationPipe) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    // An outcome must still be reported when the agent has gone.
    std::signal(SIGPIPE, SIG_IGN);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, noteTermination);
    }
    QObject::connect(&m_input, &QSocketNotifier::activated, [this] { readInput(); });
    QObject::connect(&m_termination, &QSocketNotifier::activated, [this] {
        m_termination.setEnabled(false);
        m_input.setEnabled(false);
        m_handlers.terminated();
    });
    m_input.setSocket(STDIN_FILENO);
    m_input.setEnabled(true);
    m_termination.setSocket(terminationPipe[0]);
    m_termination.setEnabled(true);
}

void AgentPipe::readInput() {
    QByteArray bytes(qsizetype{64} * 1024, Qt::Uninitialized);
    const auto count = ::read(STDIN_FILENO, bytes.data(), static_cast<std::size_t>(bytes.size()));
    if (count < 0 && isOneOf(errno, EINTR, EAGAIN)) {
        return;
    }
    for (const auto& line : m_lines.take(count > 0 ? bytes.first(count) : "\n")) {
        m_handlers.line(line);
    }
    if (count <= 0) {
        m_input.setEnabled(false);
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
