#include "desktop/checked_refunds.h"

namespace keyturn::test {

CheckedRefunds::CheckedRefunds(const QByteArray& policy) : server(policy, connector.arguments()) {
    connector.preview = [this](const FakeConnector::Call& call) {
        const QString invoice = call.body["params"]["invoice"].toString();
        const QJsonObject before{{"refunded", "0.00"}, {"status", "overpaid"}, {"total", "49.00"}};
        const QJsonObject after = with(with(before, "/refunded", call.body["params"]["amount"]), "/status", "refunded");
        const QJsonObject record{{"system", "billing"}, {"id", invoice}, {"before", before}, {"after", after}};
        return FakeConnector::Reply{.body = QJsonObject{{"status", "passed"},
                                                        {"diff", QJsonObject{{"records", QJsonArray{record}}}},
                                                        {"facts", m_facts.value(invoice)}}};
    };
    connector.evidence = [this, notFound = connector.evidence](const FakeConnector::Call& call) {
        return m_tickets.value(call.body["id"].toString(), notFound(call));
    };
}

QByteArray CheckedRefunds::policy() {
    return R"toml(format = 1
[defaults]
recall_window = "0s"
[agents]
max_open_requests = 5000
max_requests_per_second = 100000
[evidence.ticket]
connector = "sandbox"
[roles.finance]
[roles.finance_lead]
[roles.ops]

[[tools]]
name = "billing.refund"
version = "v3"
title = "Refund"
question = "Should this refund be paid?"
class = "money_out"
tier = "review"
reversible = true
reviewers = ["finance", "finance_lead"]
connector = "sandbox"
impact = { amount = "amount", currency = "currency", target = "invoice" }
headline = "Refund {params.amount} {params.currency} to {facts.customer}"
facts_title = "What billing holds"
reject_reasons = ["Already refunded.", "The customer is not owed this."]
schema = """
{ "type": "object", "additionalProperties": false,
  "required": ["invoice", "amount", "currency", "reason_code", "notify_customer"],
  "properties": {
    "invoice": {"type": "string"},
    "amount": {"type": "string", "format": "decimal(10,2)"},
    "currency": {"type": "string"},
    "reason_code": {"title": "Reason", "enum": ["DUPLICATE_CHARGE", "GOODWILL"]},
    "notify_customer": {"title": "Tell the customer", "type": "boolean"} } }
"""
show = [
    { label = "Customer", value = "facts.customer" },
    { label = "Invoice total", value = "decimal(facts.total)" },
    { label = "Paid", value = "decimal(facts.paid)" },
    { label = "Last payment", value = "timestamp(facts.paid_at)" },
    { label = "In dispute", value = "facts.disputed" },
]
bounds = [{ name = "Large refund", amount_above = { USD = "500.00" }, tier = "dual" }]
[[tools.checks]]
name = "No more than was overpaid"
require = "params.amount <= decimal(facts.paid) - decimal(facts.total)"
explain = "The refund is {params.amount}. The customer overpaid {decimal(facts.paid) - decimal(facts.total)}."
[[tools.checks]]
name = "The invoice is not in dispute"
require = "!facts.disputed"
[[tools.checks]]
name = "No earlier refund on it"
require = "decimal(facts.refunded) == 0"
)toml";
}

QJsonObject CheckedRefunds::refund(const QString& amount, const QString& customer) {
    m_lastInvoice = freshInvoice();
    lastFacts() = {{"customer", customer}, {"total", "49.00"},  {"paid", "98.00"},
                   {"refunded", "0.00"},   {"disputed", false}, {"paid_at", "2026-03-02T09:30:00Z"}};
    const QString quote = "you charged me $49.00 twice for " + m_lastInvoice;
    lastTicket().body =
        QJsonObject{{"found", true}, {"text", "Hello, I ordered on Monday and " + quote + ". Please send one back."}};
    const QJsonObject ticket{{"source_type", "ticket"},
                             {"id", "ZD" + m_lastInvoice.mid(3)},
                             {"excerpt", quote},
                             {"retrieved_at", formatInstant(systemTime() - 1min)}};
    const QJsonObject rules{{"source_type", "policy"},
                            {"id", "REFUND-RULES"},
                            {"section", "3.1"},
                            {"retrieved_at", formatInstant(systemTime() - 2h)}};
    const auto param = [](const char* name, const QJsonValue& value) {
        return QJsonObject{{"name", name}, {"value", value}};
    };
    const QJsonArray params{param("invoice", m_lastInvoice), param("amount", amount), param("currency", "USD"),
                            param("reason_code", "DUPLICATE_CHARGE"), param("notify_customer", true)};
    const QJsonObject proposed = with(proposal("billing.refund@v3", {}), "/action/params", params);
    return with(with(proposed, "/evidence/items", QJsonArray{ticket, rules}), "/risk/confidence", 0.95);
}

} // namespace keyturn::test
