#include "server/connectors/http/http_connector.h"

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

Preview HttpConnector::preview(const ConnectorCall& call) {
    const auto answer = http::send(m_peer, {.path = "/preview",
                                            .body = wire::object(call),
                                            .timeout = std::min(m_traits.timeout, longestPreview),
                                            .isRead = true});
    if (!answer.isSuccess()) {
        return Preview::unavailable(answer.cause());
    }
    if (answer.exceededLimit) {
        Preview preview =
            Preview::failed("The connector's preview is too large. " + *answer.exceededLimit, systemTime());
        preview.failure = *answer.exceededLimit;
        preview.isOversized = true;
        return preview;
    }
    return readPreview(answer.json, systemTime());
}

void HttpConnector::fetchEvidence(FetchedSource& source) {
    const QJsonObject body{{"source_type", source.sourceType}, {"id", source.id}};
    const auto answer = http::send(
        m_peer,
        {.path = "/evidence", .body = body, .timeout = std::min(m_traits.timeout, longestPreview), .isRead = true});
    if (answer.isSuccess() && !answer.exceededLimit) {
        takeAnswer(source, answer.json);
    } else {
        source.failure = answer.exceededLimit.value_or(answer.cause());
    }
}

command::Sent HttpConnector::execute(const Execution& execution) {
    using Status = command::Sent::Status;
    QJsonObject body = wire::object(execution.call);
    body["grant"] = execution.grant;
    body["approved"] =
        QJsonObject{{"diff", execution.approvedDiff}, {"impact", wire::object(execution.binding.impact)}};
    const auto answer = http::send(
        m_peer,
        {.path = "/execute", .body = body, .idempotencyKey = execution.idempotencyKey, .timeout = m_traits.timeout});
    if (answer.isSuccess()) {
        return {Status::Accepted, referenceIn(answer.json)};
    }
    command::Sent sent{.detail = answer.json["detail"].toString(answer.cause()), .retryAfter = answer.retryAfter};
    if (answer.neverConnected) {
        sent.answer = Status::NotSent;
    } else if (answer.isRefusal()) {
        sent.answer = answer.status == 412 ? Status::RecordsDiffer : Status::Declined;
    }
    return sent;
}

command::Read HttpConnector::verify(const ConnectorCall& call, const QString& idempotencyKey,
                                    const std::optional<QString>& reference) {
    QJsonObject body = wire::object(call);
    body["idempotency_key"] = idempotencyKey;
    if (reference) {
        body["reference"] = *reference;
    }
    const auto answer =
        http::send(m_peer, {.path = "/verify", .body = body, .timeout = m_traits.timeout, .isRead = true});
    const auto finding = fromName<command::Read::Finding>(answer.json["state"].toString());
    const QJsonValue impact = answer.json["impact"];
    if (!answer.isSuccess() || !finding || !(impact.isObject() || impact.isNull() || impact.isUndefined())) {
        return {.failure = answer.isSuccess() ? "The answer does not follow the connector protocol." : answer.cause()};
    }
    return {*finding, impact.toObject(), referenceIn(answer.json)};
}

} // namespace keyturn::server
