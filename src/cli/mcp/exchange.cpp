#include "cli/mcp/exchange.h"

#include "cli/mcp/agent_pipe.h"

#include <QJsonDocument>

namespace keyturn::mcp {

bool Exchange::takesTasks() const {
    return era() == ProtocolStyle::Handshake ? params()["task"].isObject()
                                             : reserved("clientCapabilities")["extensions"][tasksExtension].isObject();
}

void Exchange::answer(const RpcResponse& answer) {
    if (!std::exchange(m_isOpen, false)) {
        return;
    }
    deleteLater();
    if (answer.error) {
        writeToAgent(rpcLine({{"id", m_id}, {"error", *answer.error}}));
        return;
    }
    QJsonObject added = era() == ProtocolStyle::Stateless ? statelessMembers() : QJsonObject();
    for (const QString& name : answer.result.keys()) {
        added.remove(name);
    }
    QByteArray result =
        answer.verbatim.isEmpty() ? QJsonDocument(answer.result).toJson(QJsonDocument::Compact) : answer.verbatim;
    if (!added.isEmpty()) {
        const QByteArray members = QJsonDocument(added).toJson(QJsonDocument::Compact).chopped(1);
        result.replace(0, 1, answer.result.isEmpty() ? members : members + ',');
    }
    writeToAgent(rpcLine({{"id", m_id}}, "result", result));
}

void Exchange::cancel() {
    if (std::exchange(m_isOpen, false)) {
        deleteLater();
        if (whenCancelled) {
            whenCancelled();
        }
    }
}

/// What 2026-07-28 demands of a result, and an older upstream leaves out.
QJsonObject Exchange::statelessMembers() const {
    QJsonObject members{{"resultType", "complete"},
                        {"_meta", QJsonObject{{reservedPrefix + "serverInfo", gatewayInfo()}}}};
    if (m_method.endsWith("/list") || isOneOf(m_method, "resources/read", "server/discover")) {
        members["ttlMs"] = 0;
        members["cacheScope"] = "private";
    }
    return members;
}

} // namespace keyturn::mcp
