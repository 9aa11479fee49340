#include "core/json/canonical.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

constexpr auto absent = QJsonValue::Undefined;

QString fromNow(Duration offset) {
    return formatInstant(systemTime() + offset);
}

/// A valid refund with one value changed. Its parameters are amount, currency, invoice, notify and reason, in order.
void changedRefund(const char* name, const QString& pointer, const QJsonValue& value, const QString& fault = {}) {
    QTest::newRow(name) << with(refund(freshInvoice()), pointer, value)
                        << (fault.isEmpty() ? pointer : fault).split(' ');
}

QJsonObject batchOf(int count) {
    QJsonArray invoices;
    while (invoices.size() < count) {
        invoices.append(freshInvoice());
    }
    return {{"name", "batch"}, {"value", invoices}};
}

void addShapeRows() {
    for (const char* block : {"schema_version", "action", "reason", "evidence", "risk", "rollback", "dry_run"}) {
        changedRefund(QByteArray("no ") + block, QString('/') + block, absent);
        changedRefund(QByteArray("a number for ") + block, QString('/') + block, 2);
    }
    changedRefund("unknown block", "/approved", true);
    changedRefund("unknown field", "/risk/score", 1);
    changedRefund("dry run passed off as Keyturn's", "/dry_run/run_by", "keyturn");
    changedRefund("no evidence", "/evidence/items", QJsonArray());
    changedRefund("evidence with no id", "/evidence/items/0/id", absent, "/evidence/items/0");
    changedRefund("timestamp with no offset", "/evidence/items/0/retrieved_at", "2026-12-01T09:00:00");
    changedRefund("confidence in percent", "/risk/confidence", 86);
    changedRefund("two forms of diff", "/dry_run/diff", json("{'records': [], 'unified': ''}"));
    changedRefund("blank summary", "/reason/summary", " ");
    changedRefund("long summary", "/reason/summary", QString(281, 'x'));
    changedRefund("long plan", "/rollback/plan", QString(281, 'x'));
    changedRefund("long excerpt", "/evidence/items/0/excerpt", QString(1001, 'x'));
    changedRefund("long identifier", "/action/call_id", QString(129, 'x'));
    changedRefund("identifier on two lines", "/context/task", "a\nb");
    changedRefund("201 evidence items", "/evidence/items",
                  QJsonArray::fromVariantList(
                      QVariantList(201, QJsonValue(refund("INV-1"))["evidence"]["items"][0].toVariant())));
}

void addParameterRows() {
    changedRefund("unknown version", "/action/params_schema_ref", "billing.refund@v9");
    changedRefund("another tool's schema", "/action/params_schema_ref", "tickets.cancel@v1");
    changedRefund("the agent's own schema", "/action/params_schema", QJsonObject{{"type", "object"}});
    changedRefund("wrong declared type", "/action/params/0/type", "number");
    changedRefund("too many places", "/action/params/0/value", "480.005");
    changedRefund("decimal comma", "/action/params/0/value", "40,23");
    changedRefund("zero", "/action/params/0/value", "0.00");
    changedRefund("negative", "/action/params/0/value", -480);
    changedRefund("no such currency", "/action/params/1/value", "DOL");
    changedRefund("pattern", "/action/params/2/value", "10482");
    changedRefund("boolean as text", "/action/params/3/value", "true");
    changedRefund("outside the enum", "/action/params/4/value", "BECAUSE");
    changedRefund("missing parameter", "/action/params/4", absent, "/action/params");
    changedRefund("unknown parameter", "/action/params/5", json("{'name': 'to', 'value': 1}"),
                  "/action/params/5/value");
    changedRefund("parameter twice", "/action/params/5", json("{'name': 'amount', 'value': 1}"),
                  "/action/params/5/name");
    changedRefund("empty list", "/action/params/5", batchOf(0), "/action/params/5/value");
    changedRefund("repeated record", "/action/params/5", json("{'name': 'batch', 'value': ['INV-1', 'INV-1']}"),
                  "/action/params/5/value/1");
    QTest::newRow("half a yen") << refund(freshInvoice(), "5800.50", "JPY") << QStringList{"/action/params/0/value"};
    QTest::newRow("long payee") << payment(freshInvoice(), QString(513, 'x')) << QStringList{"/action/params/3/value"};
}

void addPolicyRows() {
    changedRefund("old evidence", "/evidence/items/0/retrieved_at", fromNow(-15 * 24h));
    changedRefund("evidence from the future", "/evidence/items/0/retrieved_at", fromNow(1h));
    changedRefund("dry run from the future", "/dry_run/ran_at", fromNow(1h));
    changedRefund("required kind missing", "/evidence/items/0/source_type", "chat", "/evidence/items");
    changedRefund("expired task", "/context/task_expires_at", fromNow(-1s));
    changedRefund("too many records, by the agent", "/risk/records_affected", 1001);
    changedRefund("too many records, by the list", "/action/params/5", batchOf(1001), "/action/params/5/value");
    changedRefund("failed preview", "/action/params/5", json("{'name': 'batch', 'value': ['nothing']}"),
                  "/action/params");
    QTest::newRow("irreversible with no owner")
        << with(payment(freshInvoice()), "/rollback/owner", absent) << QStringList{"/rollback/owner"};
}

} // namespace

class IntakeTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + "[masking]\npatterns = ['EMP-[0-9]+']\n"};

private slots:
    void anInvalidProposalReturnsAtFilingAndReachesNoReviewer_data() {
        QTest::addColumn<QJsonObject>("proposal");
        QTest::addColumn<QStringList>("pointers");
        addShapeRows();
        addParameterRows();
        addPolicyRows();
        QTest::newRow("all of the first pass at once")
            << with(with(refund("10482", "1.234"), "/reason", absent), "/risk/reversible", "yes")
            << QStringList{"/action/params/0/value", "/action/params/2/value", "/reason", "/risk/reversible"};
        const QJsonObject old = with(refund(freshInvoice()), "/evidence/items/0/retrieved_at", fromNow(-15 * 24h));
        QTest::newRow("all of the second pass at once")
            << with(with(with(old, "/risk/records_affected", 1001), "/risk/reversible", false), "/rollback/owner",
                    absent)
            << QStringList{"/evidence/items/0/retrieved_at", "/risk/records_affected", "/rollback/owner"};
    }

    void anInvalidProposalReturnsAtFilingAndReachesNoReviewer() {
        QFETCH(QJsonObject, proposal);
        const qsizetype entriesBefore = m_server.entries().size();
        const Answer answer = m_server.submit(proposal);
        QCOMPARE(answer.verdict(), "422 invalid");
        QTEST(answer.pointers(), "pointers");
        QCOMPARE(m_server.entries().size(), entriesBefore + 1);
        QCOMPARE(m_server.entries().last().toObject()["event"], "filing_refused");
        QCOMPARE(m_server.requestCount(), 0);
        QCOMPARE(m_server.getAs("analyst", "/v1/changes").json["items"], QJsonArray());
    }

    void whatIsNoProposalIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("hint");
        const QByteArray valid = canonicalJson(refund(freshInvoice()));
        const auto withAmount = [&](const QByteArray& amount) { return replaced(valid, "\"480.00\"", amount); };
        QTest::newRow("empty") << QByteArray() << "400 malformed" << "JSON";
        QTest::newRow("repeated key") << withAmount("1,\"value\":2") << "400 malformed" << "twice";
        QTest::newRow("broken Unicode") << withAmount("\"\\ud800\"") << "400 malformed" << "UTF-8";
        QTest::newRow("deep") << withAmount(QByteArray(40, '[') + QByteArray(40, ']')) << "400 malformed" << "32";
        QTest::newRow("long number") << withAmount("480.000000000000000001") << "400 malformed" << "string";
        QTest::newRow("long list") << withAmount('[' + QByteArrayList(10001, "1").join(',') + ']') << "422 invalid"
                                   << "10000";
        QTest::newRow("a list of proposals") << '[' + valid + ']' << "422 invalid" << "not a list";
        QTest::newRow("one byte over") << valid.leftJustified(4194305) << "413 too_large" << "4 MiB";
        QTest::newRow("unknown tool") << canonicalJson(callOf("shell.run")) << "403 refused" << "registered";
        QTest::newRow("refused tool") << canonicalJson(callOf("credentials.export")) << "403 refused" << "Policy";
    }

    void whatIsNoProposalIsRefusedByName() {
        QFETCH(QByteArray, body);
        QFETCH(QString, hint);
        const Answer answer = m_server.call(m_server.access().agentToken, "/v1/requests", body);
        QTEST(answer.verdict(), "verdict");
        QCOMPARE(answer.headers["content-type"], "application/problem+json");
        QCOMPARE(answer.json["status"], answer.status);
        QVERIFY2(canonicalJson(answer.json).contains(hint.toUtf8()), canonicalJson(answer.json));
        QCOMPARE(m_server.requestCount(), 0);
    }

    void anUnknownToolIsRefusedAndLogged() {
        QCOMPARE(m_server.submit(callOf("billing.refund_all")).verdict(), "403 refused");
        const QJsonValue entry = m_server.entries().last();
        QCOMPARE(entry["event"], "filing_refused");
        QCOMPARE(entry["subject"], "billing.refund_all");
    }

    void whatIsAtALimitPasses() {
        QJsonObject full = with(refund(freshInvoice()), "/reason/summary", QString("😀").repeated(280));
        full = with(full, "/evidence/items/0/excerpt", QString(1000, 'x'));
        full = with(full, "/evidence/items/0/retrieved_at", fromNow(50s));
        full = with(full, "/action/call_id", QString(128, 'x'));
        full = with(full, "/action/params/0/type", "decimal(10,2)");
        full = with(full, "/action/params_schema", m_server.getAs("analyst", "/v1/tools").json["items"][0]["schema"]);
        const QByteArray body = canonicalJson(full).leftJustified(4194304);
        QCOMPARE(m_server.call(m_server.access().agentToken, "/v1/requests", body).verdict(), "201");
    }

    void evidenceAgeGoesByItsSourceType() {
        const auto withRules = [](Duration age) {
            return with(refund(freshInvoice()), "/evidence/items/1",
                        QJsonObject{{"source_type", "policy_doc"}, {"id", "RULES"}, {"retrieved_at", fromNow(-age)}});
        };
        QCOMPARE(m_server.submit(withRules(89 * 24h)).verdict(), "201");
        QCOMPARE(m_server.submit(withRules(91 * 24h)).pointers(), QStringList{"/evidence/items/1/retrieved_at"});
    }

    void freeTextIsMaskedBeforeHashingAndParametersNever() {
        const QString text = "4242 4242 4242 4242, EMP-77, password=hunter22";
        QJsonObject filed = with(payment(freshInvoice(), text), "/reason/summary", text);
        filed = with(with(filed, "/rollback/plan", text), "/evidence/items/0/excerpt", text);
        const QJsonValue request = m_server.file(filed);
        const QString hidden = "[card ending 4242], [masked], password=[masked]";
        QCOMPARE(request["card"]["reason"]["summary"], hidden);
        QCOMPARE(request["card"]["rollback"]["plan"], hidden);
        QCOMPARE(request["card"]["evidence"]["items"][0]["excerpt"], hidden);
        QCOMPARE(request["binding"]["card_sha256"], digestOf(request["card"]));
        QCOMPARE(request["binding"]["params"]["payee"], text);
    }
};

KEYTURN_SUITE(IntakeTest, "intake");

} // namespace keyturn::test

#include "intake_test.moc"
