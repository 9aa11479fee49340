#include "server/execution/stripe_connector.h"

#include "core/base/limits.h"
#include "core/crypto/jws.h"
#include "core/json/strict.h"
#include "server/execution/stripe_amounts.h"

#include <QRegularExpression>

namespace keyturn::server {
namespace {

const QString refundTag = "keyturn_key";

bool isStripeId(const QString& id) {
    static const QRegularExpression shape(R"(\A[a-z]{2,8}_\w{1,200}\z)");
    return shape.match(id).hasMatch();
}

QJsonObject failedPreview(const QString& detail) {
    return {{"status", "failed"}, {"detail", detail}};
}

/// A parameter that the connector does not send must not stand on the card as if it did.
std::optional<QString> paramsFault(const QJsonObject& params) {
    for (const QString& name : params.keys()) {
        if (!isOneOf(name, "charge", "amount", "currency", "reason")) {
            return "A Stripe refund has no parameter " + name + '.';
        }
    }
    return isStripeId(params["charge"].toString()) ? std::nullopt : std::optional("charge is an id such as ch_3Mmlx.");
}

QJsonObject previewOfRefund(const QJsonValue& charge, const QJsonObject& params) {
    const QString currency = charge["currency"].toString().toUpper();
    const qint64 refunded = charge["amount_refunded"].toInteger();
    const qint64 refundable = charge["amount_captured"].toInteger() - refunded;
    const auto left = stripe::fromMinorUnits(refundable, currency);
    if (!left) {
        return failedPreview("Keyturn does not refund " + currency + " through Stripe, whose unit for it is in doubt.");
    }
    if (params.contains("currency") && params["currency"].toString().toUpper() != currency) {
        return failedPreview("The charge is in " + currency + '.');
    }
    if (charge["status"] != "succeeded" || refundable <= 0) {
        return failedPreview("Nothing of this charge is captured and not yet refunded.");
    }
    const auto amount = params.contains("amount") ? Decimal::fromJson(params["amount"]) : left;
    const auto units = amount ? stripe::toMinorUnits(*amount, currency) : std::nullopt;
    if (!units || !stripe::fromMinorUnits(*units, currency)) {
        return failedPreview("The amount has more places than Stripe takes in " + currency + '.');
    }
    if (*units <= 0 || *units > refundable) {
        return failedPreview(QString("%1 %2 of this charge can still be refunded.").arg(left->toString(), currency));
    }
    const auto record = [&](qint64 more) {
        return QJsonObject{{"customer", charge["customer"]},
                           {"currency", currency},
                           {"disputed", charge["disputed"]},
                           {"refunded", wire::encode(stripe::fromMinorUnits(refunded + more, currency))},
                           {"refundable", wire::encode(stripe::fromMinorUnits(refundable - more, currency))}};
    };
    const QJsonObject change{
        {"system", "stripe"}, {"id", charge["id"]}, {"before", record(0)}, {"after", record(*units)}};
    return {{"status", "passed"},
            {"diff", QJsonObject{{"records", QJsonArray{change}}}},
            {"impact", QJsonObject{{"amount", wire::encode(stripe::fromMinorUnits(*units, currency))},
                                   {"currency", currency},
                                   {"target", charge["id"]},
                                   {"payee", charge["customer"]}}}};
}

} // namespace

// Stripe may forget a key after 24 hours.
ConnectorTraits StripeConnector::traits() const {
    return {.keyLifetime = 23h, .timeout = m_timeout};
}

Preview StripeConnector::preview(const ToolCall& call) {
    if (const auto fault = paramsFault(call.params)) {
        return readPreview(failedPreview(*fault), systemTime());
    }
    const auto charge = ask({.path = "/v1/charges/" + call.params["charge"].toString()});
    if (charge.status == 404 && charge.json["error"]["code"] == "resource_missing") {
        return readPreview(failedPreview("Stripe has no such charge."), systemTime());
    }
    if (isOneOf(charge.status, 401, 403)) {
        qWarning("Stripe does not take the key, or the key may not read charges.");
    }
    // Without the charge's own currency nothing may be sent, so any other silence holds the request.
    return charge.isSuccess() && charge.json["object"] == "charge"
               ? readPreview(previewOfRefund(charge.json, call.params), systemTime())
               : Preview::unavailable(charge.cause());
}

command::Sent StripeConnector::execute(const Execution& execution) {
    const ToolCall& call = execution.call;
    const QString& idempotencyKey = execution.idempotencyKey;
    using Answer = command::Sent::Answer;
    // The approved total, which the parameters may lack. Left out, Stripe would refund whatever is left by now.
    const Binding& binding = execution.binding;
    const Impact& impact = binding.impact;
    const auto units =
        impact.amount && impact.currency ? stripe::toMinorUnits(*impact.amount, *impact.currency) : std::nullopt;
    if (!units || paramsFault(call.params)) {
        return {Answer::Declined, std::nullopt, "The approval names no amount that Stripe takes. Nothing was sent."};
    }
    const QByteArray form = http::formOf({{"charge", call.params["charge"].toString()},
                                          {"amount", QString::number(*units)},
                                          {"reason", call.params["reason"].toString()},
                                          {"metadata[keyturn_request]", binding.requestId},
                                          {"metadata[" + refundTag + ']', idempotencyKey}});
    const auto answer = ask({.path = "/v1/refunds",
                             .idempotencyKey = idempotencyKey,
                             .rawBody = form,
                             .headers = {{"Content-Type", http::formType}}});
    if (answer.isSuccess()) {
        return {Answer::Accepted, wire::decode<QString>(answer.json["id"])};
    }
    const QJsonValue error = answer.json["error"];
    const bool nothingHappened = answer.isRefusal() && error["type"] != "idempotency_error";
    // Stripe's words on a wrong key quote a part of it.
    const QString detail =
        isOneOf(answer.status, 401, 403) ? "Stripe does not take the key." : error["message"].toString(answer.cause());
    return {nothingHappened ? Answer::Declined : Answer::None, std::nullopt, detail.left(limits::noteCharacters)};
}

command::Read StripeConnector::verify(const ToolCall& call, const QString& idempotencyKey,
                                      const std::optional<QString>& reference) {
    using Finding = command::Read::Finding;
    const QJsonValue refund = reference && isStripeId(*reference)
                                  ? ask({.path = "/v1/refunds/" + *reference}).json
                                  : findRefund(call.params["charge"].toString(), idempotencyKey);
    if (refund["object"] != "refund") {
        const bool isAbsent = reference ? refund["error"]["code"] == "resource_missing" : refund.isNull();
        return {isAbsent ? Finding::Absent : Finding::NoAnswer};
    }
    static const QMap<QString, Finding> findings{{"succeeded", Finding::Applied},
                                                 {"pending", Finding::Pending},
                                                 {"requires_action", Finding::Pending},
                                                 {"failed", Finding::Failed},
                                                 {"canceled", Finding::Failed}};
    const QString currency = refund["currency"].toString().toUpper();
    // An amount that cannot be read must count as another one, and not as none given.
    const Decimal amount = stripe::fromMinorUnits(refund["amount"].toInteger(), currency).value_or(Decimal());
    return {findings.value(refund["status"].toString(), Finding::NoAnswer),
            {{"amount", amount.toString()}, {"currency", currency}, {"target", refund["charge"].toString("?")}},
            wire::decode<QString>(refund["id"])};
}

http::Answer StripeConnector::ask(http::Outgoing call) const {
    call.timeout = call.rawBody ? m_timeout : std::min(m_timeout, longestPreview);
    // Answers keep one shape, whatever the account's own version is.
    call.headers["Stripe-Version"] = "2024-06-20";
    return http::send(m_peer, call);
}

QJsonValue StripeConnector::findRefund(const QString& charge, const QString& tag) const {
    constexpr int mostPages = 20;
    QString after;
    for (int pages = 0; pages < mostPages && isStripeId(charge); ++pages) {
        const auto page = ask({.path = "/v1/refunds?limit=100&charge=" + charge + after});
        if (!page.isSuccess() || page.json["object"] != "list") {
            break;
        }
        for (const auto& listed : page.json["data"].toArray()) {
            const QJsonValue refund = listed;
            if (refund["metadata"][refundTag] == tag) {
                return refund;
            }
            after = "&starting_after=" + QString::fromLatin1(QUrl::toPercentEncoding(refund["id"].toString()));
        }
        if (!page.json["has_more"].toBool()) {
            return QJsonValue::Null;
        }
    }
    return QJsonValue::Undefined;
}

} // namespace keyturn::server
