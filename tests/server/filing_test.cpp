#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace keyturn::test {
namespace {

/// Qt's compact form equals RFC 8785 for ASCII keys and ordinary numbers, and shares no code with Keyturn's.
QString independentDigest(const QJsonValue& object) {
    const QByteArray text = QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

} // namespace

class FilingTest : public QObject {
    Q_OBJECT
    const QByteArray m_policy = quickPolicy() + toolTable("brief", {{"decide_within", "'1s'"}});
    Driver m_server{m_policy};

private slots:
    void aRequestHasTheDocumentedShapeAndDigests() {
        const QJsonObject context{{"task", "ticket 7"}, {"on_behalf_of", "customer-9"}};
        const Answer answer = m_server.submit(with(refund("INV-1", 480, "usd"), "/context", context));
        QCOMPARE(answer.verdict(), "201");
        const QJsonValue request = answer.json;
        const QJsonValue binding = request["binding"];
        const QJsonObject expected =
            json("{'state': 'pending', 'version': 1, 'tier': 'review', 'high_impact': false, 'approvals_needed': 1,"
                 "'approvals': [], 'not_before': null, 'execute_by': null, 'related': [], 'decisions': []}")
                .toObject();
        for (const QString& member : expected.keys()) {
            QCOMPARE(request[member], expected[member]);
        }
        QCOMPARE(
            binding.toObject().keys().join(' '),
            "agent author card_sha256 expires_at impact on_behalf_of params params_schema_ref params_schema_sha256 "
            "policy_sha256 request_id task tenant tier tool version");
        QCOMPARE(binding["impact"],
                 json("{'amount': '480.00', 'currency': 'USD', 'target': 'INV-1', 'payee': null, 'records': null}"));
        QCOMPARE(binding["params"]["amount"], "480.00");
        QCOMPARE(binding["params"]["currency"], "USD");
        QCOMPARE(binding["request_id"], request["id"]);
        QCOMPARE(binding["task"], context["task"]);
        QCOMPARE(binding["on_behalf_of"], context["on_behalf_of"]);
        QCOMPARE(request["digest"], independentDigest(binding));
        QCOMPARE(binding["card_sha256"], independentDigest(request["card"]));
        QCOMPARE(binding["params_schema_sha256"], independentDigest(request["card"]["params_schema"]));
        QCOMPARE(binding["policy_sha256"].toString(),
                 QCryptographicHash::hash(m_policy, QCryptographicHash::Sha256).toHex());
        QCOMPARE(request["card"]["question"], "Should this refund be paid?");
        QCOMPARE(request["card"]["dry_run"]["run_by"], "keyturn");
        QCOMPARE(request["outcome"]["ran"], false);

        QCOMPARE(m_server.reviewer("analyst").approve(request).status, 200);
        const QJsonValue done = m_server.waitFor(request, "verified");
        QCOMPARE(done["binding"], binding);
        QCOMPARE(done["card"], request["card"]);
    }

    void withNoKeyARepeatIsTheSameTaskCallToolAndParameters_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<bool>("isRepeat");
        QTest::newRow("reworded") << "/reason/summary" << QJsonValue("Twice.") << true;
        QTest::newRow("amount respelled") << "/action/params/0/value" << QJsonValue(480) << true;
        QTest::newRow("another amount") << "/action/params/0/value" << QJsonValue(481) << false;
        QTest::newRow("another call id") << "/action/call_id" << QJsonValue("call_2") << false;
        QTest::newRow("another task") << "/context/task" << QJsonValue("other") << false;
    }

    void withNoKeyARepeatIsTheSameTaskCallToolAndParameters() {
        QFETCH(QString, pointer);
        QFETCH(QJsonValue, value);
        QFETCH(bool, isRepeat);
        const QJsonObject first = refund(freshInvoice());
        const QJsonValue filed = m_server.file(first);
        const Answer again = m_server.submit(with(first, pointer, value));
        QCOMPARE(again.status, isRepeat ? 200 : 201);
        QCOMPARE(again.json["id"] == filed["id"], isRepeat);
    }

    void aRepeatFindsTheRequestInAnyStateByItsFirstParameters() {
        const QJsonObject first = refund(freshInvoice());
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue edited = analyst.edit(m_server.file(first), {{"amount", "48.00"}}).json;
        QCOMPARE(analyst.decide(edited, "reject", {{"note", "No."}}).status, 200);
        const Answer again = m_server.submit(first);
        QCOMPARE(again.status, 200);
        QCOMPARE(again.json["id"], edited["id"]);
        QCOMPARE(again.json["state"], "rejected");
    }

    void aKeyNamesOneCall() {
        const QJsonObject first = refund(freshInvoice());
        const Answer filed = m_server.submit(first, "key-1");
        QCOMPARE(filed.status, 201);
        const Answer again = m_server.submit(first, "key-1");
        QCOMPARE(again.status, 200);
        QCOMPARE(again.json["id"], filed.json["id"]);
        QCOMPARE(m_server.submit(with(first, "/action/params/0/value", 1), "key-1").verdict(), "422 key_reused");
        QCOMPARE(m_server.submit(first, "key-2").status, 201);
    }

    void pastTheTimeToDecideOnlyAKeyRepeats() {
        const QJsonObject first = callOf("brief");
        QCOMPARE(m_server.waitFor(m_server.submit(first, "key-3").json, "expired")["state"], "expired");
        QCOMPARE(m_server.submit(first, "key-3").json["state"], "expired");
        QCOMPARE(m_server.submit(first).status, 201);
    }

    void validatingFilesNothing() {
        const qint64 before = m_server.requestCount();
        const QString token = m_server.access().agentToken;
        const Answer valid = m_server.post(token, "/v1/requests?validate=1", refund(freshInvoice(), "5.00"));
        QCOMPARE(valid.status, 200);
        QCOMPARE(valid.json["tier"], "auto");
        QCOMPARE(m_server.post(token, "/v1/requests?validate=1", refund("x")).verdict(), "422 invalid");
        QCOMPARE(m_server.requestCount(), before);
    }

    void anAgentWithdrawsWhatHasNotStarted() {
        const QJsonValue pending = m_server.file(refund(freshInvoice()));
        QCOMPARE(m_server.withdraw(pending).json["state"], "withdrawn");
        QCOMPARE(m_server.withdraw(pending).status, 200);
        QCOMPARE(m_server.trail(pending), (QStringList{"filed pending", "state_changed withdrawn"}));
        QCOMPARE(m_server.reviewer("analyst").approve(pending).verdict(), "409 wrong_state");

        const QJsonValue unclaimed = m_server.approved(
            proposal("deploy.set_config@v1", {{"service", "a"}, {"setting", "b"}, {"value", 1}}), {"ops"});
        QCOMPARE(m_server.withdraw(unclaimed).json["state"], "withdrawn");
        QCOMPARE(m_server.claim(unclaimed).verdict(), "409 wrong_state");

        const QJsonValue done = m_server.waitFor(m_server.approved(refund(freshInvoice())), "verified");
        QCOMPARE(m_server.withdraw(done).verdict(), "409 wrong_state");
    }

    void anAgentAnswersARequestForEvidenceWithANewVersion() {
        const QJsonObject first = with(refund(freshInvoice()), "/context/task", "t");
        const QJsonValue filed = m_server.file(first);
        const Answer asked =
            m_server.reviewer("analyst").decide(filed, "request_evidence", {{"wanted", QJsonArray{"bank"}}});
        QCOMPARE(asked.json["state"], "needs_evidence");
        QCOMPARE(asked.json["outcome"]["wanted"], QJsonArray{"bank"});

        const QJsonObject better = with(first, "/evidence/items/0/id", "bank");
        QCOMPARE(m_server.revise(filed, first).verdict(), "422 invalid");
        QCOMPARE(m_server.revise(filed, with(better, "/context/task", "u")).pointers(),
                 QStringList{"/proposal/context"});
        QCOMPARE(m_server.revise(filed, payment("INV-1")).pointers(), QStringList{"/proposal/action/tool"});
        const Answer revised = m_server.revise(filed, better);
        QCOMPARE(revised.status, 201);
        QCOMPARE(revised.json["state"], "pending");
        QCOMPARE(revised.json["version"], 2);
        QCOMPARE(revised.json["binding"]["expires_at"], filed["binding"]["expires_at"]);
        QCOMPARE(m_server.revise(filed, first).verdict(), "409 stale_version");

        QCOMPARE(m_server.reviewer("analyst").approve(revised.json).status, 200);
        QCOMPARE(m_server.revise(revised.json, first).verdict(), "409 wrong_state");
    }

    void anAgentHasACapOnOpenRequests() {
        Driver server(replaced(quickPolicy(), "max_open_requests = 500", "max_open_requests = 1"));
        const QJsonObject first = refund("INV-1");
        const QJsonValue filed = server.file(first);
        QCOMPARE(server.submit(refund("INV-2")).verdict(), "429 too_many_open");
        QCOMPARE(server.submit(first).status, 200);
        server.withdraw(filed);
        QCOMPARE(server.submit(refund("INV-2")).status, 201);

        server.restart(replaced(quickPolicy(), "max_requests_per_second = 100000", "max_requests_per_second = 1"));
        Answer answer;
        KEYTURN_EVENTUALLY((answer = server.submit(first)).status != 200);
        QCOMPARE(answer.verdict(), "429 rate_limited");
        QCOMPARE(answer.headers["retry-after"], "1");
        KEYTURN_EVENTUALLY(server.submit(first).status == 200);
    }
};

KEYTURN_SUITE(FilingTest, "filing");

} // namespace keyturn::test

#include "filing_test.moc"
