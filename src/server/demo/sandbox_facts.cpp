#include "server/demo/sandbox_facts.h"

#include "server/demo/companies.h"
#include "server/demo/payment_team.h"

#include <QRegularExpression>

namespace keyturn::server {
namespace {

QJsonArray invoicesNamedIn(const QString& text) {
    static const QRegularExpression invoiceId(R"(\bINV-\d+\b)");
    QStringList ids;
    for (const auto& match : invoiceId.globalMatch(text)) {
        ids << match.captured();
    }
    ids.removeDuplicates();
    return QJsonArray::fromStringList(ids);
}

} // namespace

QJsonObject invoiceFacts(const QString& id, const QJsonObject& ledger, const RecordLookup& lookup) {
    const QJsonValue order = lookup("orders", id);
    const QString customer = order["customer"].toString(customerName(madeUpNumber(id, 1000)));
    QJsonObject facts{{"customer", customerNamed(customer)},
                      {"invoice", ledger},
                      {"order", QJsonObject{{"goods", order["goods"].toString(madeUpSourceWords)},
                                            {"delivery", order["delivery"].toString("no delivery on record")}}}};
    if (!order.isObject()) {
        facts["made_up"] = true;
    }
    return facts;
}

QJsonObject paymentFacts(const QString& id, const QString& payee, const QJsonObject& ledger,
                         const RecordLookup& lookup) {
    const QJsonValue bill = lookup("bills", id);
    QJsonObject facts{
        {"payee", vendorWithId(payee)},
        {"vendor", vendorWithId(bill["vendor"].toString(payee))},
        {"bill", ledger},
        {"entity", paymentTeam::billsGermany(bill["vendor"].toString(payee)) ? "Germany" : "United States"}};
    if (bill.isObject()) {
        facts["order"] = QJsonObject{{"id", bill["order"]},
                                     {"currency", bill["currency"]},
                                     {"total", bill["ordered"]},
                                     {"received", bill["received"]}};
    } else {
        facts["made_up"] = true;
    }
    return facts;
}

QJsonObject priceFacts(const QList<RecordChange>& changes) {
    static const Decimal costShare = Decimal::parse("0.6").value();
    QVariantMap costs;
    for (const RecordChange& change : changes) {
        costs[change.id] = listPrice(change.id).times(costShare).value().withPlaces(2).value().toString();
    }
    return {{"costs", QJsonObject::fromVariantMap(costs)}};
}

QString systemOfSources(const QString& sourceType) {
    return "sources/" + sourceType.toLower();
}

QJsonObject sourceInSandbox(const QString& sourceType, const QString& id, const RecordLookup& lookup) {
    const QJsonValue source = lookup(systemOfSources(sourceType), id);
    if (!source["found"].toBool(true)) {
        return {{"found", false}};
    }
    // It ends with the quote of `keyturn-cli example`, so that the example's evidence is confirmed.
    const QString text =
        source["text"].toString(madeUpSourceWords + ", because the sandbox was not told what the source says.");
    QJsonObject answer{{"found", true}, {"text", text}};
    if (source["customer"].isString()) {
        answer["facts"] = QJsonObject{{"customer", customerNamed(source["customer"].toString())},
                                      {"invoices", invoicesNamedIn(text)}};
    }
    return answer;
}

} // namespace keyturn::server
