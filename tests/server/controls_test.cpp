#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class ControlsTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual")};

private slots:
    void aFreezeHoldsWhatItCoversUntilItIsLifted_data() {
        QTest::addColumn<QJsonValue>("freeze");
        QTest::addColumn<QString>("otherTool");
        QTest::newRow("everything") << json("{'scope': 'everything'}") << "409 wrong_state";
        QTest::newRow("this agent") << json("{'scope': 'agent', 'name': 'agent'}") << "409 wrong_state";
        QTest::newRow("one tool") << json("{'scope': 'tool', 'name': 'billing.refund'}") << "200";
    }

    void aFreezeHoldsWhatItCoversUntilItIsLifted() {
        QFETCH(QJsonValue, freeze);
        QCOMPARE(m_server.postAs("admin", "/v1/freeze", freeze.toObject()).status, 200);
        QCOMPARE(m_server.entries().last().toObject()["event"], "frozen");
        const QJsonValue small = m_server.file(refund(freshInvoice(), "5.00"));
        QCOMPARE(m_server.reaches(small, "approved frozen"), "approved frozen");
        QTEST(m_server.claim(m_server.approved(callOf("manual"), {"ops"})).verdict(), "otherTool");
        QCOMPARE(m_server.getAs("ops", "/v1/changes").json["freezes"][0]["by"], "admin");
        QCOMPARE(m_server.effects(small).size(), 0);

        QCOMPARE(m_server.postAs("admin2", "/v1/thaw", freeze.toObject()).json["items"], QJsonArray());
        QCOMPARE(m_server.reaches(small, "verified"), "verified");
    }

    void aFreezeOfAnotherAgentHoldsNothingHere() {
        QCOMPARE(m_server.postAs("admin", "/v1/freeze", {{"scope", "agent"}, {"name", "scripted-agent"}}).status, 200);
        QCOMPARE(m_server.reaches(m_server.approved(refund(freshInvoice())), "verified"), "verified");
    }

    void aMisspeltNameDoesNotLookLikeAControlThatWorked() {
        QCOMPARE(m_server.postAs("admin", "/v1/freeze", {{"scope", "tool"}, {"name", "refund"}}).status, 422);
        QCOMPARE(m_server.postAs("admin", "/v1/freeze", {{"scope", "agent"}}).status, 422);
        QCOMPARE(m_server.postAs("admin", "/v1/accounts/nobody/revoke").status, 404);
    }

    void aRevokedApproversApprovalNoLongerRuns() {
        const QJsonValue request = m_server.approved(callOf("manual"), {"ops2"});
        QCOMPARE(m_server.postAs("admin", "/v1/accounts/ops2/revoke").status, 200);
        QCOMPARE(m_server.claim(request).verdict(), "409 wrong_state");
        QCOMPARE(m_server.trail(request).mid(2), (QStringList{"new_version pending", "claim_refused wrong_state"}));
        const QJsonValue returned = m_server.reload(request);
        QCOMPARE(m_server.reviewer("ops2").approve(returned).verdict(), "401 unauthenticated");
        QCOMPARE(m_server.reviewer("ops").approve(returned).status, 200);
        QCOMPARE(m_server.claim(request).status, 200);
    }

    void aRevokedAgentsWorkFailsAndARevokedExecutorClaimsNothing() {
        Driver server(quickPolicy() + toolTable("manual"));
        const QJsonValue request = server.approved(callOf("manual"), {"ops"});
        const QJsonValue pending = server.file(callOf("manual"));
        QCOMPARE(server.postAs("admin", "/v1/accounts/agent/revoke").status, 200);
        QCOMPARE(server.claim(request).verdict(), "409 wrong_state");
        QCOMPARE(server.trail(request).mid(2), (QStringList{"state_changed failed", "claim_refused wrong_state"}));
        QCOMPARE(server.reaches(pending, "failed agent_revoked"), "failed agent_revoked");
        QCOMPARE(server.submit(callOf("manual")).status, 401);
        QCOMPARE(server.entries().last().toObject()["event"], "filing_refused");

        server.postAs("admin", "/v1/accounts/executor/revoke");
        QCOMPARE(server.claim(request).status, 401);
        QCOMPARE(server.trail(request).last(), "claim_refused unauthenticated");
    }

    void aRegistrationLimitsToolsPersonAndTime() {
        Driver server(quickPolicy() + toolTable("manual"));
        const QJsonValue foreign = server.file(refund(freshInvoice()));
        const auto registerAs = [&](const QString& name, const QString& members) {
            server.sqlWithKeys("UPDATE accounts SET account = json_patch(CAST(account AS TEXT), ?) WHERE name = ?",
                               {QString(members).replace('\'', '"'), name});
        };
        registerAs("agent", "{'tools': ['manual'], 'acts_for': 'ops'}");
        QCOMPARE(server.submit(refund(freshInvoice())).verdict(), "403 refused");
        QCOMPARE(server.submit(with(callOf("manual"), "/context/on_behalf_of", "ops2")).verdict(), "403 refused");
        QCOMPARE(server.reviewer("ops").approve(server.file(callOf("manual"))).verdict(), "403 forbidden");
        registerAs("agent", "{'expires_at': '2020-01-01T00:00:00Z'}");
        QCOMPARE(server.submit(callOf("manual")).status, 401);

        registerAs("executor", "{'tools': ['manual']}");
        QCOMPARE(server.reload(foreign)["code"], "not_found");
        QCOMPARE(server.claim(foreign).verdict(), "403 forbidden");
        QCOMPARE(server.report(foreign, "succeeded").verdict(), "404 not_found");
    }
};

KEYTURN_SUITE(ControlsTest, "controls");

} // namespace keyturn::test

#include "controls_test.moc"
