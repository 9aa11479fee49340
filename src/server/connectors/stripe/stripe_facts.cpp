#include "server/connectors/stripe/stripe_facts.h"

#include "core/json/wire.h"
#include "server/connectors/stripe/stripe_amounts.h"

namespace keyturn::server::stripe {
namespace {

/// Each of Stripe's objects has its own currency. A dispute's may differ from its charge's.
QJsonValue amountOf(const QJsonValue& object, const QString& member) {
    return wire::encode(fromMinorUnits(object[member].toInteger(), object["currency"].toString().toUpper()));
}

QJsonValue creationOf(const QJsonValue& object) {
    return formatInstant(Instant(std::chrono::seconds(object["created"].toInteger())));
}

/// For refunds and for disputes, which have these members in common. Undefined unless the list is whole.
QJsonValue entriesOf(const QJsonValue& list) {
    if (!list["data"].isArray() || list["has_more"].toBool()) {
        return QJsonValue::Undefined;
    }
    QJsonArray entries;
    for (const QJsonValue entry : list["data"].toArray()) {
        entries.append(QJsonObject{{"id", entry["id"]},
                                   {"amount", amountOf(entry, "amount")},
                                   {"currency", entry["currency"].toString().toUpper()},
                                   {"status", entry["status"]},
                                   {"reason", entry["reason"]},
                                   {"created", creationOf(entry)}});
    }
    return entries;
}

} // namespace

QJsonObject factsOf(const ChargeRecords& records) {
    const QJsonValue& charge = records.charge;
    QJsonObject facts{{"charge", QJsonObject{{"id", charge["id"]},
                                             {"captured", amountOf(charge, "amount_captured")},
                                             {"refunded", amountOf(charge, "amount_refunded")},
                                             {"currency", charge["currency"].toString().toUpper()},
                                             {"description", charge["description"]},
                                             {"disputed", charge["disputed"]},
                                             {"created", creationOf(charge)}}}};
    facts.insert("refunds", entriesOf(records.refunds));
    facts.insert("disputes", entriesOf(records.disputes));
    // The name in the charge's billing details is not used: whoever pays can type any name there.
    if (const QString name = records.customer["name"].toString(); !name.isEmpty()) {
        facts["customer"] = QJsonObject{{"id", charge["customer"]}, {"name", name}};
    }
    return facts;
}

} // namespace keyturn::server::stripe
