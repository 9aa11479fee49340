#include "server/execution/http_connector.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"

namespace keyturn::server {
namespace {

std::optional<QString> referenceIn(const QJsonValue& json) {
    const QJsonValue reference = json["reference"];
    return reference.isString() || reference.isDouble()
               ? std::optional(plainText(reference).left(limits::targetCharacters))
               : std::nullopt;
}

} // namespace

Preview HttpConnector::preview(const ToolCall& call) {
    const auto answer = http::send(
        m_peer,
        {.path = "/preview", .body = wire::object(call), .timeout = std::min(m_traits.timeout, longestPreview)});
    if (answer.neverConnected) {
        return {Preview::Answer::Unreachable};
    }
    return answer.isSuccess() ? readPreview(answer.json, systemTime()) : Preview();
}

command::Sent HttpConnector::execute(const ToolCall& call, const QString& grant, const QString& idempotencyKey) {
    using Answer = command::Sent::Answer;
    QJsonObject body = wire::object(call);
    body["grant"] = grant;
    const auto answer = http::send(
        m_peer, {.path = "/execute", .body = body, .idempotencyKey = idempotencyKey, .timeout = m_traits.timeout});
    if (answer.isSuccess()) {
        return {Answer::Accepted, referenceIn(answer.json)};
    }
    return {answer.isRefusal() ? Answer::Declined : Answer::None, std::nullopt,
            answer.json["detail"].toString(answer.cause()).left(limits::noteCharacters)};
}

command::Read HttpConnector::verify(const ToolCall& call, const QString& idempotencyKey,
                                    const std::optional<QString>& reference) {
    QJsonObject body = wire::object(call);
    body["idempotency_key"] = idempotencyKey;
    if (reference) {
        body["reference"] = *reference;
    }
    const auto answer = http::send(m_peer, {.path = "/verify", .body = body, .timeout = m_traits.timeout});
    const auto finding = fromName<command::Read::Finding>(answer.json["state"].toString());
    const QJsonValue impact = answer.json["impact"];
    if (!answer.isSuccess() || !finding || !(impact.isObject() || impact.isNull() || impact.isUndefined())) {
        return {};
    }
    return {*finding, impact.toObject(), referenceIn(answer.json)};
}

} // namespace keyturn::server
