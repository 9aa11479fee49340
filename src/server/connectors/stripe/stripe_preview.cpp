#include "server/connectors/stripe/stripe_preview.h"

#include "server/connectors/stripe/stripe_amounts.h"

#include <QRegularExpression>

namespace keyturn::server::stripe {
namespace {

/// The connected account of a destination charge. Empty for any other charge.
QString destinationOf(const QJsonValue& charge) {
    return charge["transfer_data"]["destination"].toString();
}

bool hasApplicationFee(const QJsonValue& charge) {
    return charge["application_fee"].isString() || charge["application_fee_amount"].toInteger() > 0;
}

std::optional<QString> connectFault(const QJsonValue& charge, const QJsonObject& params) {
    const bool isDestinationCharge = !destinationOf(charge).isEmpty();
    const bool reverses = params["reverse_transfer"].toBool();
    const bool refundsFee = params["refund_application_fee"].toBool();
    if (reverses && !isDestinationCharge) {
        return "This is not a destination charge, so it has no transfer to reverse.";
    }
    if (refundsFee && !hasApplicationFee(charge)) {
        return "This charge has no application fee to refund.";
    }
    if (refundsFee && isDestinationCharge && !reverses) {
        return "Stripe refunds the application fee of a destination charge only together with reverse_transfer.";
    }
    return std::nullopt;
}

/// Whose money the refund takes under Stripe Connect, as fields of the charge. An ordinary charge has none.
QJsonObject connectFields(const QJsonValue& charge, const QJsonObject& params) {
    const QString destination = destinationOf(charge);
    QJsonObject fields;
    if (params["reverse_transfer"].toBool()) {
        const QJsonValue transferred = charge["transfer_data"]["amount"];
        const bool isPart = transferred.isDouble() && transferred.toInteger() < charge["amount_captured"].toInteger();
        fields["refund_paid_by"] = isPart ? destination + " and the platform, each by its share of the charge"
                                          : destination + ", out of its transfer";
    } else if (!destination.isEmpty()) {
        fields["refund_paid_by"] = "the platform; " + destination + " keeps its transfer";
    } else if (charge["transfer_group"].isString()) {
        fields["refund_paid_by"] =
            "the platform; no transfer of the group " + charge["transfer_group"].toString() + " is reversed";
    }
    if (hasApplicationFee(charge)) {
        fields["application_fee"] =
            params["refund_application_fee"].toBool() ? "refunded in proportion" : "kept by the platform";
    }
    return fields;
}

QJsonObject diffOfRefund(const QJsonValue& charge, const QJsonObject& params, qint64 units) {
    const QString currency = charge["currency"].toString().toUpper();
    const auto record = [&](QJsonObject fields, qint64 refunded) {
        fields["customer"] = charge["customer"];
        fields["currency"] = currency;
        fields["disputed"] = charge["disputed"];
        fields["refunded"] = wire::encode(fromMinorUnits(refunded, currency));
        fields["refundable"] = wire::encode(fromMinorUnits(charge["amount_captured"].toInteger() - refunded, currency));
        return fields;
    };
    const qint64 refunded = charge["amount_refunded"].toInteger();
    const QJsonObject change{{"system", "stripe"},
                             {"id", charge["id"]},
                             {"before", record({}, refunded)},
                             {"after", record(connectFields(charge, params), refunded + units)}};
    return {{"records", QJsonArray{change}}};
}

} // namespace

bool isId(const QString& text) {
    static const QRegularExpression shape(R"(\A[a-z]{2,8}_\w{1,200}\z)");
    return shape.match(text).hasMatch();
}

std::optional<QString> paramsFault(const QJsonObject& params) {
    for (const QString& name : params.keys()) {
        const bool isSwitch = isOneOf(name, "reverse_transfer", "refund_application_fee");
        if (isSwitch && !params[name].isBool() && !params[name].isNull()) {
            return name + " is true or false.";
        }
        if (!isSwitch && !isOneOf(name, "charge", "amount", "currency", "reason")) {
            return "A Stripe refund has no parameter " + name + '.';
        }
    }
    return isId(params["charge"].toString()) ? std::nullopt : std::optional("charge is an id such as ch_3Mmlx.");
}

std::optional<QString> disputeFault(const QJsonValue& disputes) {
    const QJsonArray listed = disputes["data"].toArray();
    if (listed.isEmpty() || disputes["has_more"].toBool()) {
        return "The charge is disputed, and Keyturn cannot read from Stripe whether it has been charged back.";
    }
    for (const QJsonValue dispute : listed) {
        // The statuses of an inquiry begin with "warning_". An inquiry takes no money, and a won dispute returned it.
        const QString status = dispute["status"].toString();
        if (!dispute["is_charge_refundable"].toBool() || !(status.startsWith("warning_") || status == "won")) {
            return "The charge is disputed or has been charged back, so a refund could pay the customer twice. The "
                   "dispute's status is " +
                   status + '.';
        }
    }
    return std::nullopt;
}

Preview previewOfRefund(const QJsonValue& charge, const QJsonObject& params, Instant now) {
    const auto failed = [now](const QString& detail) { return Preview::failed(detail, now); };
    const QString currency = charge["currency"].toString().toUpper();
    const qint64 refundable = charge["amount_captured"].toInteger() - charge["amount_refunded"].toInteger();
    const auto left = fromMinorUnits(refundable, currency);
    if (!left) {
        return failed("Keyturn does not refund " + currency + " through Stripe, whose unit for it is in doubt.");
    }
    if (params.contains("currency") && params["currency"].toString().toUpper() != currency) {
        return failed("The charge is in " + currency + '.');
    }
    if (charge["status"] != "succeeded" || refundable <= 0) {
        return failed("This charge has no captured amount left to refund.");
    }
    const auto amount = params.contains("amount") ? Decimal::fromJson(params["amount"]) : left;
    const auto units = amount ? toMinorUnits(*amount, currency) : std::nullopt;
    if (!units || !fromMinorUnits(*units, currency)) {
        return failed("The amount has more places than Stripe accepts in " + currency + '.');
    }
    if (*units <= 0 || *units > refundable) {
        return failed(QString("%1 %2 of this charge can still be refunded.").arg(left->toString(), currency));
    }
    if (const auto fault = connectFault(charge, params)) {
        return failed(*fault);
    }
    const QJsonObject impact{{"amount", wire::encode(fromMinorUnits(*units, currency))},
                             {"currency", currency},
                             {"target", charge["id"]},
                             {"payee", charge["customer"]}};
    return readPreview(
        QJsonObject{{"status", "passed"}, {"diff", diffOfRefund(charge, params, *units)}, {"impact", impact}}, now);
}

} // namespace keyturn::server::stripe
