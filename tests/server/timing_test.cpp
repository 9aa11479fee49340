#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

Instant instantIn(const QJsonValue& text) {
    return parseInstant(text.toString()).value();
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT
    Driver m_server{
        quickPolicy() + toolTable("brief", {{"decide_within", "'1s'"}, {"connector", "'sandbox'"}}) +
        toolTable("unclaimed", {{"execute_within", "'1s'"}}) +
        toolTable("look", {{"tier", "'auto'"}, {"class", "'read'"}}) +
        toolTable("patient", {{"recall_window", "'1h'"}, {"execute_within", "'2h'"}, {"decide_within", "'3h'"}}) +
        toolTable("soon", {{"recall_window", "'1s'"}, {"connector", "'sandbox'"}})};

private slots:
    void timeToDecideAndTimeToExecuteAreTwoSettings() {
        const QJsonValue request = m_server.approved(callOf("patient"), {"ops"});
        QVERIFY(instantIn(request["binding"]["expires_at"]) == instantIn(request["filed_at"]) + 3h);
        QVERIFY(instantIn(request["not_before"]) == instantIn(request["approvals"][0]["at"]) + 1h);
        QVERIFY(instantIn(request["execute_by"]) == instantIn(request["not_before"]) + 2h);

        const QJsonValue unclaimed = m_server.approved(callOf("unclaimed"), {"ops"});
        QCOMPARE(m_server.reaches(unclaimed, "expired not_run_in_time"), "expired not_run_in_time");
        QCOMPARE(m_server.claim(unclaimed).verdict(), "409 wrong_state");
    }

    void anExpiryReachesThoseWhoWaitAndTheServersClockDecides() {
        const Reviewer& ops = m_server.reviewer("ops");
        const QJsonValue request = m_server.file(callOf("brief"));
        const QString signedInTime =
            ops.statement(request, "approve", {{"iat", epochSeconds(instantIn(request["filed_at"]))}});
        const QString cursor = QString::number(request["sequence"].toInteger());
        const PendingCall feed = m_server.begin(ops.token, "/v1/changes?wait=300&cursor=" + cursor);
        QCOMPARE(m_server.get(m_server.access().agentToken, Driver::pathOf(request, "?wait=300")).json["state"],
                 "expired");
        QCOMPARE(membersOf(feed.answer().json["items"], "state"), QStringList{"expired"});
        QCOMPARE(ops.send(request, signedInTime).verdict(), "409 wrong_state");
        QCOMPARE(m_server.effects(request).size(), 0);

        QCOMPARE(m_server.reload(request)["needs_attention"], true);
        QCOMPARE(m_server.postAs("ops", Driver::pathOf(request, "/acknowledge")).json["needs_attention"], false);
    }

    void approvalExpiryAndARetryRaceToOneEnd() {
        const Reviewer& ops = m_server.reviewer("ops");
        QList<std::pair<QJsonObject, QJsonValue>> filed;
        while (filed.size() < 10) {
            const QJsonObject proposal = callOf("brief");
            filed.emplace_back(proposal, m_server.submit(proposal, QByteArray::number(filed.size())).json);
        }
        for (qsizetype index = 0; index < filed.size(); ++index) {
            const auto& [proposal, request] = filed[index];
            // From 50 ms before its deadline to 40 ms after. Whichever side wins, the checks are the same.
            QTest::qWait(static_cast<int>(
                std::max<Duration>(0ms, instantIn(request["binding"]["expires_at"]) - systemTime() + (index - 5) * 10ms)
                    .count()));
            const QString statement = ops.statement(request, "approve");
            const PendingCall rival =
                m_server.begin(ops.token, Driver::pathOf(request, "/decisions"), QJsonObject{{"statement", statement}});
            const int status = ops.send(request, statement).status;
            const bool wasApproved = status == 200;
            QCOMPARE(m_server.submit(proposal, QByteArray::number(index)).json["id"], request["id"]);
            QCOMPARE(rival.answer().status, status);
            const QString end = wasApproved ? "verified" : "expired undecided";
            QCOMPARE(m_server.reaches(request, end), end);
            QCOMPARE(m_server.effects(request).size(), wasApproved ? 1 : 0);
        }
    }

    void anyReviewerRecallsWithinTheWindow() {
        const QJsonValue request = m_server.approved(callOf("patient"), {"ops"});
        QCOMPARE(m_server.claim(request).verdict(), "409 wrong_state");
        QCOMPARE(m_server.reviewer("analyst").decide(request, "recall").verdict(), "403 forbidden");
        QCOMPARE(m_server.reviewer("ops2").decide(request, "recall").json["state"], "recalled");
        QCOMPARE(m_server.reload(request)["outcome"]["ran"], false);
    }

    void itRunsOnceTheWindowHasPassedAndIsThenBeyondRecall() {
        const QJsonValue request = m_server.approved(callOf("soon"), {"ops"});
        const QJsonValue started = m_server.waitFor(request, "verified")["timeline"][2];
        QCOMPARE(started["state"], "executing");
        QVERIFY(instantIn(started["at"]) >= instantIn(request["approvals"][0]["at"]) + 1s);
        QCOMPARE(m_server.reviewer("ops").decide(request, "recall").verdict(), "409 wrong_state");
    }

    void nothingRunsAfterItsTaskHasExpired() {
        QJsonValue request;
        // A slow machine may need a longer task to get it filed at all.
        for (Duration lifetime = 500ms; request["state"] != "approved" && lifetime < 1min; lifetime *= 2) {
            request =
                m_server.file(with(callOf("look"), "/context/task_expires_at", formatInstant(systemTime() + lifetime)));
        }
        QCOMPARE(request["execute_by"], request["card"]["task_expires_at"]);
        QCOMPARE(m_server.reaches(request, "expired not_run_in_time"), "expired not_run_in_time");
        QCOMPARE(m_server.claim(request).verdict(), "409 wrong_state");
        QCOMPARE(m_server.trail(request).last(), "claim_refused wrong_state");
    }
};

KEYTURN_SUITE(TimingTest, "timing");

} // namespace keyturn::test

#include "timing_test.moc"
