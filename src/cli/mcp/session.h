#pragma once

#include "cli/mcp/channel.h"
#include "cli/mcp/rpc.h"
#include "core/base/time.h"

#include <map>

namespace keyturn::mcp {

/// What the upstream answered, or one sentence on why there is no answer.
using Reply = Result<RpcResponse, QString>;

enum class Handling {
    Plain,
    /// `RpcResponse::verbatim` is what is passed on, so the long strings in its `result` are cut.
    PassedOn,
    /// An approved call. It is never sent a second time.
    Gated,
};

/// JSON-RPC with the MCP server, for one run of its program or one series of HTTP requests.
class Session : public QObject {
public:
    using Done = std::function<void(const Reply&)>;
    struct Handlers {
        std::function<void(const QString& method, const QJsonObject& params)> notified;
        /// Comes before the open requests fail.
        std::function<void()> ended;
    };

    Session(QObject* parent, const ServerLocation& location, Duration timeout, Handlers handlers);

    /// The revision that later messages name over HTTP.
    void setRevision(const QString& revision) { m_revision = revision; }
    /// `done` comes once, within the timeout. The function that is returned cancels the request, and drops `done`.
    std::function<void()> request(const QString& method, const Params& params, const Headers& headers, Done done,
                                  Handling handling);
    /// A request that stays open, and whose answer is of no interest.
    void subscribe(const QJsonObject& params);
    void notify(const QString& method, const QJsonObject& params = {});
    /// Fails the open requests with this sentence, and deletes the object, which ends a local server.
    void end(const QString& why);

private:
    struct OpenRequest {
        Done done;
        Handling handling;
    };

    void send(OutgoingMessage message);
    void receive(const QByteArray& line);
    void settle(qint64 id, const Reply& reply);
    void giveUp(qint64 id);

    Duration m_timeout;
    Handlers m_handlers;
    QString m_revision;
    std::map<qint64, OpenRequest> m_open;
    qint64 m_lastId = 0;
    qint64 m_strayLines = 0;
    bool m_hasEnded = false;
    std::unique_ptr<Channel> m_channel;
};

} // namespace keyturn::mcp
