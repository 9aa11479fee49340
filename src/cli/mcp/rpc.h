#pragma once

#include "core/base/problem.h"

#include <QJsonArray>
#include <QPointer>

/// The words and shapes of MCP over JSON-RPC that both sides of the gateway share.
namespace keyturn::mcp {

/// 2025-11-25 and earlier open with `initialize`. From 2026-07-28 on, each request says who sends it.
enum class ProtocolStyle { Handshake, Stateless };

inline const QString handshakeRevision = "2025-11-25";
inline const QString statelessRevision = "2026-07-28";
inline const QString reservedPrefix = "io.modelcontextprotocol/";
inline const QString tasksExtension = "io.modelcontextprotocol/tasks";

enum class RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    MissingCapability = -32021,
    UnsupportedRevision = -32022,
};

/// The `params` of a request.
struct Params {
    QJsonObject members;
    /// The member `arguments` as JSON text, if that is an object. Parsing reorders keys and rounds numbers.
    QByteArray arguments = {};

    /// `members` are the parsed `params` of the request in `line`.
    static Params of(const QJsonObject& members, const QByteArray& line);
    QByteArray toJson() const;
};

/// A response without its envelope.
struct RpcResponse {
    QJsonObject result;
    std::optional<QJsonObject> error;
    /// `result` as the upstream wrote it, where it is passed on untouched. Parsing reorders keys and rounds numbers.
    QByteArray verbatim;

    bool isSuccess() const { return !error && !result["isError"].toBool(); }
    /// What a model would read in it.
    QString text() const;
};

RpcResponse rpcError(RpcCode code, const QString& message, const QJsonValue& data = QJsonValue::Undefined);
/// Unlike a protocol error, this reaches the model.
RpcResponse toolError(const QString& text);
QJsonObject textBlock(const QString& text);
QJsonObject gatewayInfo();
/// An entry of `tools/list`, with this before its name.
QJsonObject withPrefix(QJsonObject tool, const QString& prefix);

QByteArray rpcLine(QJsonObject message);
/// With one more member, which is already JSON text.
QByteArray rpcLine(QJsonObject message, QByteArrayView name, const QByteArray& json);

/// The detail, then one line for each field at fault.
QString describeProblem(const Problem& problem);
/// Standard output belongs to the protocol.
void logLine(const QString& text);

/// Cuts a stream into lines, and never holds more than one line of the largest size.
class LineReader {
public:
    static constexpr qsizetype limitMebibytes = 32;

    /// The lines that these bytes complete, without the blank ones. None stands for a line past the limit.
    QList<std::optional<QByteArray>> take(const QByteArray& bytes);

private:
    QByteArray m_partial;
    bool m_isSkipping = false;
};

/// The callback, made to do nothing once `owner` is gone.
template <class Callback>
auto whileAlive(const QObject* owner, Callback callback) {
    return [guard = QPointer<const QObject>(owner), callback = std::move(callback)](const auto&... arguments) {
        if (guard) {
            callback(arguments...);
        }
    };
}

} // namespace keyturn::mcp
