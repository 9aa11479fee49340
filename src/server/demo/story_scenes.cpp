#include "server/demo/story_scenes.h"

#include "core/json/strict.h"
#include "core/money/currency.h"
#include "server/base/private_file.h"
#include "server/demo/companies.h"
#include "server/demo/payment_team.h"
#include "server/demo/sandbox_tools.h"

#include <QLocale>

namespace keyturn::server {
namespace {

using Placeholders = QMap<QString, QString>;

/// Fills in every string, also inside objects.
QJsonValue filledIn(const QJsonValue& value, const Placeholders& placeholders) {
    if (value.isObject()) {
        QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            *member = filledIn(*member, placeholders);
        }
        return members;
    }
    QString text = value.toString();
    for (auto entry = placeholders.begin(); entry != placeholders.end() && text.contains('{'); ++entry) {
        text.replace('{' + entry.key() + '}', entry.value());
    }
    return value.isString() ? text : value;
}

QJsonArray paramsOf(std::initializer_list<std::pair<QString, QJsonValue>> pairs) {
    QJsonArray params;
    for (const auto& [name, value] : pairs) {
        if (!value.isUndefined()) {
            params.append(QJsonArray{name, value});
        }
    }
    return params;
}

/// With no text, its source is missing.
QJsonObject evidenceItem(const QString& sourceType, const QString& id, const QJsonValue& quote,
                         const QJsonValue& text) {
    return {{"source_type", sourceType}, {"id", id},     {"age", "6m"},
            {"excerpt", quote},          {"text", text}, {"found", text.isString()}};
}

QJsonObject recordOf(const QString& system, const QString& id, const QJsonObject& content) {
    return {{"system", system}, {"id", id}, {"before", content}};
}

QString ledgerAmount(double amount, const QString& currency) {
    return QString::number(amount, 'f', currencyPlaces(currency).value_or(2));
}

/// As a customer or a vendor would write it.
QString writtenAmount(double amount, const QString& currency) {
    if (currency == "EUR") {
        return QLocale(QLocale::German).toString(amount, 'f', 2) + " €";
    }
    const QLocale english(QLocale::English);
    return currency == "JPY" ? english.toString(amount, 'f', 0) + " yen" : '$' + english.toString(amount, 'f', 2);
}

struct Invoice {
    QString id;
    QString currency;
    double total = 0;
    double overpaid = 0;
    double refunded = 0;

    QJsonObject record() const {
        return recordOf("billing", id,
                        {{"status", overpaid > refunded ? "overpaid" : "paid"},
                         {"currency", currency},
                         {"total", ledgerAmount(total, currency)},
                         {"paid", ledgerAmount(total + overpaid, currency)},
                         {"refunded", ledgerAmount(refunded, currency)}});
    }
};

QString ticketText(const QJsonValue& story, int number) {
    static const QJsonValue phrases = demoStories("refunds");
    const auto oneOf = [number](const QJsonArray& list) { return list[number % list.size()].toString(); };
    return oneOf(phrases["openings"].toArray()) + story["ticket"].toString() + oneOf(phrases["closings"].toArray());
}

} // namespace

QJsonValue demoStories(const QString& name) {
    return parseOwnJson(readFile(":/demo/" + name + ".json"));
}

QJsonObject refundScene(const QJsonValue& story, int invoiceNumber, double owed, const QString& currency) {
    owed = story["owed"].toDouble(owed);
    const bool isPaidTwice = story["reason_code"] == "DUPLICATE_CHARGE" && !story["is_paid_once"].toBool();
    const Invoice invoice{"INV-" + QString::number(invoiceNumber), story["currency"].toString(currency),
                          owed * story["parts"].toInt(1), isPaidTwice ? owed : 0,
                          story["is_refunded"].toBool() ? owed : 0};
    const Invoice other{"INV-" + QString::number(invoiceNumber - 3000), invoice.currency, invoice.total};
    const double asked = story["asks_for_total"].toBool() ? invoice.total : story["asked"].toDouble(owed);
    const QString customer = customerName(invoiceNumber);
    const QString goods = goodsName(invoiceNumber / 2);
    const Placeholders placeholders{{"invoice", invoice.id},
                                    {"other_invoice", other.id},
                                    {"customer", customer},
                                    {"goods", goods},
                                    {"owed", ledgerAmount(owed, invoice.currency)},
                                    {"sum", writtenAmount(owed, invoice.currency)},
                                    {"total", writtenAmount(invoice.total, invoice.currency)}};
    const auto orderOf = [&](const Invoice& billed, const QJsonValue& delivery) {
        return recordOf("orders", billed.id, {{"customer", customer}, {"goods", goods}, {"delivery", delivery}});
    };
    QJsonArray records{invoice.record(), orderOf(invoice, story["delivery"])};
    if (story["other_delivery"].isString()) {
        records << other.record() << orderOf(other, story["other_delivery"]);
    }
    const QString ticketId = "ZD-" + QString::number(invoiceNumber + 40'000);
    QJsonObject ticket = evidenceItem(
        "ticket", ticketId, filledIn(story["quote"], placeholders),
        story["ticket"].isString() ? filledIn(ticketText(story, invoiceNumber), placeholders) : QJsonValue());
    ticket["customer"] = story["ticket_from"].toString(customer);
    return {{"call_id", "call_" + QString::number(invoiceNumber)},
            {"tool", "billing.refund@v2"},
            {"task", "ticket " + ticketId},
            {"reason", story["reason"]},
            {"params", paramsOf({{"invoice_id", invoice.id},
                                 {"amount", ledgerAmount(asked, invoice.currency)},
                                 {"currency", invoice.currency},
                                 {"reason_code", story["reason_code"]},
                                 {"notify_customer", true}})},
            {"evidence", QJsonArray{ticket}},
            {"records", records},
            {"mistake", filledIn(story["mistake"], placeholders)}};
}

QJsonObject paymentScene(const QJsonValue& story, int billNumber, const QJsonObject& vendor, double amount) {
    static const QJsonValue usual = demoStories("payments");
    const QString currency = paymentTeam::billsGermany(vendor["id"].toString()) ? "EUR" : "USD";
    const QString number = QString::number(billNumber);
    const QString bill = "BILL-" + number;
    const Placeholders placeholders{{"vendor", vendor["name"].toString()},
                                    {"bill", bill},
                                    {"order", "PO-" + number},
                                    {"goods", vendor["goods"].toString("Supplies")},
                                    {"account", vendor["account"].toString("our usual account")},
                                    {"sum", writtenAmount(amount, currency)}};
    const auto share = [&](const QJsonValue& percent) {
        return ledgerAmount(amount * percent.toInt(100) / 100, currency);
    };
    QJsonArray records{recordOf("bills", bill,
                                {{"vendor", vendor["id"]},
                                 {"order", placeholders["order"]},
                                 {"currency", currency},
                                 {"ordered", share(story["ordered_percent"])},
                                 {"received", share(story["received_percent"])}})};
    if (story["is_paid"].toBool()) {
        records << recordOf("payables", bill,
                            {{"status", "paid"}, {"paid", ledgerAmount(amount, currency)}, {"paid_to", vendor["id"]}});
    }
    QJsonArray evidence{evidenceItem("vendor_invoice", bill, filledIn(usual["quote"], placeholders),
                                     filledIn(usual["invoice"].toString() + story["terms"].toString(), placeholders))};
    if (story["email"].isString()) {
        evidence.prepend(evidenceItem("email", "MSG-" + number, story["email_quote"], story["email"]));
    }
    return {{"call_id", "call_" + number},
            {"tool", "payment.release@v1"},
            {"task", "payment run " + QString::number(billNumber / 40)},
            {"reason", story["reason"].toString(usual["reason"].toString())},
            {"params", paramsOf({{"invoice_id", bill},
                                 {"payee", vendor["id"]},
                                 {"account", story["pays_to"].isString() ? story["pays_to"] : vendor["account"]},
                                 {"amount", ledgerAmount(amount, currency)},
                                 {"currency", currency}})},
            {"evidence", evidence},
            {"records", records},
            {"reversible", false},
            {"systems", QJsonArray{"payables", "bank"}},
            {"rollback", "Ask the bank to recall the transfer; it may refuse."},
            {"owner", "treasury"},
            {"mistake", filledIn(story["mistake"], placeholders)}};
}

QJsonObject priceScene(const QJsonValue& story, int rowsBefore) {
    const QString number = QString::number(6000 + rowsBefore);
    const QJsonObject changes{{"generate", "prices"},
                              {"rows_before", rowsBefore},
                              {"count", story["count"]},
                              {"by", story["by"]},
                              {"mistyped_row", story["mistyped_row"]}};
    QJsonArray records;
    if (story["discontinued_row"].isDouble()) {
        const QString sku = skuOfRow(rowsBefore + story["discontinued_row"].toInt());
        records << recordOf(story["list"].toString(), sku, {{"price", listPrice(sku).toString()}, {"listed", false}});
    }
    return {{"call_id", "prices_" + number},
            {"tool", "catalog.change_prices@v1"},
            {"task", "e-mail MSG-" + number},
            {"reason", story["reason"]},
            {"params", paramsOf({{"price_list", story["list"]}, {"changes", changes}})},
            {"evidence", QJsonArray{evidenceItem("email", "MSG-" + number, story["quote"], story["email"])}},
            {"records", records},
            {"systems", QJsonArray{"catalog"}},
            {"rollback", "Restore each article's earlier price."},
            {"owner", "merchandising"},
            {"mistake", story["mistake"]}};
}

QJsonObject stockScene(int number, int shortBy) {
    const QJsonObject change{{"sku", "SKU-" + QString::number(number)}, {"by", -shortBy}};
    const QJsonObject count{{"source_type", "stock_count"}, {"id", "count_" + QString::number(number)}, {"age", "6m"}};
    return {{"call_id", "call_" + QString::number(number)},
            {"tool", "inventory.adjust_stock@v1"},
            {"task", "cycle count " + QString::number(number)},
            {"reason", "The count found an article short of the book."},
            {"params", paramsOf({{"warehouse", "Store " + QString::number(number)},
                                 {"reason_code", "CYCLE_COUNT"},
                                 {"changes", QJsonArray{change}}})},
            {"evidence", QJsonArray{count}},
            {"systems", QJsonArray{"inventory"}},
            {"rollback", "Restore the article's earlier level."},
            {"owner", "logistics"}};
}

QString skuOfRow(int row) {
    return "SKU-" + QString::number(10'000 + row);
}

} // namespace keyturn::server
