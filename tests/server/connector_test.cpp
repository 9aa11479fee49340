#include "server/driver.h"
#include "server/store/columns.h"
#include "server/target_connector.h"
#include "support/suite.h"

namespace keyturn::test {

class ConnectorTest : public QObject {
    Q_OBJECT
    TargetConnector m_connector;
    Driver m_server{quickPolicy() + "[masking]\npatterns = ['EMP-[0-9]+']\n" +
                        toolTable("pay", {{"connector", "'sandbox'"}, {"watch_for", "'7d'"}}) +
                        toolTable("small", {{"connector", "'sandbox'"}, {"tier", "'auto'"}}),
                    m_connector.arguments()};

    QJsonValue filePayment(const QString& id = freshInvoice()) {
        return m_server.file(
            callOf("pay", "{'amount': '48.00', 'currency': 'USD', 'payee': 'Acme', 'id': '" + id.toUtf8() + "'}"));
    }

    QString approveAndReach(const QJsonValue& request, const QString& stateAndCause) {
        const Answer answer = m_server.reviewer("ops").approve(request);
        return answer.status == 200 ? m_server.reaches(request, stateAndCause) : answer.verdict();
    }

    /// Once a second read begins, the first one has been applied.
    bool isReadAgain(const QJsonValue& request) {
        const qsizetype reads = m_connector.of(request).reads.size();
        return QTest::qWaitFor([&] { return m_connector.of(request).reads.size() >= reads + 2; }, 60000);
    }

private slots:
    void theCallsCarryWhatTheProtocolSays() {
        const QJsonValue request = filePayment();
        QCOMPARE(approveAndReach(request, "verified"), "verified");
        const auto& target = m_connector.of(request);
        QCOMPARE(target.previews, 2);
        const FakeConnector::Call sent = target.sends.value(0);
        QCOMPARE(sent.headers["authorization"], "Bearer " + m_server.access().connectorToken.toUtf8());
        QCOMPARE(sent.body["tool"], "pay");
        QCOMPARE(sent.body["params"], request["binding"]["params"]);
        const auto key = PublicKey::fromJwk(m_server.get({}, "/v1/keys").json["keys"][0].toObject());
        QVERIFY(key.value().verify(sent.body["grant"].toString()));
        QCOMPARE(target.reads.value(0).body["idempotency_key"].toString(), sent.headers["idempotency-key"]);
        QCOMPARE(target.reads.value(0).body["reference"], m_server.reload(request)["outcome"]["reference"]);
    }

    void aPreviewSuppliesOnlyWhatTheParametersLack() {
        m_connector["looked-up"].preview = says("{'status': 'passed', 'diff': {'records': []}, 'impact': {'amount': "
                                                "'5800', 'currency': 'jpy', 'payee': 'Acme'}}");
        QCOMPARE(
            m_server.file(callOf("pay", "{'id': 'looked-up', 'amount': 5800}"))["binding"]["impact"],
            json("{'amount': '5800', 'currency': 'JPY', 'payee': 'Acme', 'target': 'looked-up', 'records': null}"));
    }

    void aFailedPreviewReturnsToTheAgentMasked() {
        m_connector["closed"].preview = says("{'status': 'failed', 'detail': 'Closed by EMP-7.'}");
        const Answer answer = m_server.submit(callOf("small", "{'id': 'closed'}"));
        QCOMPARE(answer.verdict(), "422 invalid");
        QVERIFY(answer.json["errors"][0]["detail"].toString().endsWith("Closed by [masked]."));
    }

    void withNoPreviewTheAgentsStaysMarkedAndAPersonLooks() {
        m_connector["mute"].preview = {.status = 500};
        const QJsonValue request = m_server.file(with(callOf("small", "{'id': 'mute'}"), "/dry_run/status", "passed"));
        QCOMPARE(request["card"]["dry_run"], json("{'status': 'passed', 'run_by': 'agent'}"));
        QCOMPARE(tierAndRule(request), "review dry_run_unchecked");
    }

    void ifTheCardShowedAPreviewAndNoneAnswersItWaits() {
        const QJsonValue request = filePayment();
        m_connector.of(request).preview = {.status = 503};
        QCOMPARE(approveAndReach(request, "approved no_preview"), "approved no_preview");
        QCOMPARE(m_connector.of(request).sends.size(), 0);
        m_connector.of(request).preview.reset();
        QCOMPARE(m_server.reaches(request, "verified"), "verified");
    }

    void aChangedBalanceReturnsTheRequestAndTheThirdTimeFailsIt() {
        QJsonValue request = filePayment();
        for (const char* balance : {"900.00", "800.00"}) {
            m_connector.of(request).balance = balance;
            QCOMPARE(approveAndReach(request, "pending"), "pending");
            request = m_server.reload(request);
            QCOMPARE(request["approvals"], QJsonArray());
            QCOMPARE(request["card"]["occasion"], "records_changed");
            QCOMPARE(request["card"]["dry_run"]["diff"]["records"][0]["before"]["balance"], balance);
        }
        const QJsonValue versions = m_server.getAs("ops", Driver::pathOf(request, "/versions")).json["items"];
        QCOMPARE(versions[0]["card"]["dry_run"]["diff"]["records"][0]["before"]["balance"], "1000.00");
        m_connector.of(request).balance = "700.00";
        QCOMPARE(approveAndReach(request, "failed records_kept_changing"), "failed records_kept_changing");
        QCOMPARE(m_connector.of(request).sends.size(), 0);
    }

    void openingACardChecksItsRecordsAgain() {
        const QJsonValue request = filePayment();
        const auto recheck = [&] {
            return m_server.postAs("ops", Driver::pathOf(request, "/recheck")).json["records"];
        };
        QCOMPARE(recheck(), "unchanged");
        m_connector.of(request).preview = {.status = 500};
        QCOMPARE(recheck(), "not_checked");
        m_connector.of(request).preview = says("{'status': 'failed', 'detail': 'Closed.'}");
        QCOMPARE(recheck(), "changed");
        QCOMPARE(m_server.reviewer("ops").approve(request).verdict(), "409 stale_version");
        QCOMPARE(m_server.reviewer("ops").approve(m_server.reload(request)).verdict(), "422 invalid");
    }

    void onlyAClearRefusalMeansThatNothingHappened_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("end");
        for (const int status : {400, 404, 422}) {
            QTest::addRow("%d", status) << status << "failed declined";
        }
        for (const int status : {0, 200, 302, 307, 408, 409, 429, 500}) {
            QTest::addRow("%d", status) << status << "unknown absent";
        }
    }

    void onlyAClearRefusalMeansThatNothingHappened() {
        QFETCH(int, status);
        QFETCH(QString, end);
        const QJsonValue request = filePayment();
        m_connector.of(request).execute = {.status = status, .location = "/elsewhere"};
        QCOMPARE(approveAndReach(request, end), end);
        QCOMPARE(m_server.reload(request)["outcome"]["ran"],
                 end.startsWith("failed") ? QJsonValue(false) : QJsonValue());
        QCOMPARE(m_connector.of(request).sends.size(), 1);
        QCOMPARE(m_connector.callCount("/elsewhere"), 0);
    }

    void aLostAnswerIsLookedUpAndHoldsItsTarget() {
        const QJsonValue lost = filePayment("shared");
        auto& target = m_connector["shared"];
        target.execute = {.status = 0};
        QCOMPARE(approveAndReach(lost, "unknown absent"), "unknown absent");
        target.execute.reset();
        const QJsonValue next = filePayment("shared");
        QCOMPARE(approveAndReach(next, "approved target_busy"), "approved target_busy");
        QCOMPARE(approveAndReach(filePayment(), "verified"), "verified");
        QCOMPARE(target.sends.size(), 1);

        target.verify = says("{'state': 'applied'}");
        QCOMPARE(m_server.reaches(lost, "verified"), "verified");
        QCOMPARE(m_server.reaches(next, "verified"), "verified");
        QCOMPARE(target.sends.size(), 2);
    }

    void pendingIsNeitherDoneNorFailedAndALateFailureComesBack() {
        const QJsonValue request = filePayment();
        m_connector.of(request).verify = says("{'state': 'pending'}");
        QCOMPARE(approveAndReach(request, "verifying tool_pending"), "verifying tool_pending");
        QVERIFY(m_server.reload(request)["outcome"]["ran"].isNull());
        m_connector.of(request).verify.reset();
        QCOMPARE(m_server.waitFor(request, "verified")["needs_attention"], false);
        m_connector.of(request).verify = says("{'state': 'failed'}");
        QCOMPARE(m_server.reaches(request, "failed late_failure"), "failed late_failure");
        QCOMPARE(m_server.reload(request)["needs_attention"], true);
    }

    void afterAMismatchOnlyAMatchingImpactVerifies() {
        const QJsonValue request = filePayment();
        m_connector.of(request).verify = says("{'state': 'applied', 'impact': {'payee': 'Other'}}");
        QCOMPARE(approveAndReach(request, "unknown mismatch"), "unknown mismatch");
        m_connector.of(request).verify = says("{'state': 'applied', 'impact': {'amount': 48}}");
        QVERIFY(isReadAgain(request));
        QCOMPARE(m_server.reload(request)["state"], "unknown");
        m_connector.of(request).verify = says("{'state': 'applied', 'impact': {'amount': 48, 'payee': 'Acme'}}");
        QCOMPARE(m_server.reaches(request, "verified"), "verified");
    }

    void aReviewerResolvesAnUnknownOutcomeButNeverVerifiesIt_data() {
        QTest::addColumn<QString>("state");
        QTest::newRow("succeeded") << "reported";
        QTest::newRow("failed") << "failed";
    }

    void aReviewerResolvesAnUnknownOutcomeButNeverVerifiesIt() {
        const QJsonValue request = filePayment();
        m_connector.of(request).execute = {.status = 500};
        QCOMPARE(approveAndReach(request, "unknown absent"), "unknown absent");
        const Reviewer& ops = m_server.reviewer("ops");
        QCOMPARE(ops.decide(request, "resolve").pointers(), (QStringList{"/note", "/result"}));
        const Answer answer =
            ops.decide(request, "resolve", {{"note", "Asked the bank."}, {"result", QTest::currentDataTag()}});
        QTEST(answer.json["state"].toString(), "state");
        QCOMPARE(m_connector.of(request).sends.size(), 1);
    }

    void anIdempotentConnectorIsSentToAgainUnderTheSameKey() {
        TargetConnector connector;
        Driver server(quickPolicy() + toolTable("pay", {{"connector", "'sandbox'"}}),
                      connector.arguments() << "--idempotent" << "sandbox");
        connector["lost"].execute = {.status = 500};
        connector["lost"].verify = {.status = 500};
        const QJsonValue request = server.approved(callOf("pay", "{'id': 'lost'}"), {"ops"});
        QCOMPARE(server.reaches(request, "unknown no_answer"), "unknown no_answer");
        QCOMPARE(connector["lost"].sends.size(), 1);

        connector["lost"].execute.reset();
        connector["lost"].verify.reset();
        QCOMPARE(server.reaches(request, "verified"), "verified");
        QCOMPARE(connector["lost"].sends.size(), 2);
        QCOMPARE(connector["lost"].sends[0].key(), connector["lost"].sends[1].key());
    }
};

KEYTURN_SUITE(ConnectorTest, "connector");

} // namespace keyturn::test

#include "connector_test.moc"
