#include "cli/cli.h"
#include "support/suite.h"

namespace keyturn::test {

/// The period report, the dataset and the backtest, over seven filings.
class ReportsTest : public QObject {
    Q_OBJECT
    DemoServer m_server{quickPolicy() + toolTable("manual") + toolTable("brief", {{"decide_within", "'1s'"}})};
    QJsonValue m_paid;
    QJsonValue m_edited;
    QJsonValue m_rejected;

    Finished audit(const QStringList& arguments) { return cliAs(m_server, "auditor", arguments); }

    QJsonValue backtest(const QByteArray& policy) {
        return audit({"backtest", saved(m_server.path("draft.toml"), policy), "--json"}).jsonLines().at(0);
    }

private slots:
    void initTestCase() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        m_server.waitFor(m_server.file(refund("INV-1", "10.00")), "verified");
        m_paid = m_server.waitFor(m_server.approved(refund("INV-2", "80.25")), "verified");
        m_edited = analyst.edit(m_server.file(refund("INV-3", "90.00")), {{"amount", "45.00"}}).json;
        m_server.waitFor(analyst.approve(m_edited).json, "verified");
        m_rejected =
            analyst.decide(m_server.file(refund("INV-4", "9000", "JPY")), "reject", {{"note", "Paid before."}}).json;
        m_server.file(proposal("manual@v1", {{"id", "=HYPERLINK(\"x\",1)"}, {"payee", "007"}}));
        m_server.waitFor(m_server.file(proposal("brief@v1", {{"id", "Müller"}})), "expired");
        m_server.file(proposal("unheard.of@v1", {}));
    }

    void signingInPrintsAToken() {
        const QByteArray typed = m_server.access().passwords["auditor"].toUtf8() + "\r\n";
        const QString token = cli(m_server, {"sign-in", "auditor"}, typed).out.trimmed();
        QCOMPARE(m_server.get(token, "/v1/insights").status, 200);
        QCOMPARE(cli(m_server, {"sign-in", "auditor"}, "wrong\n").exitCode, 1);
    }

    void theReportHasEveryRequestTotalsAndChanges() {
        const QByteArray csv = audit({"report"}).out;
        QVERIFY(csv.startsWith("\xef\xbb\xbfrow,time_utc,"));
        QCOMPARE(csv.count("\r\n\"request\","), 6);
        const QByteArray readable = QByteArray(csv).replace('"', '`');
        for (const QByteArray& part : QByteArrayList{
                 "`verified`,,`auto`,10.00,`USD`",
                 "`review`,80.25,`USD`,1,`INV-2`,,`agent`,,`analyst`,,,`" +
                     m_paid["outcome"]["reference"].toString().toUtf8(),
                 "`expired`,`undecided`", "Müller", "`unheard.of`,`refused`", "`total`,,,,`verified`,,,135.25,`USD`,3",
                 "`total`,,,,`rejected`,,,9000,`JPY`,1", "`controller`,`finance finance_lead`", "policy_activated",
                 "`'=HYPERLINK(``x``,1)`,`'007`"}) {
            QVERIFY2(readable.contains(part), part + '\n' + readable);
        }
        QVERIFY(audit({"report", "--decimal", "comma"}).out.contains(";135,25;\"USD\";3"));
    }

    void aPeriodHoldsOnlyItsDays() {
        const QString day = m_paid["filed_at"].toString().left(10);
        QVERIFY(audit({"report", "--from", day, "--to", day}).out.contains("INV-2"));
        QCOMPARE(audit({"report", "--from", "2001-01-01", "--to", "2001-12-31"}).out.count('\n'), 1);
        QCOMPARE(audit({"report", "--from", "31.12.2001"}).exitCode, 2);
    }

    void theDatasetLeavesAgentsTextOutUnlessAsked() {
        const Finished bare = audit({"dataset"});
        const QJsonArray lines = bare.jsonLines();
        QCOMPARE(lines.size(), 3);
        QCOMPARE(QJsonArray({lines[0]["verdict"], lines[1]["verdict"], lines[2]["verdict"]}),
                 json("['approved', 'edited', 'rejected']").toArray());
        QCOMPARE(lines[1]["proposal"]["params"]["amount"], "90.00");
        QCOMPARE(lines[1]["edit"][0]["to"], "45.00");
        QCOMPARE(lines[2]["note"], "Paid before.");
        QCOMPARE(lines[2]["question"], "Should this refund be paid?");
        QVERIFY(!bare.out.contains("charged twice") && !bare.out.contains("Reverse it"));
        QVERIFY(audit({"dataset", "--free-text"}).out.contains("charged twice"));
    }

    void thePolicyInForceChangesNothing() {
        const QJsonValue result = backtest(contentOf(m_server.path("policy.toml")));
        QCOMPARE(result["replayed"], 6);
        QCOMPARE(result["moves"], QJsonArray());
    }

    void aLaxerPolicyShowsWhatWouldRunUnseen() {
        const QByteArray lax =
            replaced(replaced(contentOf(m_server.path("policy.toml")), R"(JPY = "30000" })", R"(JPY = "300000" })"),
                     R"(up_to = { USD = "25.00", EUR = "25.00", JPY = "3500" })",
                     R"(up_to = { USD = "100.00", JPY = "10000" })");
        const QJsonValue result = backtest(lax);
        QCOMPARE(result["moves"], json("[{'was': 'review', 'becomes': 'auto', 'count': 3}]"));
        QCOMPARE(QJsonArray({result["interruptions_before"], result["interruptions_after"]}), json("[5, 2]").toArray());
        QCOMPARE(QJsonArray({result["unseen"][0]["request_id"], result["unseen"][1]["request_id"]}),
                 QJsonArray({m_edited["id"], m_rejected["id"]}));
        // 10.00 and 80.25 leave no room for 90.00 under a daily total of 150.
        QCOMPARE(backtest(replaced(lax, R"(total = { USD = "200.00")", R"(total = { USD = "150.00")"))["unseen_count"],
                 1);
        QCOMPARE(m_server.file(refund("INV-5", "80.00"))["tier"], "review");
    }

    void aBrokenDraftNamesItsLine() {
        const Finished finished = audit({"backtest", saved(m_server.path("draft.toml"), "format = 1\nformatt = 2\n")});
        QCOMPARE(finished.exitCode, 1);
        QVERIFY2(finished.err.contains(":2: error: formatt"), finished.err);
    }

    void aMissingDraftIsWrongUsage() {
        const Finished finished = audit({"backtest", "absent.toml"});
        QCOMPARE(finished.exitCode, 2);
        QCOMPARE(finished.err.count("absent.toml"), 1);
    }

    void insightsAreOfTheToolsThatOneMaySee() {
        QVERIFY(audit({"insights"}).out.simplified().contains("Edited 1 of 3"));
        QCOMPARE(cliAs(m_server, "ops", {"insights", "--json"}).jsonLines().at(0)["by_tool"].toObject().keys(),
                 (QStringList{"brief", "manual"}));
    }
};

KEYTURN_SUITE(ReportsTest, "reports");

} // namespace keyturn::test

#include "reports_test.moc"
