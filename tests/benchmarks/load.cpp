#include "benchmarks/load.h"

#include "core/json/canonical.h"

#include <QRegularExpression>

namespace keyturn::test {
namespace {

Line::Reply expect(int status, Line::Reply reply) {
    if (reply.status != status) {
        qFatal("Expected %d, not %d: %s", status, reply.status, reply.body.constData());
    }
    return reply;
}

/// All of a proposal after its action: a reason of the greatest length, and five excerpts.
QByteArray laterBlocks() {
    QJsonObject blocks = with(refund("INV-1"), "/reason/summary",
                              QString("The customer paid this order twice and wants one back. ").repeated(5));
    const QJsonObject ticket =
        with(blocks["evidence"].toObject()["items"].toArray()[0], "/excerpt",
             QString("Two equal card payments for one order, and a single parcel sent. ").repeated(2));
    for (int index = 0; index < 5; ++index) {
        blocks = with(blocks, "/evidence/items/" + QString::number(index),
                      with(ticket, "/id", "T-" + QString::number(index)));
    }
    blocks.remove("action");
    return canonicalJson(blocks).mid(1);
}

} // namespace

QByteArray Load::policy() {
    // The cycle ends at `verified`, as the peer's ends with its tool, so the refund is not watched after that.
    static const QRegularExpression watching(R"(\nwatch_for = .*)");
    const QByteArray starter = QString(quickPolicy()).remove(watching).toUtf8();
    return replaced(starter, "max_open_requests = 500", "max_open_requests = 20000") +
           toolTable("shop.refund",
                     {{"class", "'money_out'"},
                      {"reviewers", "['finance']"},
                      {"impact", "{amount = 'amount', currency = 'currency', target = 'order_id', payee = 'payee'}"},
                      {"schema", R"toml('''{"type": "object", "additionalProperties": false,
        "required": ["order_id", "amount", "currency", "payee"],
        "properties": {"order_id": {"type": "string"}, "amount": {"type": "string", "format": "decimal(10,2)"},
                       "currency": {"type": "string"}, "payee": {"type": "string"}}}''')toml"}});
}

Load::Load(DemoServer& server, int payees)
    : m_access(server.access()), m_reviewer(server.reviewer("analyst")), m_payees(payees), m_laterBlocks(laterBlocks()),
      m_number(epochMs(systemTime()) * 100) {}

Load::Filed Load::file(Line& line) {
    const QByteArray invoice = nextInvoice();
    const QByteArray payee = "\"Customer " + QByteArray::number(invoice.mid(4).toLongLong() % m_payees) + '"';
    return file(
        line, "shop.refund@v1", invoice,
        {{"order_id", '"' + invoice + '"'}, {"amount", R"("480.00")"}, {"currency", R"("USD")"}, {"payee", payee}});
}

void Load::approve(Line& line, const Filed& filed) const {
    const QJsonObject request{{"id", QString(filed.id)}, {"version", 1}, {"digest", QString(filed.digest)}};
    expect(200, line.call(m_reviewer.token, filed.path("/decisions"),
                          R"({"statement":")" + m_reviewer.statement(request, "approve").toLatin1() + "\"}"));
}

void Load::cycle(Line& line) {
    const Filed filed = file(line);
    approve(line, filed);
    expect(200, line.call(m_access.executorToken, filed.path("/claim"),
                          R"({"tool":"shop.refund","params":)" + filed.params + '}'));
    const auto outcome =
        line.call(m_access.executorToken, filed.path("/outcome"), R"({"status":"succeeded","reference":"re_1"})");
    if (!expect(200, outcome).body.contains(R"("ran":true)")) {
        qFatal("It did not run: %s", outcome.body.constData());
    }
}

void Load::cycleThroughConnector(Line& line) {
    const QByteArray invoice = nextInvoice();
    const Filed filed = file(line, "billing.refund@v2", invoice,
                             {{"invoice_id", '"' + invoice + '"'},
                              {"amount", R"("48.00")"},
                              {"currency", R"("USD")"},
                              {"reason_code", R"("DUPLICATE_CHARGE")"},
                              {"notify_customer", "true"}});
    approve(line, filed);
    if (const auto last = line.call(m_access.agentToken, filed.path("?wait=50"));
        !last.body.contains(R"("state":"verified")")) {
        qFatal("It was not verified: %s", last.body.constData());
    }
}

Load::Filed Load::file(Line& line, const QByteArray& schemaRef, const QByteArray& invoice,
                       const QMap<QByteArray, QByteArray>& params) const {
    QByteArrayList listed;
    QByteArrayList named;
    for (auto param = params.begin(); param != params.end(); ++param) {
        listed << R"({"name":")" + param.key() + R"(","value":)" + param.value() + '}';
        named << '"' + param.key() + "\":" + param.value();
    }
    const auto reply = expect(201, line.call(m_access.agentToken, "/v1/requests",
                                             R"({"action":{"call_id":")" + invoice + R"(","tool":")" +
                                                 schemaRef.split('@')[0] + R"(","params_schema_ref":")" + schemaRef +
                                                 R"(","params":[)" + listed.join(',') + "]}," + m_laterBlocks));
    return {reply.text("request_id"), reply.text("digest"), '{' + named.join(',') + '}'};
}

QByteArray Load::nextInvoice() {
    return "INV-" + QByteArray::number(++m_number);
}

} // namespace keyturn::test
