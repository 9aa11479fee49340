#pragma once

#include "cli/mcp/rpc.h"

#include <functional>

namespace keyturn::mcp {

/// One request of the agent's. It is answered at most once, and deletes itself when answered or cancelled.
class Exchange : public QObject {
public:
    Exchange(QObject* parent, QJsonValue id, QString method, Params params)
        : QObject(parent), m_id(std::move(id)), m_method(std::move(method)), m_params(std::move(params)) {}

    const QJsonValue& id() const { return m_id; }
    const QString& method() const { return m_method; }
    const QJsonObject& params() const { return m_params.members; }
    /// For passing them on, with the arguments as the agent wrote them.
    const Params& verbatimParams() const { return m_params; }
    /// JSON text of an object.
    QByteArray argumentsText() const { return m_params.arguments.isEmpty() ? "{}" : m_params.arguments; }
    /// A member of `_meta` whose name MCP reserves.
    QJsonValue reserved(const QString& name) const { return params()["_meta"][reservedPrefix + name]; }
    ProtocolStyle era() const {
        return reserved("protocolVersion").isUndefined() ? ProtocolStyle::Handshake : ProtocolStyle::Stateless;
    }
    bool takesTasks() const;
    bool isOpen() const { return m_isOpen; }

    void answer(const RpcResponse& answer);
    void cancel();

    std::function<void()> whenCancelled;
    /// What to do when the agent's client is about to time out.
    std::function<void()> whenOverdue;

private:
    QJsonObject statelessMembers() const;

    QJsonValue m_id;
    QString m_method;
    Params m_params;
    bool m_isOpen = true;
};

} // namespace keyturn::mcp
