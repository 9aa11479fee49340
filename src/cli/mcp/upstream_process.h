#pragma once

#include "cli/mcp/rpc.h"
#include "core/base/time.h"

#include <QProcess>

#include <functional>
#include <map>

namespace keyturn::mcp {

/// What the upstream answered, or one sentence on why there is no answer.
using Reply = Result<RpcResponse, QString>;

/// An abridged `RpcResponse::result` has its long strings cut. It is enough where `verbatim` is what is passed on.
enum class Parse { Whole, Abridged };

/// One run of the MCP server's program, spoken to in JSON-RPC.
class UpstreamProcess : public QObject {
public:
    using Done = std::function<void(const Reply&)>;
    struct Handlers {
        std::function<void(const QString& method, const QJsonObject& params)> notified;
        /// Comes before the open requests fail.
        std::function<void()> ended;
    };

    UpstreamProcess(QObject* parent, const QStringList& command, const QProcessEnvironment& environment,
                    Duration timeout, Handlers handlers);
    ~UpstreamProcess() override;
    Q_DISABLE_COPY_MOVE(UpstreamProcess)

    /// `done` comes once, within the timeout. The function that is returned cancels the request, and drops `done`.
    std::function<void()> request(const QString& method, const Params& params, Done done, Parse parse);
    /// A request that stays open, and whose answer is of no interest.
    void subscribe(const QJsonObject& params);
    void notify(const QString& method, const QJsonObject& params = {});
    /// Fails the open requests with this sentence, and deletes the object, which ends the program.
    void end(const QString& why);

private:
    struct OpenRequest {
        Done done;
        Parse parse;
    };

    void receive(const QByteArray& line);
    void settle(qint64 id, const Reply& reply);
    void giveUp(qint64 id);

    Duration m_timeout;
    Handlers m_handlers;
    QProcess m_process;
    LineReader m_lines;
    std::map<qint64, OpenRequest> m_open;
    qint64 m_lastId = 0;
    qint64 m_strayLines = 0;
    bool m_hasEnded = false;
};

} // namespace keyturn::mcp
