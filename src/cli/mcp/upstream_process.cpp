#include "cli/mcp/upstream_process.h"

#include "cli/mcp/json_text.h"

#include <QJsonDocument>
#include <QTimer>

namespace keyturn::mcp {
namespace {

/// With the gateway's tokens, a tool could claim its own approvals.
QProcessEnvironment withoutKeyturnSettings(QProcessEnvironment environment) {
    for (const QString& name : environment.keys()) {
        if (name.startsWith("KEYTURN_")) {
            environment.remove(name);
        }
    }
    return environment;
}

Reply replyIn(const QJsonObject& response, const QByteArray& line) {
    const QJsonValue error = response["error"];
    const QJsonValue result = response["result"];
    if (error["code"].isDouble() && error["message"].isString() && !result.isObject()) {
        return RpcResponse{.error = error.toObject()};
    }
    if (!result.isObject() || error.isObject()) {
        return QString("The MCP server's answer is neither a result nor an error.");
    }
    if (result["resultType"].toString("complete") != "complete") {
        return QString("The MCP server asked for more input or began a task, which the gateway does not pass on.");
    }
    const QByteArray verbatim = verbatimObject(line, "result");
    // Its name may be spelt with escapes, and `result` may be abridged.
    return verbatim.isEmpty() ? RpcResponse{QJsonDocument::fromJson(line)["result"].toObject()}
                              : RpcResponse{.result = result.toObject(), .verbatim = verbatim};
}

} // namespace

UpstreamProcess::UpstreamProcess(QObject* parent, const QStringList& command, const QProcessEnvironment& environment,
                                 Duration timeout, Handlers handlers)
    : QObject(parent), m_timeout(timeout), m_handlers(std::move(handlers)) {
    m_process.setProcessEnvironment(withoutKeyturnSettings(environment));
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, [this] {
        for (const auto& line : m_lines.take(m_process.readAllStandardOutput())) {
            line ? receive(*line)
                 : end(QString("The MCP server sent a message above the limit of %1 MiB.")
                           .arg(LineReader::limitMebibytes));
        }
    });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        end(status == QProcess::CrashExit
                ? QString("The MCP server crashed before it answered.")
                : QString("The MCP server exited with code %1 before it answered.").arg(code));
    });
    // Queued, because a failure to start can be known before the first request is made.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                end("The MCP server " + m_process.program() + " cannot be started: " + m_process.errorString() + '.');
            }
        },
        Qt::QueuedConnection);
    m_process.start(command.first(), command.mid(1));
}

UpstreamProcess::~UpstreamProcess() {
    constexpr int graceMs = 500;
    m_process.disconnect(this);
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(graceMs)) {
        m_process.terminate();
    }
    if (!m_process.waitForFinished(graceMs)) {
        m_process.kill();
        m_process.waitForFinished(graceMs);
    }
}

std::function<void()> UpstreamProcess::request(const QString& method, const Params& params, Done done, Parse parse) {
    const qint64 id = ++m_lastId;
    // The timer goes with the callback, so that an answered request leaves nothing behind.
    const std::shared_ptr<QTimer> timer(new QTimer(this), [](QTimer* spent) { spent->deleteLater(); });
    m_open[id] = {[timer, done = std::move(done)](const Reply& reply) { done(reply); }, parse};
    timer->setSingleShot(true);
    timer->callOnTimeout(this, [this, id, strayBefore = m_strayLines] {
        giveUp(id);
        settle(id, "The MCP server did not answer within " + formatDuration(m_timeout) +
                       (m_strayLines > strayBefore ? ", and what it wrote is not MCP." : "."));
    });
    timer->start(m_timeout);
    if (m_process.isWritable()) {
        m_process.write(rpcLine({{"id", id}, {"method", method}}, "params", params.toJson()));
    }
    return whileAlive(this, [this, id] {
        giveUp(id);
        m_open.erase(id);
    });
}

void UpstreamProcess::subscribe(const QJsonObject& params) {
    m_process.write(rpcLine({{"id", ++m_lastId}, {"method", "subscriptions/listen"}, {"params", params}}));
}

void UpstreamProcess::notify(const QString& method, const QJsonObject& params) {
    m_process.write(rpcLine({{"method", method}, {"params", params}}));
}

void UpstreamProcess::end(const QString& why) {
    if (std::exchange(m_hasEnded, true)) {
        return;
    }
    deleteLater();
    m_handlers.ended();
    while (!m_open.empty()) {
        settle(m_open.begin()->first, why);
    }
}

void UpstreamProcess::receive(const QByteArray& line) {
    const QByteArray abridged = withStringsAbridged(line);
    const QJsonObject comparison = QJsonDocument::fromJson(abridged).object();
    const auto open = m_open.find(comparison["id"].toInteger());
    const bool suffices =
        abridged.size() == line.size() ||
        (open != m_open.end() && open->second.parse == Parse::Abridged && comparison["result"].isObject());
    const QJsonObject message = suffices ? comparison : QJsonDocument::fromJson(line).object();
    const QString method = message["method"].toString();
    const QJsonValue id = message["id"];
    if (m_hasEnded) {
        return;
    }
    if (!method.isEmpty() && id.isUndefined()) {
        m_handlers.notified(method, message["params"].toObject());
    } else if (method == "ping") {
        m_process.write(rpcLine({{"id", id}, {"result", QJsonObject()}}));
    } else if (!method.isEmpty()) {
        const RpcResponse refusal = rpcError(RpcCode::MethodNotFound, "The Keyturn gateway does not pass this on.");
        m_process.write(rpcLine({{"id", id}, {"error", *refusal.error}}));
    } else if (id.isDouble()) {
        settle(id.toInteger(), replyIn(message, line));
    } else if (++m_strayLines <= 10) {
        // Many servers print a banner or a log here, so a stray line fails no request.
        logLine("The MCP server wrote a line that is not MCP: " + QString::fromUtf8(line.left(200)));
    }
}

void UpstreamProcess::settle(qint64 id, const Reply& reply) {
    if (const auto open = m_open.extract(id)) {
        open.mapped().done(reply);
    }
}

void UpstreamProcess::giveUp(qint64 id) {
    if (m_open.contains(id)) {
        notify("notifications/cancelled", {{"requestId", id}});
    }
}

} // namespace keyturn::mcp
