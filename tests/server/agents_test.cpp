#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class AgentsTest : public QObject {
    Q_OBJECT
    Driver m_server;

    QList<Answer> fiveAtOnce(const QString& token, const QString& path, const QJsonObject& body) {
        std::vector<PendingCall> calls;
        while (calls.size() < 5) {
            calls.push_back(m_server.begin(token, path, body));
        }
        QList<Answer> answers;
        std::ranges::transform(calls, std::back_inserter(answers), &PendingCall::answer);
        return answers;
    }

private slots:
    void twentyCallsWithOneCallIdAreTwentyRequestsWithTheirOwnAnswers() {
        const QString token = m_server.access().agentToken;
        std::vector<PendingCall> filings;
        while (filings.size() < 20) {
            filings.push_back(
                m_server.begin(token, "/v1/requests", with(refund(freshInvoice()), "/action/call_id", "call_1")));
        }
        QList<QJsonValue> requests;
        std::vector<PendingCall> waiters;
        for (const PendingCall& filing : filings) {
            const Answer answer = filing.answer();
            QCOMPARE(answer.status, 201);
            requests << answer.json;
            waiters.push_back(m_server.begin(token, Driver::pathOf(answer.json, "?wait=300")));
        }
        for (int index = 19; index >= 0; --index) {
            const bool approves = index % 2 == 0;
            m_server.reviewer("analyst").decide(requests[index], approves ? "approve" : "reject",
                                                {{"note", QString::number(index)}});
            const QJsonValue told = waiters[static_cast<std::size_t>(index)].answer().json;
            QCOMPARE(told["id"], requests[index]["id"]);
            QCOMPARE(told["state"], approves ? "verified" : "rejected");
            QCOMPARE(told["outcome"]["note"], QString::number(index));
        }
    }

    void aFilingAndADecisionSentFiveTimesCountOnce() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QString feed = "/v1/changes?cursor=" + QString::number(m_server.entries().size());
        const QList<Answer> filings = fiveAtOnce(m_server.access().agentToken, "/v1/requests", refund(freshInvoice()));
        QCOMPARE(std::ranges::count(filings, 201, &Answer::status), 1);
        const QJsonValue request = filings[0].json;
        for (const Answer& filing : filings) {
            QCOMPARE(filing.json["id"], request["id"]);
        }
        QCOMPARE(m_server.getAs("analyst", feed).json["items"].toArray().size(), 1);

        const QList<Answer> decisions = fiveAtOnce(analyst.token, Driver::pathOf(request, "/decisions"),
                                                   {{"statement", analyst.statement(request, "approve")}});
        QCOMPARE(std::ranges::count(decisions, 200, &Answer::status), 5);
        QCOMPARE(m_server.reaches(request, "verified"), "verified");
        QCOMPARE(m_server.trail(request), (QStringList{"filed pending", "decided approved", "state_changed executing",
                                                       "state_changed verifying", "state_changed verified"}));
        QCOMPARE(membersOf(m_server.effects(request), "deliveries"), QStringList{"1"});
    }

    void afterAnEditTheAgentIsToldWhatRanAndARefilingShowsThePayout() {
        const QString invoice = freshInvoice();
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue edited = analyst.edit(m_server.file(refund(invoice)), {{"amount", "48.00"}}).json;
        analyst.approve(edited);
        const QJsonValue outcome = m_server.waitFor(edited, "verified")["outcome"];
        QCOMPARE(outcome["ran"], true);
        QCOMPARE(outcome["params"], m_server.effects(edited).at(0)["params"]);
        QCOMPARE(outcome["edits"], json("[{'name': 'amount', 'from': '480.00', 'to': '48.00', 'by': 'analyst'}]"));
        QVERIFY(outcome["summary"].toString().startsWith("Refund of 48.00 USD on " + invoice + " ran"));
        QVERIFY(outcome["summary"].toString().contains("from 480.00 to 48.00"));

        QCOMPARE(tierAndRule(m_server.file(refund(invoice, "5.00"))), "review related_request");
        const QJsonValue payout = m_server.file(refund(invoice))["related"][0];
        QCOMPARE(payout["relation"], "edited");
        QCOMPARE(payout["state"], "verified");
        QCOMPARE(payout["impact"]["amount"], "48.00");
    }

    void theReviewersNoteReachesTheAgentWithEveryDecision_data() {
        QTest::addColumn<QString>("decision");
        for (const char* decision : {"approve", "reject", "request_evidence", "recall", "resolve", "edit"}) {
            QTest::newRow(decision) << decision;
        }
    }

    void theReviewersNoteReachesTheAgentWithEveryDecision() {
        QFETCH(QString, decision);
        const Reviewer& ops = m_server.reviewer("ops");
        const QJsonValue request =
            m_server.file(proposal("deploy.set_config@v1", {{"service", "a"}, {"setting", "b"}, {"value", 1}}));
        if (isOneOf(decision, "recall", "resolve")) {
            ops.decide(request, "approve", {{"note", "Earlier."}});
        }
        if (decision == "resolve") {
            m_server.claim(request);
            m_server.report(request, "unknown");
        }
        const QJsonValue result = decision == "resolve" ? QJsonValue("failed") : QJsonValue();
        const Answer answer = decision == "edit"
                                  ? ops.approve(ops.edit(request, {{"value", 2}}).json)
                                  : ops.decide(request, decision, {{"note", "Corrected."}, {"result", result}});
        QCOMPARE(answer.status, 200);
        const QJsonValue outcome = m_server.get(m_server.access().agentToken, Driver::pathOf(request)).json["outcome"];
        QCOMPARE(outcome["note"], "Corrected.");
        QVERIFY(outcome["summary"].toString().contains("Corrected."));
    }

    void anApprovalNeverCoversALaterCall() {
        const QJsonObject first = refund(freshInvoice());
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue paid = m_server.file(first);
        const QString approval = analyst.statement(paid, "approve");
        analyst.send(paid, approval);
        QCOMPARE(m_server.reaches(paid, "verified"), "verified");

        const QJsonValue later = m_server.file(with(first, "/action/call_id", "call_later"));
        QCOMPARE(analyst.send(later, approval).verdict(), "403 forbidden");
        QCOMPARE(m_server.reload(later)["state"], "pending");
        QCOMPARE(m_server.effects(later).size(), 0);
    }

    void aRestartBetweenApprovalAndExecutionGivesOneRunAndNoSecondPrompt() {
        const QJsonObject everything{{"scope", "everything"}};
        m_server.postAs("admin", "/v1/freeze", everything);
        const QJsonObject first = refund(freshInvoice());
        const QJsonValue request = m_server.approved(first);
        m_server.restart();
        const Answer again = m_server.submit(first);
        QCOMPARE(again.status, 200);
        QCOMPARE(again.json["state"], "approved");

        m_server.postAs("admin", "/v1/thaw", everything);
        QCOMPARE(m_server.waitFor(request, "verified")["decisions"], request["decisions"]);
        QCOMPARE(membersOf(m_server.effects(request), "deliveries"), QStringList{"1"});
    }
};

KEYTURN_SUITE(AgentsTest, "agents");

} // namespace keyturn::test

#include "agents_test.moc"
