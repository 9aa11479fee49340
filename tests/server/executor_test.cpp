#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "server/target_connector.h"
#include "support/suite.h"

namespace keyturn::test {

class ExecutorTest : public QObject {
    Q_OBJECT
    TargetConnector m_connector;
    Driver m_server{
        quickPolicy() + toolTable("pay") + toolTable("hasty", {{"grant_lifetime", "'1s'"}}) +
            toolTable("checked", {{"connector", "'sandbox'"}, {"max_records", "10"}}) +
            toolTable("dollars", {{"connector", "'sandbox'"},
                                  {"impact", "{amount = 'amount', fixed_currency = 'USD', target = 'id'}"}}) +
            toolTable("run", {{"connector", "'runner'"}}),
        m_connector.arguments() << "--verify-only" << "sandbox" << "--connector"
                                << m_connector.arguments().last().replace("sandbox", "runner")};

    QJsonValue approvedCall(const QString& tool = "pay") {
        return m_server.approved(callOf(tool, "{'amount': '48.00', 'currency': 'USD', 'payee': 'Acme'}"), {"ops"});
    }

private slots:
    void aGrantProvesWhoApprovedWhichParameters() {
        const QJsonValue request = approvedCall();
        const QJsonValue work = m_server.get(m_server.access().executorToken, "/v1/requests?state=approved").json;
        QVERIFY(membersOf(work["items"], "id").contains(request["id"].toString()));
        const QString grant = m_server.claim(request).json["grant"].toString();

        const QJsonObject jwk = m_server.get({}, "/v1/keys").json["keys"][0].toObject();
        QCOMPARE(jwk["kid"], claimedKeyId(grant));
        const QJsonValue payload = parseOwnJson(PublicKey::fromJwk(jwk).value().verify(grant).value());
        QCOMPARE(payload.toObject().keys().join(' '), "binding digest exp request_id statements");
        QCOMPARE(payload["binding"], request["binding"]);
        QCOMPARE(payload["digest"], digestOf(payload["binding"]));
        QVERIFY(payload["exp"].toInteger() > epochSeconds(systemTime()));
        const auto statement = m_server.reviewer("ops").key.publicKey().verify(payload["statements"][0].toString());
        QCOMPARE(parseOwnJson(statement.value())["digest"], request["digest"]);
    }

    void aChangedCallIsRefusedLoggedAndConsumesNothing_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QJsonValue>("value");
        QTest::newRow("amount") << "/params/amount" << QJsonValue("480.00");
        QTest::newRow("payee") << "/params/payee" << QJsonValue("acme");
        QTest::newRow("added parameter") << "/params/also" << QJsonValue();
        QTest::newRow("dropped parameter") << "/params/payee" << QJsonValue(QJsonValue::Undefined);
        QTest::newRow("tool") << "/tool" << QJsonValue("hasty");
    }

    void aChangedCallIsRefusedLoggedAndConsumesNothing() {
        QFETCH(QString, pointer);
        QFETCH(QJsonValue, value);
        const QJsonValue request = approvedCall();
        QCOMPARE(m_server.claim(with(request, "/binding" + pointer, value)).verdict(), "409 changed");
        QCOMPARE(m_server.trail(request).last(), "claim_refused changed");
        QCOMPARE(m_server.claim(request).status, 200);
    }

    void aRetryGetsTheSameGrantAndAReplayNone() {
        const QJsonValue request = approvedCall();
        const Answer first = m_server.claim(request, "try-1");
        QCOMPARE(first.status, 200);
        QCOMPARE(m_server.claim(request, "try-1").json, first.json);
        QCOMPARE(m_server.claim(request, "try-2").verdict(), "409 consumed");
        QCOMPARE(m_server.claim(request).verdict(), "409 consumed");
        m_server.report(request, "succeeded");
        QCOMPARE(m_server.claim(request, "try-1").verdict(), "409 consumed");
        QCOMPARE(m_server.trail(request).count("claim_refused consumed"), 3);
    }

    void ofManyClaimsAtOnceOneWins() {
        const QJsonValue request = approvedCall();
        const QJsonObject call{{"tool", "pay"}, {"params", request["binding"]["params"]}};
        std::vector<PendingCall> claims;
        while (claims.size() < 8) {
            claims.push_back(m_server.begin(m_server.access().executorToken, Driver::pathOf(request, "/claim"), call));
        }
        QCOMPARE(std::ranges::count_if(claims, [](const PendingCall& claim) { return claim.answer().status == 200; }),
                 1);
    }

    void onlyApprovedWorkThatKeyturnDoesNotRunIsClaimed() {
        const QJsonValue pending = m_server.file(callOf("pay"));
        QCOMPARE(m_server.claim(pending).verdict(), "409 wrong_state");
        QCOMPARE(m_server.report(pending, "succeeded").verdict(), "409 wrong_state");
        const QJsonValue own = m_server.waitFor(approvedCall("run"), "verified");
        QCOMPARE(m_server.claim(own).verdict(), "403 forbidden");
        QCOMPARE(m_server.report(own, "failed").verdict(), "403 forbidden");
    }

    void anOutcomeMayBeRepeatedButNotContradicted_data() {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("opposite");
        QTest::newRow("succeeded") << "reported" << "failed";
        QTest::newRow("failed") << "failed" << "succeeded";
    }

    void anOutcomeMayBeRepeatedButNotContradicted() {
        QFETCH(QString, opposite);
        const QJsonValue request = approvedCall();
        m_server.claim(request);
        QCOMPARE(m_server.report(request, "done").pointers(), QStringList{"/status"});
        QCOMPARE(m_server.report(request, "unknown").json["state"], "unknown");
        const Answer first = m_server.report(request, QTest::currentDataTag(), "ref-1");
        QTEST(first.json["state"].toString(), "state");
        QCOMPARE(m_server.report(request, QTest::currentDataTag(), "ref-1").json, first.json);
        QCOMPARE(m_server.report(request, QTest::currentDataTag(), "ref-2").status, 409);
        QCOMPARE(m_server.report(request, opposite).status, 409);
    }

    void noOutcomeByTheGrantsExpiryIsUnknown() {
        const QJsonValue request = approvedCall("hasty");
        QCOMPARE(m_server.claim(request, "key").status, 200);
        QCOMPARE(m_server.reaches(request, "unknown no_report"), "unknown no_report");
        QCOMPARE(m_server.claim(request, "key").verdict(), "409 consumed");
        QCOMPARE(m_server.trail(request).last(), "claim_refused consumed");
        QCOMPARE(m_server.report(request, "succeeded").json["state"], "reported");
    }

    void aVerifyOnlyConnectorChecksTheExecutorsWord_data() {
        QTest::addColumn<QByteArray>("read");
        QTest::addColumn<QString>("end");
        QTest::newRow("true") << QByteArray("{'state': 'applied', 'impact': {'amount': 48}}") << "verified";
        QTest::newRow("another amount") << QByteArray("{'state': 'applied', 'impact': {'amount': 480}}")
                                        << "unknown mismatch";
        QTest::newRow("never ran") << QByteArray("{'state': 'absent'}") << "unknown absent";
        QTest::newRow("failed") << QByteArray("{'state': 'failed'}") << "failed read_failed";
    }

    void aVerifyOnlyConnectorChecksTheExecutorsWord() {
        QFETCH(QByteArray, read);
        QFETCH(QString, end);
        const QJsonValue request = approvedCall("checked");
        m_connector.of(request).verify = says(read);
        const QString key = m_server.claim(request).json["idempotency_key"].toString();
        m_server.report(request, "succeeded");
        QCOMPARE(m_server.reaches(request, end), end);
        QCOMPARE(m_connector.of(request).reads.value(0).key(), key);
        QCOMPARE(m_connector.of(request).sends.size(), 0);
    }

    void aClaimPreviewsAgainAndWaitsForItsTarget() {
        const QJsonObject call = callOf("checked");
        const QJsonValue first = m_server.approved(call, {"ops"});
        const QJsonValue second = m_server.approved(with(call, "/action/call_id", "second"), {"ops"});
        QCOMPARE(m_server.claim(first).status, 200);
        QCOMPARE(m_server.claim(second).verdict(), "409 wrong_state");
        QCOMPARE(m_server.reload(second)["outcome"]["cause"], "target_busy");

        m_server.report(first, "failed");
        m_connector.of(second).balance = "0.01";
        QCOMPARE(m_server.claim(second).verdict(), "409 wrong_state");
        QCOMPARE(m_server.reload(second)["state"], "pending");
    }

    void aReportedRunHoldsItsTargetUntilItIsRead() {
        const QJsonObject call = callOf("checked");
        const QJsonValue first = m_server.approved(call, {"ops"});
        const QJsonValue second = m_server.approved(with(call, "/action/call_id", "second"), {"ops"});
        m_connector.of(first).verify = says("{'state': 'pending'}");
        m_server.claim(first);
        QCOMPARE(m_server.report(first, "succeeded").json["state"], "reported");
        QCOMPARE(m_server.claim(second).verdict(), "409 wrong_state");

        m_connector.of(first).verify = says("{'state': 'applied'}");
        QCOMPARE(m_server.reaches(first, "verified"), "verified");
        QCOMPARE(m_server.claim(second).status, 200);
    }

    void aLaterPreviewEscapesNoRecordLimit() {
        const QJsonValue request = approvedCall("checked");
        m_connector.of(request).preview = says("{'status': 'passed', 'impact': {'records': 11}}");
        m_server.claim(request);
        QCOMPARE(m_server.reaches(request, "failed now_refused"), "failed now_refused");
    }

    void aPreviewInAnotherThanTheFixedCurrencyIsRefused() {
        m_connector["yen"].preview = says("{'status': 'passed', 'impact': {'currency': 'JPY'}}");
        const Answer answer = m_server.submit(callOf("dollars", "{'id': 'yen', 'amount': 50}"));
        QCOMPARE(answer.verdict(), "422 invalid");
        QVERIFY(answer.json["errors"][0]["detail"].toString().contains("It is in JPY"));
    }
};

KEYTURN_SUITE(ExecutorTest, "executor");

} // namespace keyturn::test

#include "executor_test.moc"
