#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/request/state.h"
#include "server/driver.h"
#include "support/installed_server.h"
#include "support/suite.h"

namespace keyturn::test {

class DemoTest : public QObject {
    Q_OBJECT
    Driver m_server{QByteArray(), {"--history", "40"}};

    QJsonValue everyRequest() { return m_server.get(m_server.access().executorToken, "/v1/requests").json["items"]; }

private slots:
    void showsEveryState() {
        const auto missing = [&] {
            QStringList states = allNames<State>();
            const QStringList shown = membersOf(everyRequest(), "state");
            states.removeIf([&](const QString& state) { return shown.contains(state); });
            return states;
        };
        QTRY_COMPARE_WITH_TIMEOUT(missing(), QStringList(), 60000);
        QCOMPARE(m_server.requestCount() - 40,
                 contentOf(KEYTURN_SOURCE_DIR "/resources/demo/scenario.json").count("\"call_id\""));
        QVERIFY(m_server.trail({}).filter("refused").isEmpty());
    }

    void theScriptedAgentAnswersARequestForEvidence() {
        const QJsonValue request = m_server.getAs("analyst", "/v1/requests?state=pending").json["items"][0];
        const Reviewer& analyst = m_server.reviewer("analyst");
        QCOMPARE(analyst.decide(request, "request_evidence", {{"wanted", QJsonArray{"bank_statement"}}}).status, 200);
        const QJsonValue answered = m_server.waitFor(request, "pending");
        QCOMPARE(answered["version"], 2);
        QCOMPARE(answered["binding"]["params"], request["binding"]["params"]);
        QVERIFY(membersOf(answered["card"]["evidence"]["items"], "source_type").contains("bank_statement"));
    }

    void askedForAnotherTicketTheAgentBringsOneThatIsConfirmed() {
        const QJsonValue request = m_server.getAs("analyst", "/v1/search?q=INV-10540").json["items"][0];
        QCOMPARE(
            m_server.reviewer("analyst").decide(request, "request_evidence", {{"wanted", QJsonArray{"ticket"}}}).status,
            200);
        const QJsonValue card = m_server.waitFor(request, "pending")["card"];
        QCOMPARE(membersOf(card["evidence"]["items"], "check").join(' '), "confirmed confirmed unchecked");
        QCOMPARE(membersOf(card["checks"], "result").join(' '), "passed passed passed passed passed");
    }

    void theSameFolderResumes() {
        const QStringList before = membersOf(everyRequest(), "id");
        const DemoAccess access = m_server.access();
        QCOMPARE(access.passwords.keys().join(' '), "admin admin2 analyst analyst2 auditor controller ops ops2");
        m_server.restart();
        QCOMPARE(wire::object(m_server.access()), wire::object(access));
        QCOMPARE(membersOf(everyRequest(), "id"), before);
    }

    void aSmallRefundOnAMadeUpInvoiceRunsAlone() {
        const QJsonValue request = m_server.file(refund(freshInvoice(), "19.00"));
        QCOMPARE(tierAndRule(request), "auto within_ceiling");
        QCOMPARE(membersOf(request["card"]["checks"], "name"), QStringList{"No earlier refund"});
        QCOMPARE(m_server.waitFor(request, "verified")["state"], "verified");
    }

    void theExamplesOfTheCliHaveNoFinding_data() {
        QTest::addColumn<QString>("tier");
        QTest::newRow("billing.refund") << "review";
        QTest::newRow("payment.release") << "dual";
    }

    void theExamplesOfTheCliHaveNoFinding() {
        QFETCH(const QString, tier);
        const DemoAccess& access = m_server.access();
        const QMap<QString, QString> environment{
            {"KEYTURN_URL", access.url}, {"KEYTURN_CA", access.caPath}, {"KEYTURN_TOKEN", access.agentToken}};
        const Finished example = Program("keyturn-cli", {"example", QTest::currentDataTag()}, {}, environment).finish();
        const QJsonValue request = m_server.file(parseOwnJson(example.out).toObject());
        QCOMPARE(request["tier"], tier);
        QCOMPARE(membersOf(request["card"]["checks"], "result"), QStringList{"passed"});
        QCOMPARE(membersOf(request["card"]["evidence"]["items"], "check"), QStringList{"confirmed"});
    }

    void theSandboxRunsOnlyTheApprovedDryRun() {
        Driver server(quickPolicy(), {"--empty", "--verify-only", "sandbox"});
        const QJsonValue request = server.approved(refund("INV-1", "48.00"));
        const QJsonValue binding = request["binding"];
        const QJsonObject call{
            {"tool", binding["tool"]},
            {"params", binding["params"]},
            {"grant", server.claim(request).json["grant"]},
            {"approved", QJsonObject{{"diff", request["card"]["dry_run"]["diff"]}, {"impact", binding["impact"]}}}};
        const auto execute = [&](const QJsonObject& body) {
            return server.post(server.access().connectorToken, "/sandbox/execute", body, "key-1").status;
        };
        QCOMPARE(execute(with(call, "/approved/diff/records/0/before/refunded", "5.00")), 412);
        QCOMPARE(execute(with(call, "/approved/impact/amount", "47.00")), 412);
        QCOMPARE(server.ledger().size(), 0);
        QCOMPARE(execute(call), 200);
        // The records have changed now, and a repeat still gets its answer.
        QCOMPARE(execute(call), 200);
        QCOMPARE(server.ledger().size(), 1);
    }

    void theHistoryHasFailedAndOverriddenChecks() {
        Driver server(QByteArray(), {"--empty", "--history", "200"});
        const QJsonValue tools = server.getAs("auditor", "/v1/insights").json["by_tool"];
        const QJsonValue check = tools["billing.refund"]["checks"]["The ticket names this amount"];
        QVERIFY2(check["overridden"].toInt() > 0 && check["failed"].toInt() > check["overridden"].toInt(),
                 canonicalJson(tools));
        QCOMPARE(check["unknown"], 0);
        const QString policy = contentOf(KEYTURN_SOURCE_DIR "/resources/policy/starter.toml");
        const QByteArray lines = server.postAs("auditor", "/v1/backtest", {{"policy", policy}}).body;
        const QJsonValue backtest = parseOwnJson(lines.trimmed().split('\n').last());
        QCOMPARE(backtest["without_facts"], 0);
        QVERIFY(backtest["checks"]["billing.refund: The ticket names this amount"]["failed"].toInt() > 0);
        QCOMPARE(backtest["checks"]["billing.refund: No more than was overpaid"]["unknown"], 0);
    }

    void theStarterPolicysCasesHold() {
        const QString folder = KEYTURN_SOURCE_DIR "/resources/policy/";
        const Finished tested =
            Program("keyturn-server", {"policy", "test", folder + "starter.toml", folder + "starter-cases.toml"})
                .finish();
        QVERIFY2(tested.exitCode == 0, tested.out + tested.err);
    }

    void aNewServerHasNoCheckThatItCannotMake() {
        InstalledServer server;
        server.addPerson("analyst", "finance");
        const QJsonValue request = server.file(refund("INV-1"));
        QCOMPARE(request["state"], "pending");
        QCOMPARE(request["card"]["checks"], QJsonArray());
        QCOMPARE(request["card"]["fetched_types"], QJsonArray());
    }
};

KEYTURN_SUITE(DemoTest, "demo");

} // namespace keyturn::test

#include "demo_test.moc"
