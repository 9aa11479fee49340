#include "cli/mcp/process_channel.h"

namespace keyturn::mcp {
namespace {

/// With the gateway's tokens, a tool could claim its own approvals.
QProcessEnvironment withoutKeyturnSettings(QProcessEnvironment environment) {
    for (const QString& name : environment.keys()) {
        if (name.startsWith("KEYTURN_", Qt::CaseInsensitive)) {
            environment.remove(name);
        }
    }
    return environment;
}

} // namespace

ProcessChannel::ProcessChannel(const LocalServer& server, Events events) : m_events(std::move(events)) {
    m_process.setProcessEnvironment(withoutKeyturnSettings(server.environment));
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, [this] {
        for (const auto& line : m_lines.take(m_process.readAllStandardOutput())) {
            if (line) {
                m_events.received(*line);
            } else {
                m_events.ended(QString("The MCP server sent a message above the limit of %1 MiB.")
                                   .arg(LineReader::limitMebibytes));
            }
        }
    });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        m_events.ended(status == QProcess::CrashExit
                           ? QString("The MCP server crashed before it answered.")
                           : QString("The MCP server exited with code %1 before it answered.").arg(code));
    });
    // Queued, because a failure to start can be known before the first request is made.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, program = server.command.first()](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                m_events.ended("The MCP server " + program + " cannot be started: " + m_process.errorString() + '.');
            }
        },
        Qt::QueuedConnection);
    m_process.launch(server.command);
}

ProcessChannel::~ProcessChannel() {
    constexpr int graceMs = 500;
    m_process.disconnect(this);
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(graceMs)) {
        m_process.askToEnd();
    }
    if (!m_process.waitForFinished(graceMs)) {
        m_process.forceToEnd();
        m_process.waitForFinished(graceMs);
    }
}

void ProcessChannel::send(const OutgoingMessage& message) {
    if (m_process.isWritable()) {
        m_process.write(message.line);
    }
}

} // namespace keyturn::mcp
