#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class EditTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() +
                    toolTable("pay", {{"edit_tolerance", "{USD = '5'}"},
                                      {"max_records", "3"},
                                      {"bounds", "[{name = 'Live', param = 'env', in = ['live'], tier = 'dual'},"
                                                 "{name = 'Root', param = 'env', in = ['root'], tier = 'refuse'}]"}})};

    QJsonValue filePayment() {
        return m_server.file(
            callOf("pay", "{'amount': 100, 'currency': 'USD', 'payee': 'Acme', 'records': ['a', 'b']}"));
    }

private slots:
    void theAgentIsToldWhereALongValueDiffers() {
        const QByteArray start = QByteArray("x").repeated(100);
        const QJsonValue request = m_server.file(callOf("pay", "{'memo': '" + start + " on 25 May'}"));
        m_server.reviewer("ops").edit(request, {{"memo", QString(start + " on 26 May")}});
        const QString summary = m_server.reload(request)["outcome"]["summary"].toString();
        QVERIFY2(summary.contains("on 25 May to …") && summary.contains("on 26 May"), qPrintable(summary));
    }

    void anEditIsTieredAgainAndEscapesNoBound_data() {
        QTest::addColumn<QJsonValue>("changes");
        QTest::addColumn<QString>("tier");
        const auto row = [](const char* name, const char* changes, const char* tier) {
            QTest::newRow(name) << json(changes) << tier;
        };
        row("lower", "{'amount': 48}", "review tool_tier");
        row("within the tolerance", "{'amount': 102.50}", "review tool_tier");
        row("past the tolerance", "{'amount': 102.51}", "dual edit_raises_total");
        row("no amount", "{'amount': null}", "dual edit_raises_total");
        row("payee", "{'payee': 'Acme2'}", "dual edit_changes_payee");
        row("currency", "{'currency': 'EUR'}", "dual edit_changes_currency");
        row("target", "{'id': 'other'}", "dual edit_adds_target");
        row("swapped record", "{'records': ['a', 'c']}", "dual edit_adds_target");
        row("fewer records", "{'records': ['a']}", "review tool_tier");
        row("into a bound", "{'env': 'live'}", "dual bound");
        row("into a refusing bound", "{'env': 'root'}", "refused");
        row("past the record limit", "{'records': ['a', 'b', 'c', 'd']}", "invalid");
        row("negative", "{'amount': -1}", "invalid");
        row("nothing", "{'currency': 'usd'}", "invalid");
    }

    void anEditIsTieredAgainAndEscapesNoBound() {
        QFETCH(QJsonValue, changes);
        const QJsonValue request = filePayment();
        const Answer answer = m_server.reviewer("ops").edit(request, changes.toObject());
        QTEST(tierAndRule(answer.json), "tier");
        QCOMPARE(m_server.reload(request)["version"], answer.status == 201 ? 2 : 1);
    }

    void anEditCannotNameAnotherTool() {
        const QJsonObject body{
            {"base_version", 1}, {"params", QJsonObject{{"id", "x"}}}, {"note", "n"}, {"tool", "tickets.cancel"}};
        QCOMPARE(m_server.postAs("ops", Driver::pathOf(filePayment(), "/versions"), body).pointers(),
                 QStringList{"/tool"});
    }

    void smallRaisesAddUpAgainstTheFirstVersion() {
        const Reviewer& ops = m_server.reviewer("ops");
        const QJsonValue second = ops.edit(filePayment(), {{"amount", 102}}).json;
        QCOMPARE(second["tier"], "review");
        const QJsonValue third = ops.edit(second, {{"amount", 104}}).json;
        QCOMPARE(tierAndRule(third), "dual edit_raises_total");
        QCOMPARE(ops.approve(third).json["state"], "pending");
        QCOMPARE(m_server.reviewer("ops2").approve(third).json["state"], "approved");
    }

    void noNewVersionLowersTheTier() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        QCOMPARE(analyst.edit(m_server.file(refund(freshInvoice(), "6000.00")), {{"amount", "5.00"}}).json["tier"],
                 "dual");
        QCOMPARE(analyst.edit(m_server.file(refund(freshInvoice())), {{"amount", "5.00"}}).json["state"], "pending");
        const QString invoice = freshInvoice();
        QCOMPARE(m_server.revise(m_server.file(refund(invoice)), refund(invoice, "5.00")).json["state"], "pending");
    }

    void anEditIsValidatedAndPreviewedAgain() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue first = m_server.file(refund(freshInvoice()));
        QCOMPARE(analyst.edit(first, {{"amount", "40,23"}, {"to", "me"}}).pointers(),
                 (QStringList{"/params/amount", "/params/to"}));
        QCOMPARE(analyst.edit(first, {{"batch", QJsonArray{"nothing"}}}).pointers(), QStringList{"/params"});
        const QJsonValue second = analyst.edit(first, {{"amount", 48}}).json;
        QCOMPARE(second["binding"]["author"], "analyst");
        QCOMPARE(second["binding"]["expires_at"], first["binding"]["expires_at"]);
        QCOMPARE(second["card"]["dry_run"]["diff"]["records"][0]["after"]["refunded"], "48.00");
        QCOMPARE(m_server.reviewer("analyst2").edit(first, {{"amount", 47}}).verdict(), "409 stale_version");
        QCOMPARE(analyst.approve(second).status, 200);
        QCOMPARE(analyst.edit(second, {{"amount", 47}}).verdict(), "409 wrong_state");
    }

    void withNoConnectorAnEditSkipsTheOldDryRun() {
        const QJsonValue first =
            m_server.file(with(callOf("pay"), "/dry_run", json("{'status': 'passed', 'diff': {'unified': '-a'}}")));
        QCOMPARE(first["card"]["dry_run"]["status"], "passed");
        const QJsonValue dryRun = m_server.reviewer("ops").edit(first, {{"n", 1}}).json["card"]["dry_run"];
        QCOMPARE(dryRun["status"], "skipped");
        QVERIFY(!dryRun["diff"].isObject());
    }

    void anAgentsNewVersionDoesNotHideARedirection() {
        const QJsonObject first = callOf("pay", "{'amount': 100, 'currency': 'USD', 'payee': 'Acme'}");
        const QJsonValue edited = m_server.reviewer("ops").edit(m_server.file(first), {{"payee", "Mine"}}).json;
        const QJsonValue revised =
            m_server.revise(edited, with(with(first, "/action/params/3/value", "Mine"), "/reason/summary", "More."))
                .json;
        QCOMPARE(tierAndRule(revised), "dual edit_changes_payee");
        QCOMPARE(membersOf(revised["card"]["changes"], "by"), QStringList{"ops"});
    }

    void takingBackAnEditShows() {
        const QJsonObject first = callOf("pay", "{'amount': 480, 'currency': 'USD'}");
        const QJsonValue edited = m_server.reviewer("ops").edit(m_server.file(first), {{"amount", 48}}).json;
        const QJsonValue revised = m_server.revise(edited, first).json;
        QCOMPARE(revised["card"]["changes"][0]["before"], edited["binding"]["params"]["amount"]);
        QCOMPARE(revised["card"]["changes"][0]["by"], revised["binding"]["agent"]);
        QCOMPARE(revised["outcome"]["edits"], QJsonArray());
    }
};

KEYTURN_SUITE(EditTest, "edit");

} // namespace keyturn::test

#include "edit_test.moc"
