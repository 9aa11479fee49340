#include "server/connectors/http/connector_check.h"

#include "core/crypto/digest.h"
#include "core/diff/comparison.h"
#include "core/diff/diff.h"
#include "core/json/canonical.h"
#include "core/proposal/impact.h"
#include "server/base/addresses.h"
#include "server/connectors/connector.h"

namespace keyturn::server {
namespace {

using Fault = std::optional<QString>;

Fault answerFault(const http::CallResult& answer) {
    if (answer.status == 0) {
        return answer.failure;
    }
    if (answer.status / 100 == 3) {
        return answer.cause() + " Keyturn follows no redirect: give the final address.";
    }
    if (isOneOf(answer.status, 401, 403)) {
        return answer.cause() + " It does not accept the token in KEYTURN_CONNECTOR_TOKEN.";
    }
    if (!answer.isSuccess()) {
        return answer.cause() + " Expected 200, also where the action itself would fail.";
    }
    if (answer.exceededLimit) {
        return "The answer is too large, so Keyturn would refuse the request. " + *answer.exceededLimit;
    }
    return answer.json.isObject() ? Fault()
                                  : "The body is not a JSON object, or repeats a key or holds an inexact number.";
}

Fault joined(const FieldErrors& errors) {
    QStringList lines;
    for (const FieldError& error : errors.mid(0, 5)) {
        lines << (error.pointer.isEmpty() ? QString() : error.pointer + ": ") + error.detail;
    }
    return lines.isEmpty() ? Fault() : lines.join(' ');
}

Fault previewFault(const QJsonValue& answer) {
    if (const Fault fault = joined(Schema::builtIn("preview").validate(answer))) {
        return fault;
    }
    if (answer["status"] == "failed") {
        return "It failed: " + answer["detail"].toString("no detail is given.") + " Check with a call that would pass.";
    }
    return answer["diff"].isObject() ? joined(checkDiff(answer["diff"], "/diff"))
                                     : "It has no diff, so reviewers would not see what changes.";
}

Fault impactFault(const QJsonObject& impact) {
    const auto derived = deriveImpact({}, {}, {}, impact);
    if (!derived) {
        return joined(derived.error());
    }
    const QJsonObject read = wire::object(*derived);
    for (const QString& member : impact.keys()) {
        if (!impact[member].isNull() && (!read.contains(member) || read[member].isNull())) {
            return "Keyturn cannot use its " + member +
                   ". It takes amount (a decimal), currency, target, payee, account and records.";
        }
    }
    return std::nullopt;
}

} // namespace

QList<CheckFinding> checkConnector(const http::Peer& peer, const ToolCall& call, Duration timeout) {
    if (!isSafeAddress(peer.url)) {
        return {{"address", "Expected HTTPS, or HTTP on loopback."}};
    }
    const http::Outgoing preview{
        .path = "/preview", .body = wire::object(call), .timeout = std::min(timeout, longestPreview)};
    const http::CallResult first = http::send(peer, preview);
    QList<CheckFinding> findings{{"/preview answers", answerFault(first)}};
    if (first.neverConnected) {
        return findings;
    }
    if (!findings.last().fault) {
        const QJsonValue second = http::send(peer, preview).json;
        const bool isSteady = second["status"] == first.json["status"] && second["impact"] == first.json["impact"] &&
                              isSameDiff(second["diff"], first.json["diff"]);
        const bool takesAnyone = http::send({peer.url, "wrong_" + randomHex(8), peer.authorities}, preview).isSuccess();
        findings += {{"/preview passes with a diff", previewFault(first.json)},
                     {"/preview gives a usable impact, or none", impactFault(first.json["impact"].toObject())},
                     {"/preview says the same twice",
                      isSteady ? Fault()
                               : "Its status, impact or diff changed, so every approval would go back to people. If a "
                                 "field such as updated_at always changes, list it in the tool's ignore_fields."},
                     {"a wrong token is refused",
                      takesAnyone ? Fault("It answered. Anyone who reaches it may be able to execute.") : Fault()}};
    }
    QJsonObject question = wire::object(call);
    question["idempotency_key"] = "check-" + randomHex(12);
    const http::CallResult read = http::send(peer, {.path = "/verify", .body = question, .timeout = timeout});
    findings.push_back({"/verify answers", answerFault(read)});
    if (!findings.last().fault) {
        findings.push_back({"/verify finds nothing for an unused key",
                            read.json["state"] == "absent"
                                ? Fault()
                                : "Its state is " + plainText(read.json["state"]).left(80) + ", and must be absent."});
    }
    return findings;
}

} // namespace keyturn::server
