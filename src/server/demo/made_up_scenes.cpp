#include "server/demo/made_up_scenes.h"

#include <QRandomGenerator>

namespace keyturn::server {
namespace {

constexpr int knownVendors = 12;

QJsonArray paramsOf(std::initializer_list<std::pair<QString, QJsonValue>> pairs) {
    QJsonArray params;
    for (const auto& [name, value] : pairs) {
        params.append(QJsonArray{name, value});
    }
    return params;
}

QJsonObject evidenceItem(const QString& source, const QString& id, const QString& age = "6m") {
    return {{"source_type", source}, {"id", id}, {"age", age}};
}

QString amountBetween(QRandomGenerator& dice, int least, int most) {
    return QString::number(dice.bounded(least * 10, most * 10) / 10.0, 'f', 2);
}

QJsonObject refundScene(int invoice, const QString& amount, const QString& currency) {
    const bool isDuplicate = invoice % 3 != 0;
    const QString ticket = "ZD-" + QString::number(invoice + 40'000);
    QJsonObject complaint = evidenceItem("ticket", ticket);
    complaint["excerpt"] = isDuplicate ? "I was charged twice for this order" : "My order has not arrived";
    return {
        {"call_id", "call_" + QString::number(invoice)},
        {"tool", "billing.refund@v2"},
        {"task", "ticket " + ticket},
        {"reason", isDuplicate ? "The ledger shows two captures for one order." : "The carrier has lost the parcel."},
        {"params", paramsOf({{"invoice_id", "INV-" + QString::number(invoice)},
                             {"amount", amount},
                             {"currency", currency},
                             {"reason_code", isDuplicate ? "DUPLICATE_CHARGE" : "NOT_DELIVERED"},
                             {"notify_customer", true}})},
        {"evidence", QJsonArray{complaint, evidenceItem(isDuplicate ? "ledger_query" : "shipment",
                                                        "REF-" + QString::number(invoice * 7))}}};
}

QJsonObject paymentScene(int bill, int vendor, const QString& amount) {
    const QString number = QString::number(bill);
    return {{"call_id", "call_" + number + '_' + QString::number(vendor)},
            {"tool", "payment.release@v1"},
            {"task", "payment run " + QString::number(bill / 40)},
            {"reason", "The invoice matches its purchase order and the goods were received."},
            {"params", paramsOf({{"invoice_id", "BILL-" + number},
                                 {"payee", "VENDOR-" + QString::number(2000 + vendor)},
                                 {"amount", amount},
                                 {"currency", "USD"}})},
            {"evidence", QJsonArray{evidenceItem("vendor_invoice", "BILL-" + number),
                                    evidenceItem("purchase_order", "PO-" + number)}},
            {"reversible", false},
            {"systems", QJsonArray{"payables", "bank"}},
            {"rollback", "Ask the bank to recall the transfer; it may refuse."},
            {"owner", "treasury"}};
}

QJsonObject stockScene(int number, QRandomGenerator& dice) {
    const QJsonObject change{{"sku", "SKU-" + QString::number(number)}, {"by", -dice.bounded(1, 30)}};
    return {{"call_id", "call_" + QString::number(number)},
            {"tool", "inventory.adjust_stock@v1"},
            {"task", "cycle count " + QString::number(number)},
            {"reason", "The count found an article short of the book."},
            {"params", paramsOf({{"warehouse", "Store " + QString::number(number)},
                                 {"reason_code", "CYCLE_COUNT"},
                                 {"changes", QJsonArray{change}}})},
            {"evidence", QJsonArray{evidenceItem("stock_count", "count_" + QString::number(number))}},
            {"systems", QJsonArray{"inventory"}},
            {"rollback", "Restore the article's earlier level."},
            {"owner", "logistics"}};
}

QJsonArray step(const QString& who, const QString& does) {
    return {QJsonObject{{"who", who}, {"does", does}}};
}

} // namespace

QJsonArray mondayRefunds() {
    constexpr int count = 140;
    QRandomGenerator dice(count);
    QJsonArray scenes;
    for (int number = 1; number <= count; ++number) {
        QString amount = number % 16 == 0 ? amountBetween(dice, 260, 900) : amountBetween(dice, 30, 110);
        amount = QMap<int, QString>{{37, "238.00"}, {58, "1480.00"}, {121, "7200.00"}}.value(number, amount);
        const bool isYen = number % 20 == 7;
        const int invoice = 30'000 + (number == 90 ? 42 : number);
        QJsonObject scene = refundScene(invoice, isYen ? QString::number(dice.bounded(40, 110) * 100) : amount,
                                        isYen ? "JPY" : (invoice % 4 == 1 ? "EUR" : "USD"));
        scene["call_id"] = "monday_" + QString::number(number);
        scene["task"] = "support queue " + QString::number(1 + (number % 5));
        scene["expires_in"] = QString::number(120 + (number * 9)) + 'm';
        if (number % 27 == 0) {
            scene["missing"] = QJsonArray{"bank_statement"};
        }
        if (number % 33 == 0) {
            scene["evidence"] = scene["evidence"].toArray()
                                << evidenceItem("order", "ORD-" + QString::number(invoice), "5d");
        }
        scenes.append(scene);
    }
    return scenes;
}

QJsonArray paymentRun() {
    constexpr int changedOne = 7;
    QRandomGenerator dice(knownVendors);
    QJsonArray scenes;
    for (int vendor = 0; vendor < knownVendors; ++vendor) {
        const QString amount = amountBetween(dice, 900, 24'000);
        QJsonObject scene = paymentScene(8000 + vendor, vendor, amount);
        if (vendor == changedOne) {
            scene["steps"] = step("agent", "withdraw");
            scenes.append(scene);
            scene = paymentScene(8000 + vendor, 70, amount);
        }
        scene["steps"] = step("analyst2", "approve");
        scene["expires_in"] = QString::number(6 + vendor) + 'h';
        scenes.append(scene);
    }
    return scenes;
}

QJsonObject pastScene(int number, int count) {
    QRandomGenerator dice(static_cast<quint32>(number));
    const int serial = 500'000 + number;
    QJsonObject scene;
    if (number % 8 == 3 && number != count) {
        scene =
            paymentScene(serial, (number / 8) % std::max(knownVendors, count / 40), amountBetween(dice, 400, 30'000));
    } else if (number % 8 == 6) {
        scene = stockScene(serial, dice);
    } else {
        const bool isSmall = dice.bounded(3) == 0 && number != count;
        scene = refundScene(serial, isSmall ? amountBetween(dice, 4, 25) : amountBetween(dice, 30, 700),
                            dice.bounded(4) == 0 ? "EUR" : "USD");
    }
    scene["reason"] = "Generated history. " + scene["reason"].toString();
    scene["expires_in"] = "4h";
    return scene;
}

} // namespace keyturn::server
