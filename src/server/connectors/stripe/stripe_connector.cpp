#include "server/connectors/stripe/stripe_connector.h"

#include "server/connectors/stripe/stripe_amounts.h"
#include "server/connectors/stripe/stripe_facts.h"
#include "server/connectors/stripe/stripe_preview.h"

namespace keyturn::server {
namespace {

const QString refundTag = "keyturn_key";

bool isRefusedKey(const http::CallResult& answer) {
    return isOneOf(answer.status, 401, 403) && answer.json["error"]["code"] != "action_blocked";
}

bool isMissingAtStripe(const http::CallResult& answer) {
    return answer.status == 404 && answer.json["error"]["code"] == "resource_missing";
}

/// Why a read gave nothing. Stripe's own words are left out, since they quote ids and a part of a wrong key.
QString stripeReadFailure(const http::CallResult& answer, const QString& resource) {
    if (isRefusedKey(answer)) {
        return "Stripe does not accept the key, or the key may not read " + resource + '.';
    }
    return answer.isSuccess() ? "Stripe's answer about " + resource + " cannot be read." : answer.cause();
}

command::Sent::Status meaningOfStripeError(const http::CallResult& answer) {
    using Status = command::Sent::Status;
    const QJsonValue error = answer.json["error"];
    const QString shouldRetry = answer.headers.value("stripe-should-retry");
    if (answer.neverConnected) {
        return Status::NotSent;
    }
    // The account has an approval rule of its own. Stripe makes the refund by itself once someone there approves.
    if (error["code"] == "approval_required") {
        return Status::Deferred;
    }
    // Stripe does not process a request that is over a rate limit or that could not lock its charge.
    if (answer.status == 429) {
        return shouldRetry == "false" ? Status::Declined : Status::NotSent;
    }
    // The rest may come after the refund was made or passed on: 409 while an earlier send is at work, 424 from a
    // system behind Stripe, any 5xx, and an answer that is not Stripe's.
    const bool isRefusal = isOneOf(answer.status, 400, 401, 402, 403, 404) && error.isObject() &&
                           error["type"] != "idempotency_error" && error["type"] != "api_error";
    return isRefusal && shouldRetry != "true" ? Status::Declined : Status::None;
}

command::Read readOfRefund(const QJsonValue& refund) {
    using Finding = command::Read::Finding;
    static const QMap<QString, Finding> findings{{"succeeded", Finding::Applied},
                                                 {"pending", Finding::Pending},
                                                 {"requires_action", Finding::Pending},
                                                 {"failed", Finding::Failed},
                                                 {"canceled", Finding::Failed}};
    const auto finding = findings.find(refund["status"].toString());
    if (finding == findings.end()) {
        return {.failure = "The refund has a status that Keyturn does not know."};
    }
    const QString currency = refund["currency"].toString().toUpper();
    // An amount that cannot be read must count as another one, and not as none given.
    const Decimal amount = stripe::fromMinorUnits(refund["amount"].toInteger(), currency).value_or(Decimal());
    return {*finding,
            {{"amount", amount.toString()}, {"currency", currency}, {"target", refund["charge"].toString("?")}},
            wire::decode<QString>(refund["id"])};
}

} // namespace

// Stripe may forget a key after 24 hours.
ConnectorTraits StripeConnector::traits() const {
    return {.keyLifetime = 23h, .timeout = m_timeout};
}

Preview StripeConnector::preview(const ConnectorCall& call) {
    if (const auto fault = stripe::paramsFault(call.params)) {
        return Preview::failed(*fault, systemTime());
    }
    const QString id = call.params["charge"].toString();
    const auto charge = ask({.path = "/v1/charges/" + id});
    if (isMissingAtStripe(charge)) {
        return Preview::failed("Stripe has no such charge.", systemTime());
    }
    if (!charge.isSuccess() || charge.json["object"] != "charge") {
        return Preview::unavailable(stripeReadFailure(charge, "charges"));
    }
    const QJsonObject emptyList{{"data", QJsonArray()}};
    stripe::ChargeRecords records{.charge = charge.json, .refunds = emptyList, .disputes = emptyList};
    if (charge.json["disputed"].toBool()) {
        const auto disputes = ask({.path = "/v1/disputes?limit=100&charge=" + id});
        if (!disputes.isSuccess() && !disputes.isRefusal()) {
            return Preview::unavailable(disputes.cause());
        }
        if (const auto fault = stripe::disputeFault(disputes.json)) {
            return Preview::failed(*fault, systemTime());
        }
        records.disputes = disputes.json;
    }
    if (const QString customer = charge.json["customer"].toString(); stripe::isId(customer)) {
        records.customer = readForFacts("/v1/customers/" + customer);
    }
    if (charge.json["amount_refunded"].toInteger() > 0) {
        records.refunds = readForFacts("/v1/refunds?limit=100&charge=" + id);
    }
    Preview preview = stripe::previewOfRefund(charge.json, call.params, systemTime());
    preview.facts = stripe::factsOf(records);
    return preview;
}

command::Sent StripeConnector::execute(const Execution& execution) {
    using Status = command::Sent::Status;
    const QJsonObject& params = execution.call.params;
    // The approved total, which the parameters may lack. Left out, Stripe would refund whatever is left by now.
    const Impact& impact = execution.binding.impact;
    const auto units =
        impact.amount && impact.currency ? stripe::toMinorUnits(*impact.amount, *impact.currency) : std::nullopt;
    if (!units || stripe::paramsFault(params)) {
        return {Status::Declined, std::nullopt, "The approval names no amount that Stripe accepts. Nothing was sent."};
    }
    const auto ifSet = [&params](const QString& name) {
        return std::pair(name, QString(params[name].toBool() ? "true" : ""));
    };
    const QByteArray form = http::formOf({{"charge", params["charge"].toString()},
                                          {"amount", QString::number(*units)},
                                          {"reason", params["reason"].toString()},
                                          ifSet("reverse_transfer"),
                                          ifSet("refund_application_fee"),
                                          {"metadata[keyturn_request]", execution.binding.requestId},
                                          {"metadata[" + refundTag + ']', execution.idempotencyKey}});
    const auto answer = ask({.path = "/v1/refunds",
                             .idempotencyKey = execution.idempotencyKey,
                             .rawBody = form,
                             .headers = {{"Content-Type", http::formType}}});
    if (answer.isSuccess() && answer.json["object"] == "refund") {
        return {Status::Accepted, wire::decode<QString>(answer.json["id"])};
    }
    const Status meaning = meaningOfStripeError(answer);
    // Stripe's words on a wrong key quote a part of it.
    const bool hidesMessage = isRefusedKey(answer) && meaning != Status::Deferred;
    return {.answer = meaning,
            .detail = hidesMessage ? "Stripe does not accept the key, or the key may not write refunds."
                                   : answer.json["error"]["message"].toString(answer.cause()),
            .mayRetry = answer.headers.value("stripe-should-retry") != "false",
            .retryAfter = answer.retryAfter};
}

command::Read StripeConnector::verify(const ConnectorCall& call, const QString& idempotencyKey,
                                      const std::optional<QString>& reference) {
    if (!reference || !stripe::isId(*reference)) {
        return findRefund(call.params["charge"].toString(), idempotencyKey);
    }
    const auto refund = ask({.path = "/v1/refunds/" + *reference});
    if (isMissingAtStripe(refund)) {
        return {command::Read::Finding::Absent};
    }
    if (!refund.isSuccess() || refund.json["object"] != "refund") {
        return {.failure = stripeReadFailure(refund, "refunds")};
    }
    return readOfRefund(refund.json);
}

http::CallResult StripeConnector::ask(http::Outgoing call, Duration longestRead) const {
    call.timeout = call.rawBody ? m_timeout : std::min(m_timeout, longestRead);
    // Answers keep one shape, whatever the account's own version is.
    call.headers["Stripe-Version"] = "2024-06-20";
    return http::send(m_peer, call);
}

QJsonValue StripeConnector::readForFacts(const QString& path) const {
    const auto answer = ask({.path = path}, 3s);
    return answer.isSuccess() ? answer.json : QJsonValue();
}

command::Read StripeConnector::findRefund(const QString& charge, const QString& tag) const {
    constexpr int mostPages = 20;
    if (!stripe::isId(charge)) {
        return {.failure = "The request names no charge."};
    }
    QString after;
    for (int pages = 0; pages < mostPages; ++pages) {
        const auto page = ask({.path = "/v1/refunds?limit=100&charge=" + charge + after});
        if (!page.isSuccess() || page.json["object"] != "list") {
            return {.failure = stripeReadFailure(page, "refunds")};
        }
        for (const auto& listed : page.json["data"].toArray()) {
            const QJsonValue refund = listed;
            if (refund["metadata"][refundTag] == tag) {
                return readOfRefund(refund);
            }
            after = "&starting_after=" + QString::fromLatin1(QUrl::toPercentEncoding(refund["id"].toString()));
        }
        if (!page.json["has_more"].toBool()) {
            return {command::Read::Finding::Absent};
        }
    }
    return {.failure = "The charge has too many refunds to look through."};
}

} // namespace keyturn::server
