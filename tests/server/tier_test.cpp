#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

QByteArray tierPolicy() {
    const QByteArray sandbox = "'sandbox'";
    return quickPolicy() + toolTable("auto", {{"tier", "'auto'"}, {"connector", sandbox}}) +
           toolTable("unchecked", {{"tier", "'auto'"}}) + toolTable("look", {{"tier", "'auto'"}, {"class", "'read'"}}) +
           toolTable("key", {{"tier", "'auto'"}, {"class", "'credentials'"}, {"connector", sandbox}}) +
           toolTable("sure", {{"tier", "'notify'"}, {"connector", sandbox}, {"min_confidence", "0.8"}}) +
           toolTable("tested", {{"reversible", "false"}, {"rollback_tested", "true"}}) +
           toolTable("untested", {{"reversible", "false"}}) +
           toolTable("capped",
                     {{"connector", sandbox}, {"ceiling", "{tier = 'auto', total = {USD = '200', EUR = '200'}}"}}) +
           toolTable("counted",
                     {{"connector", sandbox}, {"ceiling", "{tier = 'notify', count = 2, records_up_to = 1}"}}) +
           toolTable("bounded", {{"impact", "{amount = 'amount', fixed_currency = 'USD', target = 'id'}"},
                                 {"bounds", "[{name = 'Listed', param = 'region', in = ['eu', 7], tier = 'dual'},"
                                            "{name = 'Unlisted', param = 'env', not_in = ['test'], tier = 'dual'},"
                                            "{name = 'Many', param = 'seats', above = 10, tier = 'dual'},"
                                            "{name = 'Never', amount_above = {USD = '100'}, tier = 'refuse'}]"}});
}

void tierRow(const char* name, const QJsonObject& proposal, const char* tier, const QStringList& bounds = {}) {
    QTest::newRow(name) << proposal << tier << bounds;
}

void addCeilingRows() {
    const auto small = [] { return refund(freshInvoice(), "5.00"); };
    tierRow("at the ceiling", refund(freshInvoice(), "25.00"), "auto within_ceiling");
    tierRow("a cent over it", refund(freshInvoice(), "25.01"), "review above_ceiling");
    tierRow("over it in sum",
            with(refund(freshInvoice(), "13.00"), "/action/params/5",
                 json("{'name': 'batch', 'value': ['INV-1', 'INV-2']}")),
            "review above_ceiling");
    tierRow("unlisted currency", callOf("capped", "{'amount': 1, 'currency': 'GBP'}"), "review ceiling_used_up");
    tierRow("too many records", callOf("counted", "{'records': [1, 2]}"), "review above_ceiling");
    tierRow("missing evidence", with(small(), "/evidence/missing/0", "bank"), "review evidence_incomplete");
    tierRow("stale evidence", with(small(), "/evidence/items/0/retrieved_at", formatInstant(systemTime() - 73h)),
            "review evidence_incomplete");
    tierRow("a bound beats it", with(small(), "/action/params/4/value", "GOODWILL"), "review bound", {"Goodwill"});
    tierRow("the agent's tier does not raise", with(small(), "/risk/tier", "dual"), "auto within_ceiling");
    tierRow("the agent's tier does not lower", with(refund(freshInvoice(), "99"), "/risk/tier", "auto"),
            "review above_ceiling");
}

void addRuleRows() {
    tierRow("auto", callOf("auto"), "auto tool_tier");
    tierRow("the agent's dry run is a claim", with(callOf("unchecked"), "/dry_run/status", "passed"),
            "review dry_run_unchecked");
    tierRow("a read needs none", with(callOf("look"), "/evidence/missing/0", "x"), "auto tool_tier");
    tierRow("credentials", callOf("key"), "review credentials");
    tierRow("confident", with(callOf("sure"), "/risk/confidence", 0.8), "notify tool_tier");
    tierRow("doubtful", with(callOf("sure"), "/risk/confidence", 0.79), "review low_confidence");
    tierRow("silent on confidence", callOf("sure"), "review low_confidence");
    tierRow("irreversible, tested by both", callOf("tested"), "review irreversible");
    tierRow("tested by policy only", with(callOf("tested"), "/rollback/tested", false), "dual irreversible");
    tierRow("tested by the agent only", callOf("untested"), "dual irreversible");
    tierRow("irreversible by the agent's word", with(callOf("auto"), "/risk/reversible", false), "dual irreversible");
}

void addBoundRows() {
    const auto bounded = [](const QByteArray& more) {
        return callOf("bounded", "{'amount': 100, 'env': 'test', " + more + '}');
    };
    const auto budget = [](const char* amount) {
        return proposal("ads.set_budget@v1",
                        {{"campaign", freshInvoice()}, {"daily_budget", amount}, {"currency", "USD"}});
    };
    tierRow("highlight only", refund(freshInvoice(), "5000.00"), "review above_ceiling", {"Above the usual"});
    tierRow("amount", refund(freshInvoice(), "5000.01"), "dual bound", {"Above the usual", "Large refund"});
    tierRow("records, at the bound", with(refund(freshInvoice(), "99"), "/risk/records_affected", 25),
            "review above_ceiling");
    tierRow("records, by the agent", with(refund(freshInvoice(), "99"), "/risk/records_affected", 26), "dual bound",
            {"More than 25 invoices"});
    tierRow("inside all", bounded("'region': 'us', 'seats': 10"), "review tool_tier");
    tierRow("in", bounded("'region': 'EU'"), "dual bound", {"Listed"});
    tierRow("in, a number in a list", bounded("'region': ['us', '7.0']"), "dual bound", {"Listed"});
    tierRow("not_in", callOf("bounded", "{'amount': 1, 'env': 'live'}"), "dual bound", {"Unlisted"});
    tierRow("not_in, left out", callOf("bounded", "{'amount': 1}"), "dual bound", {"Unlisted"});
    tierRow("above", bounded("'seats': 10.5"), "dual bound", {"Many"});
    tierRow("above, no number", bounded("'seats': 'all'"), "dual bound", {"Many"});
    tierRow("refuse", callOf("bounded", "{'amount': 100.01}"), "refused");
    tierRow("a diff's field, at the bound", budget("800.00"), "review tool_tier");
    tierRow("a diff's field, past it", budget("800.01"), "dual bound", {"The budget more than doubles"});
}

} // namespace

class TierTest : public QObject {
    Q_OBJECT
    Driver m_server{tierPolicy()};

    QJsonValue fileCapped(const QByteArray& amount) {
        return m_server.file(callOf("capped", "{'currency': 'EUR', 'amount': " + amount + '}'));
    }

private slots:
    void theStrictestRuleWins_data() {
        QTest::addColumn<QJsonObject>("proposal");
        QTest::addColumn<QString>("tier");
        QTest::addColumn<QStringList>("bounds");
        addCeilingRows();
        addRuleRows();
        addBoundRows();
    }

    void theStrictestRuleWins() {
        QFETCH(QJsonObject, proposal);
        const QJsonValue request = m_server.file(proposal);
        QTEST(tierAndRule(request), "tier");
        QTEST(membersOf(request["card"]["bounds"], "name"), "bounds");
        QCOMPARE(request["state"] == "approved", isOneOf(request["tier"], "auto", "notify"));
    }

    void thresholdsApplyToTheAmountTimesTheList() {
        QJsonArray batch;
        while (batch.size() < 340) {
            batch.append(freshInvoice());
        }
        const QJsonValue request = m_server.file(
            with(refund(batch[0].toString()), "/action/params/5", QJsonObject{{"name", "batch"}, {"value", batch}}));
        QCOMPARE(request["binding"]["impact"]["amount"], "163200.00");
        QCOMPARE(request["binding"]["impact"]["records"], 340);
        QCOMPARE(membersOf(request["card"]["tier_reasons"], "detail"),
                 (QStringList{"Large refund", "More than 25 invoices"}));
    }

    void smallActionsAtOnceCannotPassOneTotal() {
        std::vector<PendingCall> filings;
        while (filings.size() < 30) {
            filings.push_back(m_server.begin(m_server.access().agentToken, "/v1/requests",
                                             callOf("capped", "{'amount': 25, 'currency': 'USD'}")));
        }
        QStringList tiers;
        qsizetype effects = 0;
        for (const PendingCall& filing : filings) {
            const QJsonValue request = filing.answer().json;
            tiers << tierAndRule(request);
            effects +=
                m_server.effects(request["tier"] == "auto" ? m_server.waitFor(request, "verified") : request).size();
        }
        QCOMPARE(tiers.count("auto within_ceiling"), 8);
        QCOMPARE(tiers.count("review ceiling_used_up"), 22);
        QCOMPARE(effects, 8);
    }

    void aReservationEndsIfNothingRanOrItsPeriodHasPassed() {
        m_server.sqlWithKeys("UPDATE requests SET filed_at = 0 WHERE tool = 'capped'");
        const QJsonObject tool{{"scope", "tool"}, {"name", "capped"}};
        QCOMPARE(m_server.postAs("admin", "/v1/freeze", tool).status, 200);
        const QJsonValue held = fileCapped("200");
        QCOMPARE(tierAndRule(fileCapped("0.01")), "review ceiling_used_up");
        QCOMPARE(m_server.withdraw(held).status, 200);
        m_server.postAs("admin", "/v1/thaw", tool);

        const QJsonValue paid = fileCapped("200");
        QCOMPARE(m_server.reaches(paid, "verified"), "verified");
        const auto age = [&](Duration by) {
            m_server.sqlWithKeys("UPDATE requests SET filed_at = filed_at - ? WHERE id = ?",
                                 {qint64{by.count()}, paid["id"].toString()});
        };
        age(23h);
        QCOMPARE(tierAndRule(fileCapped("0.01")), "review ceiling_used_up");
        age(1h);
        QCOMPARE(tierAndRule(fileCapped("200")), "auto within_ceiling");
    }

    void aCeilingMayCountRequests() {
        QCOMPARE(tierAndRule(m_server.file(callOf("counted"))), "notify within_ceiling");
        QCOMPARE(tierAndRule(m_server.file(callOf("counted"))), "notify within_ceiling");
        QCOMPARE(tierAndRule(m_server.file(callOf("counted"))), "review ceiling_used_up");
    }
};

KEYTURN_SUITE(TierTest, "tier");

} // namespace keyturn::test

#include "tier_test.moc"
