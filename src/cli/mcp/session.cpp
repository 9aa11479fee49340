#include "cli/mcp/session.h"

#include "cli/mcp/http_channel.h"
#include "cli/mcp/http_headers.h"
#include "cli/mcp/json_text.h"
#include "cli/mcp/process_channel.h"

#include <QJsonDocument>
#include <QTimer>

namespace keyturn::mcp {
namespace {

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

Session::Session(QObject* parent, const ServerLocation& location, Duration timeout, Handlers handlers)
    : QObject(parent), m_timeout(timeout), m_handlers(std::move(handlers)) {
    const Channel::Events events{[this](const QByteArray& message) { receive(message); },
                                 [this](qint64 id, const QString& why) { settle(id, why); },
                                 [this](const QString& why) { end(why); }};
    if (const auto* remote = std::get_if<RemoteServer>(&location)) {
        m_channel = std::make_unique<HttpChannel>(*remote, events);
    } else {
        m_channel = std::make_unique<ProcessChannel>(std::get<LocalServer>(location), events);
    }
}

std::function<void()> Session::request(const QString& method, const Params& params, const Headers& headers, Done done,
                                       Handling handling) {
    const qint64 id = ++m_lastId;
    // The timer goes with the callback, so that an answered request leaves nothing behind.
    const std::shared_ptr<QTimer> timer(new QTimer(this), [](QTimer* spent) { spent->deleteLater(); });
    m_open[id] = {[timer, done = std::move(done)](const Reply& reply) { done(reply); }, handling};
    timer->setSingleShot(true);
    timer->callOnTimeout(this, [this, id, strayBefore = m_strayLines] {
        giveUp(id);
        settle(id, "The MCP server did not answer within " + formatDuration(m_timeout) +
                       (m_strayLines > strayBefore ? ", and what it wrote is not MCP." : "."));
    });
    timer->start(m_timeout);
    send({rpcLine({{"id", id}, {"method", method}}, "params", params.toJson()), method, id, headers,
          handling == Handling::Gated});
    return whileAlive(this, [this, id] {
        giveUp(id);
        m_open.erase(id);
    });
}

void Session::subscribe(const QJsonObject& params) {
    const QString method = "subscriptions/listen";
    const qint64 id = ++m_lastId;
    send({rpcLine({{"id", id}, {"method", method}, {"params", params}}), method, id, mirroredHeaders(method, params)});
}

void Session::notify(const QString& method, const QJsonObject& params) {
    send({rpcLine({{"method", method}, {"params", params}}), method});
}

void Session::send(OutgoingMessage message) {
    if (!m_revision.isEmpty()) {
        message.headers["MCP-Protocol-Version"] = m_revision.toLatin1().simplified();
    }
    m_channel->send(message);
}

void Session::end(const QString& why) {
    if (std::exchange(m_hasEnded, true)) {
        return;
    }
    deleteLater();
    m_handlers.ended();
    while (!m_open.empty()) {
        settle(m_open.begin()->first, why);
    }
}

void Session::receive(const QByteArray& line) {
    const QByteArray abridged = withStringsAbridged(line);
    const QJsonObject outline = QJsonDocument::fromJson(abridged).object();
    const auto open = m_open.find(outline["id"].toInteger());
    const bool suffices =
        abridged.size() == line.size() ||
        (open != m_open.end() && open->second.handling == Handling::PassedOn && outline["result"].isObject());
    const QJsonObject message = suffices ? outline : QJsonDocument::fromJson(line).object();
    const QString method = message["method"].toString();
    const QJsonValue id = message["id"];
    if (m_hasEnded) {
        return;
    }
    if (!method.isEmpty() && id.isUndefined()) {
        m_handlers.notified(method, message["params"].toObject());
    } else if (method == "ping") {
        send({rpcLine({{"id", id}, {"result", QJsonObject()}})});
    } else if (!method.isEmpty()) {
        const RpcResponse refusal = rpcError(RpcCode::MethodNotFound, "The Keyturn gateway does not pass this on.");
        send({rpcLine({{"id", id}, {"error", *refusal.error}})});
    } else if (id.isDouble()) {
        settle(id.toInteger(), replyIn(message, line));
    } else if (++m_strayLines <= 10) {
        // Many servers print a banner or a log here, so a stray line fails no request.
        logLine("The MCP server wrote a line that is not MCP: " + QString::fromUtf8(line.left(200)));
    }
}

void Session::settle(qint64 id, const Reply& reply) {
    if (const auto open = m_open.extract(id)) {
        open.mapped().done(reply);
    }
}

void Session::giveUp(qint64 id) {
    if (m_open.contains(id)) {
        notify("notifications/cancelled", {{"requestId", id}});
        m_channel->abandon(id);
    }
}

} // namespace keyturn::mcp
