#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class DecisionTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual") + toolTable("wipe", {{"reversible", "false"}}) +
                    toolTable("wipe_all", {{"reversible", "false"}, {"impact", ""}})};

private slots:
    void aRejectionRunsNothingAndIsFinal() {
        const QJsonValue request = m_server.file(payment(freshInvoice()));
        QCOMPARE(m_server.reviewer("analyst").decide(request, "reject", {{"note", "Paid."}}).json["state"], "rejected");
        QCOMPARE(m_server.reviewer("controller").approve(request).verdict(), "409 wrong_state");
        QCOMPARE(m_server.effects(request).size(), 0);
    }

    void onlyAReviewerOfTheToolDecides() {
        const QJsonValue request = m_server.file(refund(freshInvoice()));
        for (const char* name : {"ops", "auditor", "admin"}) {
            QCOMPARE(m_server.reviewer(name).approve(request).verdict(), "403 forbidden");
            QCOMPARE(m_server.reviewer(name).decide(request, "reject", {{"note", "No."}}).verdict(), "403 forbidden");
        }
        QCOMPARE(m_server.reload(request)["state"], "pending");
        QCOMPARE(m_server.trail(request).count("decision_refused forbidden"), 6);
    }

    void aStatementCountsOnlyFromItsSignerForItsRequest() {
        const QJsonValue request = m_server.file(callOf("manual"));
        const Reviewer& ops = m_server.reviewer("ops");
        const Reviewer unregistered{&m_server, "ops", ops.token, SigningKey::generate()};
        const QStringList rejection = ops.statement(request, "reject").split('.');
        const QStringList statements{m_server.reviewer("ops2").statement(request, "approve"),
                                     unregistered.statement(request, "approve"),
                                     ops.statement(m_server.file(callOf("manual")), "approve"), "approve",
                                     ops.statement(request, "approve").section('.', 0, 1) + '.' + rejection[2]};
        for (const QString& statement : statements) {
            QCOMPARE(ops.send(request, statement).verdict(), "403 forbidden");
        }
        QCOMPARE(m_server.reload(request)["decisions"], QJsonArray());
    }

    // Each statement has every later fault too.
    void refusalsComeInTheDocumentedOrder() {
        const QJsonObject first = with(payment(freshInvoice()), "/context/on_behalf_of", "analyst2");
        const QJsonValue old = m_server.file(first);
        const QJsonValue request = m_server.revise(old, with(first, "/reason/summary", "Due.")).json;
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonObject late{{"iat", 0}};
        QCOMPARE(analyst.decide(request, "approve", with(late, "/challenge", analyst.challenge(request))).verdict(),
                 "422 invalid");
        const Answer unchallenged = analyst.decide(request, "approve", late);
        QCOMPARE(unchallenged.verdict(), "401 step_up_required");
        QVERIFY(
            unchallenged.headers["www-authenticate"].startsWith("Bearer error=\"insufficient_user_authentication\""));
        m_server.withdraw(request);
        QCOMPARE(analyst.decide(request, "approve", late).verdict(), "409 wrong_state");
        QCOMPARE(analyst.decide(old, "approve", late).verdict(), "409 stale_version");
        QCOMPARE(m_server.reviewer("analyst2").decide(old, "approve", late).verdict(), "403 forbidden");
    }

    void aFaultyStatementChangesNothing_data() {
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QJsonObject>("extra");
        QTest::addColumn<QString>("refusal");
        const qint64 now = epochSeconds(systemTime());
        const auto row = [](const char* name, const char* decision, const QJsonObject& extra, const char* refusal) {
            QTest::newRow(name) << decision << extra << refusal;
        };
        row("old", "approve", {{"iat", now - 301}}, "422 invalid /iat");
        row("ahead", "approve", {{"iat", now + 900}}, "422 invalid /iat");
        row("rejection with no note", "reject", {}, "422 invalid /note");
        row("rejection with a blank note", "reject", {{"note", " "}}, "422 invalid /note");
        row("long note", "reject", {{"note", QString(2001, 'x')}}, "422 invalid /note");
        row("nothing wanted", "request_evidence", {{"wanted", QJsonArray()}}, "422 invalid /wanted");
        row("unknown decision", "maybe", {}, "422 invalid /decision");
        row("unknown member", "approve", {{"amount", "48.00"}}, "422 invalid /amount");
        row("huge version", "approve", {{"version", 3e9}}, "422 invalid /version");
        row("later version", "approve", {{"version", 2}}, "409 stale_version");
        row("another digest", "approve", {{"digest", QString(64, '0')}}, "409 stale_version");
        row("recall before approval", "recall", {}, "409 wrong_state");
        row("resolving what never ran", "resolve", {{"note", "n"}, {"result", "succeeded"}}, "409 wrong_state");
    }

    void aFaultyStatementChangesNothing() {
        QFETCH(QString, decision);
        QFETCH(QJsonObject, extra);
        const QJsonValue request = m_server.file(callOf("manual"));
        const Answer answer = m_server.reviewer("ops").decide(request, decision, extra);
        QTEST((answer.verdict() + ' ' + answer.pointers().join(' ')).trimmed(), "refusal");
        QCOMPARE(m_server.trail(request),
                 (QStringList{"filed pending", "decision_refused " + answer.json["code"].toString()}));
    }

    void theSamePayloadSignedAgainIsNoNewRecord() {
        const QJsonValue request = m_server.file(callOf("manual"));
        const Reviewer& ops = m_server.reviewer("ops");
        const QJsonObject same{{"jti", "once"}, {"iat", epochSeconds(systemTime())}};
        QCOMPARE(ops.decide(request, "approve", same).status, 200);
        const Answer again = ops.decide(request, "approve", same);
        QCOMPARE(again.status, 200);
        QCOMPARE(again.json["decisions"].toArray().size(), 1);
        QCOMPARE(ops.decide(request, "recall", same).pointers(), QStringList{"/jti"});
    }

    void stepUpStartsAboveTheToolsAmount() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        QCOMPARE(analyst.decide(m_server.file(refund(freshInvoice(), "1000.00")), "approve").status, 200);
        const QJsonValue above = m_server.file(refund(freshInvoice(), "1000.01"));
        QCOMPARE(above["tier"], "review");
        QCOMPARE(analyst.decide(above, "approve").verdict(), "401 step_up_required");
        QCOMPARE(analyst.decide(above, "approve", {{"challenge", analyst.challenge(above)}}).json["state"], "approved");
    }

    void aChallengeServesOneReviewerOneDigestAndTwoMinutes() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue request = m_server.file(refund(freshInvoice(), "2000.00"));
        const QJsonValue other = m_server.file(refund(freshInvoice(), "2000.00"));
        const QString used = analyst.challenge(other);
        QCOMPARE(analyst.decide(other, "approve", {{"challenge", used}}).status, 200);
        const QString aged = analyst.challenge(request);
        m_server.sqlWithKeys("UPDATE challenges SET expires_at = expires_at - 120001 WHERE digest LIKE ?",
                             {'%' + request["digest"].toString() + '%'});
        for (const QString& challenge :
             {used, aged, m_server.reviewer("analyst2").challenge(request), QString("guess")}) {
            QCOMPARE(analyst.decide(request, "approve", {{"challenge", challenge}}).verdict(), "401 step_up_required");
        }
    }

    void theLastApproverOfAnIrreversibleActionRetypes_data() {
        QTest::addColumn<QJsonObject>("proposal");
        QTest::addColumn<QString>("retyped");
        QTest::newRow("payee") << callOf("wipe", "{'id': 'db-1', 'payee': 'Acme'}") << "Acme";
        QTest::newRow("else target") << callOf("wipe", "{'id': 'db-1'}") << "db-1";
        QTest::newRow("else tool") << callOf("wipe_all") << "wipe_all";
    }

    void theLastApproverOfAnIrreversibleActionRetypes() {
        QFETCH(QJsonObject, proposal);
        QFETCH(QString, retyped);
        const QJsonValue request = m_server.file(proposal);
        const Reviewer& first = m_server.reviewer("ops");
        QCOMPARE(first.decide(request, "approve", {{"challenge", first.challenge(request)}}).json["state"], "pending");
        const Reviewer& last = m_server.reviewer("ops2");
        const QJsonObject challenged{{"challenge", last.challenge(request)}};
        QCOMPARE(last.decide(request, "approve", challenged).pointers(), QStringList{"/confirmation"});
        QCOMPARE(last.decide(request, "approve", with(challenged, "/confirmation", retyped + '2')).status, 422);
        QCOMPARE(last.decide(request, "approve", with(challenged, "/confirmation", retyped)).json["state"], "approved");
        QCOMPARE(first.decide(request, "recall").json["state"], "recalled");
    }
};

KEYTURN_SUITE(DecisionTest, "decision");

} // namespace keyturn::test

#include "decision_test.moc"
