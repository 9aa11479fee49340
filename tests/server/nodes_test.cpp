#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/postgres.h"
#include "support/program.h"
#include "support/suite.h"

namespace keyturn::test {

/// Two nodes on one PostgreSQL database, with a connector that would pay twice.
class NodesTest : public QObject {
    Q_OBJECT
    FakeConnector m_connector;
    Driver m_first{quickPolicy() + toolTable("manual"), m_connector.arguments()};
    std::unique_ptr<DemoServer> m_second = m_first.anotherNode();

    /// All at once, by turns on each node.
    QList<Answer> race(const QString& token, const QString& path, const QList<QJsonObject>& bodies) {
        std::vector<PendingCall> calls;
        for (const QJsonObject& body : bodies) {
            calls.push_back((calls.size() % 2 == 0 ? m_first : *m_second).begin(token, path, body));
        }
        QList<Answer> answers;
        std::ranges::transform(calls, std::back_inserter(answers), &PendingCall::answer);
        return answers;
    }

    qsizetype effectsOf(const QJsonValue& request) const {
        return m_connector.effects.filter(request["id"].toString()).size();
    }

private slots:
    void aCeilingHoldsAcrossNodes() {
        QList<QJsonObject> refunds(24);
        std::ranges::generate(refunds, [] { return refund(freshInvoice(), "20.00"); });
        QList<Answer> answers = race(m_first.access().agentToken, "/v1/requests", refunds);
        answers.removeIf([](const Answer& answer) { return answer.json["tier"] == "review"; });
        QCOMPARE(answers.size(), 10);
        for (const Answer& answer : answers) {
            QCOMPARE(m_first.reaches(answer.json, "verified"), "verified");
            QCOMPARE(effectsOf(answer.json), 1);
        }
    }

    void aFilingAndAnApprovalAreUsedOnce() {
        const QList<Answer> filed =
            race(m_first.access().agentToken, "/v1/requests", QList<QJsonObject>(8, callOf("manual")));
        QCOMPARE(std::ranges::count(filed, 201, &Answer::status), 1);
        const QJsonValue request = m_first.reviewer("ops").approve(filed[0].json).json;
        const QJsonObject call{{"tool", "manual"}, {"params", request["binding"]["params"]}};
        const QList<Answer> claims =
            race(m_first.access().executorToken, Driver::pathOf(request, "/claim"), QList<QJsonObject>(8, call));
        QCOMPARE(std::ranges::count(claims, 200, &Answer::status), 1);
    }

    void aWaiterHearsOfTheOtherNodesCommit() {
        const QJsonValue request = m_first.file(callOf("manual"));
        const PendingCall waiting = m_second->begin(m_first.access().agentToken, Driver::pathOf(request, "?wait=300"));
        QTest::qWait(500);
        m_first.withdraw(request);
        KEYTURN_EVENTUALLY(waiting.reply->isFinished());
        QCOMPARE(waiting.answer().json["state"], "withdrawn");
    }

    void theOtherNodeFinishesWhatAKilledOneBegan() {
        m_second->kill();
        const auto pays = m_connector.execute;
        m_connector.execute = [&](const FakeConnector::Call& call) {
            pays(call);
            return FakeConnector::Reply{.delay = 1h};
        };
        const QJsonValue request = m_first.approved(refund(freshInvoice()));
        KEYTURN_EVENTUALLY(effectsOf(request) == 1);
        m_connector.execute = pays;
        m_first.kill();
        m_second->restart();
        QCOMPARE(m_second->waitFor(request, "verified")["state"], "verified");
        QCOMPARE(effectsOf(request), 1);
        m_first.restart();
    }

    void bothOutliveARestartOfTheDatabase() {
        QJsonArray approved;
        for (int number = 0; number < 6; ++number) {
            approved << m_first.approved(refund(freshInvoice()));
        }
        QVERIFY(controlPostgres({"stop", "--mode", "immediate"}));
        QCOMPARE(QList({m_first.get({}, "/readyz").status, m_first.get({}, "/healthz").status}), QList({503, 200}));
        QCOMPARE(m_first.submit(refund(freshInvoice())).status, 500);
        QVERIFY(controlPostgres({"start"}));
        for (const Answer& answer :
             race(m_first.access().agentToken, "/v1/requests", {refund(freshInvoice()), refund(freshInvoice())})) {
            QCOMPARE(answer.status, 201);
        }
        for (const auto& request : approved) {
            // A start whose commit was not confirmed is never sent, and is then for a person to look up.
            KEYTURN_EVENTUALLY(isOneOf(m_first.reload(request)["state"].toString(), "verified", "unknown"));
            QVERIFY(effectsOf(request) <= 1);
            QVERIFY(m_first.reload(request)["state"] == "unknown" || effectsOf(request) == 1);
        }
    }

    void theLogHasNoGap() {
        const QString log = saved(m_first.path("log"), m_first.getAs("auditor", "/v1/audit/export").body);
        const QString keys = saved(m_first.path("public"), m_second->get({}, "/v1/keys").body);
        const Finished verified = Program("keyturn-cli", {"verify", log, "--keys", keys}).finish();
        QVERIFY2(verified.exitCode == 0, verified.err);
    }
};

KEYTURN_SUITE(NodesTest, "nodes");

} // namespace keyturn::test

#include "nodes_test.moc"
