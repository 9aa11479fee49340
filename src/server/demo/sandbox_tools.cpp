#include "server/demo/sandbox_tools.h"

#include "core/json/canonical.h"
#include "server/demo/companies.h"
#include "server/demo/sandbox_facts.h"

#include <QRegularExpression>

namespace keyturn::server {
namespace {

Decimal decimalIn(const QJsonValue& value) {
    return Decimal::fromJson(value).value_or(Decimal());
}

QString moneyText(Decimal amount, const QString& currency) {
    return amount.withPlaces(currencyPlaces(currency).value_or(2)).value_or(amount).toString();
}

class Planner {
public:
    Planner(const ToolCall& call, const RecordLookup& lookup)
        : m_tool(call.tool), m_params(call.params), m_lookup(lookup) {}

    SandboxPlan plan() {
        static const QMap<QString, void (Planner::*)()> tools{
            {"billing.refund", &Planner::refund},
            {"billing.reverse_refund", &Planner::refund},
            {"billing.lookup_invoice", &Planner::lookUpInvoice},
            {"payment.release", &Planner::payVendor},
            {"inventory.adjust_stock", &Planner::adjustStock},
            {"inventory.restore_stock", &Planner::restoreRecords},
            {"catalog.change_prices", &Planner::changePrices},
            {"catalog.restore_prices", &Planner::restoreRecords},
            {"ads.set_budget", &Planner::setBudget},
            {"credentials.rotate_key", &Planner::rotateKey},
            {"email.send_campaign", &Planner::sendCampaign},
            {"tickets.create", &Planner::fileTicket},
            {"tickets.cancel", &Planner::fileTicket},
        };
        (this->*tools.value(m_tool, &Planner::recordCall))();
        return m_plan;
    }

private:
    QString text(const QString& name) const { return m_params[name].toString(); }

    QJsonObject record(const QString& system, const QString& id, const QJsonObject& madeUp) const {
        return m_lookup(system, id).toObject(madeUp);
    }

    void change(const QString& system, const QString& id, const QJsonObject& before, const QJsonObject& changed) {
        QJsonObject after = before;
        for (const QString& field : changed.keys()) {
            after[field] = changed[field];
        }
        m_plan.changes.push_back({system, id, before, after});
    }

    QJsonObject invoice(const QString& id, const QString& currency, Decimal atLeast) const {
        const QString paid = moneyText(std::max(Decimal(10'000), atLeast.plus(atLeast).value_or(atLeast)), currency);
        return record("billing", id,
                      {{"status", "paid"},
                       {"currency", currency},
                       {"total", paid},
                       {"paid", paid},
                       {"refunded", moneyText({}, currency)}});
    }

    void refund() {
        static const QRegularExpression invoiceId(R"(\AINV-\d+\z)");
        const QString currency = text("currency");
        const Decimal amount = decimalIn(m_params["amount"]);
        const QJsonArray ids = m_params["batch"].toArray({text("invoice_id")});
        for (const auto& entry : ids) {
            const QString id = entry.toString();
            const QJsonObject before = invoice(id, currency, amount);
            const Decimal paid = decimalIn(before["paid"]);
            const auto refunded =
                decimalIn(before["refunded"]).plus(m_tool == "billing.refund" ? amount : amount.negated());
            if (!invoiceId.match(id).hasMatch()) {
                m_plan.failure = "There is no invoice " + id + '.';
            } else if (before["currency"] != currency) {
                m_plan.failure = id + " is in " + before["currency"].toString() + '.';
            } else if (!refunded || *refunded > paid || *refunded < Decimal()) {
                m_plan.failure = QString("%1 was paid %2, of which %3 is refunded.")
                                     .arg(id, before["paid"].toString(), before["refunded"].toString());
            } else {
                change("billing", id, before,
                       {{"refunded", moneyText(*refunded, currency)}, {"status", invoiceStatus(before, *refunded)}});
            }
        }
        m_plan.impact = {{"amount", wire::encode(amount.times(Decimal(ids.size())))}, {"currency", currency}};
        m_plan.facts = invoiceFacts(text("invoice_id"), invoice(text("invoice_id"), currency, amount), m_lookup);
    }

    static QString invoiceStatus(const QJsonObject& invoice, Decimal refunded) {
        const Decimal kept = decimalIn(invoice["paid"]).plus(refunded.negated()).value_or(Decimal());
        const Decimal total = decimalIn(invoice["total"]);
        if (kept >= total) {
            return kept == total ? "paid" : "overpaid";
        }
        return kept.isPositive() ? "partly refunded" : "refunded";
    }

    void lookUpInvoice() { m_plan.otherDiff = QJsonObject{{"records", QJsonArray()}}; }

    void payVendor() {
        const QString currency = text("currency");
        const QJsonObject before =
            record("payables", text("invoice_id"),
                   {{"status", "due"}, {"paid", moneyText({}, currency)}, {"paid_to", QJsonValue()}});
        const Decimal paid = decimalIn(before["paid"]).plus(decimalIn(m_params["amount"])).value_or(Decimal());
        change("payables", text("invoice_id"), before,
               {{"status", "paid"}, {"paid", moneyText(paid, currency)}, {"paid_to", text("payee")}});
        m_plan.impact = {{"amount", m_params["amount"]}, {"currency", currency}, {"payee", text("payee")}};
        m_plan.facts = paymentFacts(text("invoice_id"), text("payee"), before, m_lookup);
    }

    void adjustStock() {
        for (const auto& entry : m_params["changes"].toArray()) {
            const QJsonValue row = entry;
            const QString sku = row["sku"].toString();
            const QJsonObject before = record(
                text("warehouse"), sku,
                {{"on_hand", 200 + madeUpNumber(sku, 200)}, {"bin", "B-" + QString::number(madeUpNumber(sku, 40))}});
            const qint64 onHand = before["on_hand"].toInteger() + row["by"].toInteger();
            if (onHand < 0) {
                m_plan.failure = "There is too little of " + sku + " on hand.";
            }
            change(text("warehouse"), sku, before, {{"on_hand", onHand}});
        }
    }

    void changePrices() {
        for (const auto& entry : m_params["changes"].toArray()) {
            const QJsonValue row = entry;
            const QString sku = row["sku"].toString();
            change(text("price_list"), sku,
                   record(text("price_list"), sku, {{"price", listPrice(sku).toString()}, {"listed", true}}),
                   {{"price", row["price"]}});
        }
        m_plan.facts = priceFacts(m_plan.changes);
    }

    void restoreRecords() {
        const QString system = m_params["warehouse"].toString(text("price_list"));
        for (const auto& entry : m_params["records"].toArray()) {
            const QJsonValue row = entry;
            change(system, row["id"].toString(), record(system, row["id"].toString(), row["before"].toObject()),
                   row["before"].toObject());
        }
    }

    void setBudget() {
        const QJsonObject before = record("ads", text("campaign"),
                                          {{"name", text("campaign")},
                                           {"daily_budget", "400.00"},
                                           {"currency", text("currency")},
                                           {"bidding", QJsonObject{{"strategy", "target_cpa"}, {"target", "18.00"}}}});
        change("ads", text("campaign"), before, {{"daily_budget", m_params["daily_budget"]}});
        const QJsonObject step{{"op", "replace"}, {"path", "/daily_budget"}, {"value", m_params["daily_budget"]}};
        m_plan.otherDiff = QJsonObject{{"document", before}, {"patch", QJsonArray{step}}};
    }

    void rotateKey() {
        const QJsonObject before = record("secrets", text("service"), {{"generation", 7}});
        const int generation = before["generation"].toInt();
        change("secrets", text("service"), before, {{"generation", generation + 1}});
        const QString unified =
            QString("--- a/%1/keys.yaml\n+++ b/%1/keys.yaml\n@@ -1,4 +1,4 @@\n service: %1\n-active: generation-%2\n"
                    "-accepted: []\n+active: generation-%3\n+accepted: [generation-%2]\n grace_hours: %4\n")
                .arg(text("service"), QString::number(generation), QString::number(generation + 1),
                     plainText(m_params["grace_hours"]));
        m_plan.otherDiff = QJsonObject{{"unified", unified}};
    }

    void sendCampaign() {
        const int recipients = 800 + madeUpNumber(text("segment"), 4000);
        const QJsonObject message{{"recipients", QString("%1 customers in %2").arg(recipients).arg(text("segment"))},
                                  {"subject", text("subject")},
                                  {"text", text("text")}};
        m_plan.changes.push_back({"email", text("segment"), QJsonValue(), message});
        m_plan.impact = {{"records", recipients}};
    }

    void fileTicket() {
        const QString id = text("reference");
        const QJsonValue before = m_lookup("tickets", id);
        if (m_tool == "tickets.create") {
            m_plan.changes.push_back(
                {"tickets", id, before,
                 QJsonObject{{"status", "open"}, {"queue", text("queue")}, {"title", text("title")}}});
        } else if (before.isObject()) {
            change("tickets", id, before.toObject(), {{"status", "cancelled"}});
        } else {
            m_plan.failure = "There is no ticket " + id + '.';
        }
    }

    /// For the tools of a user's own policy.
    void recordCall() { m_plan.changes.push_back({"sandbox", m_tool, QJsonValue(), m_params}); }

    QString m_tool;
    const QJsonObject m_params;
    const RecordLookup& m_lookup;
    SandboxPlan m_plan;
};

} // namespace

QJsonObject SandboxPlan::preview() const {
    if (failure) {
        return {{"status", "failed"}, {"detail", *failure}, {"diff", diff()}, {"facts", facts}};
    }
    return {{"status", "passed"}, {"diff", diff()}, {"impact", impact}, {"facts", facts}};
}

SandboxPlan planInSandbox(const ToolCall& call, const RecordLookup& lookup) {
    return Planner(call, lookup).plan();
}

Decimal listPrice(const QString& sku) {
    return decimalIn(QString::number(20 + madeUpNumber(sku, 60)) + ".90");
}

} // namespace keyturn::server
