#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/suite.h"
#include "support/team_policy.h"

namespace keyturn::test {

class MonthEndTest : public QObject {
    Q_OBJECT

    Driver m_server{teamPolicy()};
    /// Paid, corrected and paid, rejected, and still open.
    QList<QJsonValue> m_bills;
    Instant m_lastFiledAt;

    /// The bills by their places in `m_bills`, or the refusal.
    QString found(const QString& query, const QString& token = {}) {
        const Answer answer =
            m_server.get(token.isEmpty() ? m_server.reviewer("controller").token : token, "/v1/search?" + query);
        QString places;
        for (const QString& id : membersOf(answer.json["items"], "id")) {
            places +=
                QString::number(std::ranges::find_if(m_bills, [&](const QJsonValue& one) { return one["id"] == id; }) -
                                m_bills.begin());
        }
        return answer.status == 200 ? places : answer.verdict();
    }

    void pay(const QJsonValue& request) {
        QCOMPARE(m_server.claim(request).status, 200);
        QCOMPARE(m_server.report(request, "succeeded").status, 200);
    }

private slots:
    void initTestCase() {
        const QJsonObject address{{"name", "address"}, {"value", QJsonObject{{"city", "Köln"}}}};
        m_bills = {m_server.file(with(bill("de", "1200.00"), "/action/params/9", address)),
                   m_server.file(bill("us", "90.00")), m_server.file(bill("us", "300.00")),
                   m_server.file(bill("de", "8.50"))};
        m_lastFiledAt = parseInstant(m_bills[3]["filed_at"].toString()).value() + 1ms;
        QTest::qWait(5);
        pay(m_server.reviewer("controller").approve(m_server.reviewer("analyst").approve(m_bills[0]).json).json);
        const QJsonValue corrected = m_server.reviewer("ops").edit(m_bills[1], {{"amount", "9.00"}}).json;
        pay(m_server.reviewer("ops")
                .decide(corrected, "approve", {{"acknowledged", QJsonArray{"No dry run"}}, {"note", "=1+1"}})
                .json);
        m_server.reviewer("ops2").decide(m_bills[2], "reject", {{"note", "Not ours."}});
    }

    void filtersNarrowAndColumnsSort_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("bills");
        const QList<std::pair<const char*, const char*>> rows{{"param.entity=de", "30"},
                                                              {"param.entity=DE&approver=analyst", "0"},
                                                              {"param.entity=d", ""},
                                                              {"param.entity=d*", "30"},
                                                              {"param.address.city=k%C3%96ln", "0"},
                                                              {"param.amount=1,200.00", "0"},
                                                              {"param.amount=8,5", "3"},
                                                              {"param.entity=%25", ""},
                                                              {"approver=ops", "1"},
                                                              {"approver=ops2", ""},
                                                              {"agent=agent&currency=usd", "21"},
                                                              {"min_amount=9&max_amount=300", "21"},
                                                              {"sort=amount&currency=USD", "12"},
                                                              {"sort=-amount&currency=EUR", "03"},
                                                              {"sort=filed", "0123"},
                                                              {"sort=size", "422 invalid"},
                                                              {"min_amount=lots", "422 invalid"}};
        for (const auto& [query, bills] : rows) {
            QTest::newRow(query) << query << bills;
        }
    }

    void filtersNarrowAndColumnsSort() {
        QFETCH(const QString, query);
        QTEST(found(query), "bills");
    }

    void sortedPagesHoldEachRequestOnce() {
        QStringList ids;
        QString after;
        do {
            const QJsonValue page =
                m_server.getAs("controller", "/v1/search?sort=-state&limit=1&after=" + QUrl::toPercentEncoding(after))
                    .json;
            ids += membersOf(page["items"], "id");
            after = page["next"].toString();
        } while (!after.isEmpty() && ids.size() < 9);
        QCOMPARE(ids.size(), 4);
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void anAgentCannotProbeFactsWithAFilter() {
        QCOMPARE(found("fact.Customer=a*", m_server.access().agentToken), "403 forbidden");
    }

    void aPeriodCanBeThatOfApprovalOrExecution() {
        const QString from = "from=" + formatInstant(m_lastFiledAt);
        QCOMPARE(found(from), "");
        QCOMPARE(found(from + "&date=executed"), "10");
        QCOMPARE(m_server.getAs("controller", "/v1/audit/report?date=approved&" + from).body.count("\n\"request\""), 2);
    }

    void aReviewersReportHasTheirOwnRequestsWithTotalsByTool() {
        const QByteArray report = m_server.getAs("ops", "/v1/audit/report").body;
        QCOMPARE(report.count("\n\"request\""), 2);
        QCOMPARE(report.count("\n\"change\""), 0);
        for (const char* cell : {"\"No dry run\"", "\"ticket T-1\"", "The customer was charged twice.",
                                 "ops2: Not ours.", "\"tool_total\",,,\"pay\",\"reported\",,,9.00,\"USD\",1"}) {
            QVERIFY2(report.contains(cell), cell);
        }
    }

    void theOverviewAddsUpMoneyByToolAndAgent() {
        const QJsonValue insights = m_server.getAs("controller", "/v1/insights").json;
        const QJsonValue money = json(
            "{'paid': {'EUR': '1200.00', 'USD': '9.00'}, 'stopped': {'USD': '300.00'}, 'corrected': {'USD': '81.00'}}");
        QCOMPARE(insights["money"], money);
        QCOMPARE(insights["money_by_tool"]["pay"], money);
        QCOMPARE(insights["money_by_agent"]["agent"], money);
    }
};

KEYTURN_SUITE(MonthEndTest, "month_end");

} // namespace keyturn::test

#include "month_end_test.moc"
