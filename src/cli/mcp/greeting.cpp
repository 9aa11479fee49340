#include "cli/mcp/greeting.h"

namespace keyturn::mcp {

RpcResponse greetingFor(const Exchange& exchange, const QJsonObject& upstreamGreeting) {
    const QJsonObject announcesChanges{{"listChanged", true}};
    QJsonObject capabilities{{"tools", announcesChanges}};
    for (const QString kind : {"resources", "prompts", "completions"}) {
        if (const QJsonValue offered = upstreamGreeting["capabilities"][kind]; offered.isObject()) {
            capabilities[kind] = offered["listChanged"] == true ? announcesChanges : QJsonObject();
        }
    }
    QJsonObject greeting;
    if (upstreamGreeting["instructions"].isString()) {
        greeting["instructions"] = upstreamGreeting["instructions"];
    }
    if (exchange.method() == "server/discover") {
        capabilities["extensions"] = QJsonObject{{tasksExtension, QJsonObject()}};
        greeting["supportedVersions"] = QJsonArray{statelessRevision, handshakeRevision};
    } else {
        // For tools, these differ from 2025-11-25 only in what they lack.
        const QString asked = exchange.params()["protocolVersion"].toString();
        const bool isOlder = isOneOf(asked, "2025-06-18", "2025-03-26", "2024-11-05");
        greeting["protocolVersion"] = isOlder ? asked : handshakeRevision;
        greeting["serverInfo"] = gatewayInfo();
        if (!isOlder) {
            const QJsonObject requests{{"tools", QJsonObject{{"call", QJsonObject()}}}};
            capabilities["tasks"] = QJsonObject{{"cancel", QJsonObject()}, {"requests", requests}};
        }
    }
    greeting["capabilities"] = capabilities;
    return {greeting};
}

std::optional<RpcResponse> revisionFault(const Exchange& exchange) {
    const QJsonValue asked = exchange.reserved("protocolVersion");
    if (exchange.era() == ProtocolStyle::Handshake &&
        !isOneOf(exchange.method(), "server/discover", "subscriptions/listen")) {
        return std::nullopt;
    }
    if (asked.isString() && asked != statelessRevision) {
        return rpcError(
            RpcCode::UnsupportedRevision, "Unsupported protocol version",
            QJsonObject{{"supported", QJsonArray{statelessRevision, handshakeRevision}}, {"requested", asked}});
    }
    if (!asked.isString() || !exchange.reserved("clientCapabilities").isObject()) {
        return rpcError(RpcCode::InvalidParams, "_meta must hold the protocol version and the client's capabilities.");
    }
    return std::nullopt;
}

} // namespace keyturn::mcp
