#include "server/driver.h"
#include "server/target_connector.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class PreviewTest : public QObject {
    Q_OBJECT

    TargetConnector m_connector;
    Driver m_server{
        quickPolicy() + tool("pay") + tool("small", {{"tier", "'auto'"}}) + tool("limited", {{"max_records", "5000"}}) +
            tool("stamped", {{"ignore_fields", "['updated_at', 'meta.etag']"}}) +
            tool("line",
                 {{"bounds", "[{name = 'Big', field = 'lines[0].price', change_above_percent = 30, tier = 'dual'}]"}}) +
            tool("price", {{"bounds", "[{name = 'Big', field = 'price', change_above_percent = 30, tier = 'dual'}]"}}),
        m_connector.arguments()};

    static QByteArray tool(const QByteArray& name, TomlKeys keys = {}) {
        keys["connector"] = "'sandbox'";
        return toolTable(name, keys);
    }

    static FakeConnector::Reply passes(const QByteArray& members) {
        return says("{'status': 'passed', " + members + '}');
    }

    static QByteArray record(const QByteArray& before, const QByteArray& after, const QByteArray& id = "a") {
        return "{'system': 'shop', 'id': '" + id + "', 'before': " + before + ", 'after': " + after + '}';
    }

    static QByteArray diffOf(const QByteArray& records) { return "'diff': {'records': [" + records + "]}"; }

    Answer fileWith(const QString& tool, const FakeConnector::Reply& preview, const QByteArray& params = {}) {
        const QString id = freshInvoice();
        m_connector[id].preview = preview;
        return m_server.submit(callOf(tool, "{'id': '" + id.toUtf8() + "'" + params + '}'));
    }

    /// "pending 2": its state and version, once it has either run or come back.
    QString afterApproval(const QJsonValue& request) {
        if (const Answer answer = m_server.reviewer("ops").approve(request); answer.status != 200) {
            return answer.verdict();
        }
        const QJsonValue latest =
            m_server.get(m_server.access().agentToken, Driver::pathOf(request, "?wait=60&state=approved")).json;
        const QString state = latest["state"] == "pending" ? "pending" : m_server.reaches(request, "verified");
        return state + ' ' + QString::number(m_server.reload(request)["version"].toInt());
    }

private slots:
    void aBoundOnAPlaceInAListHoldsWhereEntriesHaveKeys() {
        const auto tierFor = [this](const QByteArray& price) {
            const auto order = [](const QByteArray& each) {
                return "{'lines': [{'sku': 'A', 'price': " + each + "}]}";
            };
            return fileWith("line", passes(diffOf(record(order("10"), order(price))))).json["tier"].toString();
        };
        QCOMPARE(tierFor("11"), "review");
        QCOMPARE(tierFor("20"), "dual");
    }

    void anyDifferenceBeforeTheRunGoesBackToPeople_data() {
        QTest::addColumn<QByteArray>("shown");
        QTest::addColumn<QByteArray>("later");
        QTest::newRow("the value afterwards") << diffOf(record("{'price': '100.00'}", "{'price': '105.00'}"))
                                              << diffOf(record("{'price': '100.00'}", "{'price': '1.00'}"));
        QTest::newRow("a created record")
            << diffOf(record("null", "{'role': 'viewer'}")) << diffOf(record("null", "{'role': 'owner'}"));
        QTest::newRow("a deletion") << diffOf(record("{'a': 1}", "{'a': 2}")) << diffOf(record("{'a': 1}", "null"));
        QTest::newRow("a text diff") << QByteArray(R"('diff': {'unified': '@@ -1 +1 @@\n-a\n+b\n'})")
                                     << QByteArray(R"('diff': {'unified': '@@ -1 +1 @@\n-a\n+c\n'})");
        QTest::newRow("a patch")
            << QByteArray("'diff': {'document': {}, 'patch': [{'op': 'add', 'path': '/a', 'value': 1}]}")
            << QByteArray("'diff': {'document': {}, 'patch': [{'op': 'add', 'path': '/a', 'value': 2}]}");
        QTest::newRow("the account") << QByteArray("'impact': {'account': 'DE02'}")
                                     << QByteArray("'impact': {'account': 'LT02'}");
        QTest::newRow("no diff any more") << diffOf("") << QByteArray("'diff': null");
        QTest::newRow("a field that another tool ignores")
            << diffOf(record("null", "{'updated_at': 1}")) << diffOf(record("null", "{'updated_at': 2}"));
    }

    void anyDifferenceBeforeTheRunGoesBackToPeople() {
        QFETCH(const QByteArray, shown);
        QFETCH(const QByteArray, later);
        const QJsonValue request = fileWith("pay", passes(shown)).json;
        m_connector.of(request).preview = passes(later);
        QCOMPARE(afterApproval(request), "pending 2");
        QCOMPARE(m_connector.of(request).sends.size(), 0);
        QCOMPARE(afterApproval(m_server.reload(request)), "verified 2");
    }

    void aPreviewThatShowsNothingLetsNothingThrough() {
        QCOMPARE(tierAndRule(fileWith("small", says("{'status': 'passed'}")).json), "review dry_run_unchecked");
        QCOMPARE(fileWith("small", passes(diffOf(""))).json["tier"], "auto");
    }

    void theNewVersionIsTieredAgain() {
        const QJsonValue request =
            fileWith("price", passes(diffOf(record("{'price': '100.00'}", "{'price': '105.00'}")))).json;
        m_connector.of(request).preview = passes(diffOf(record("{'price': '100.00'}", "{'price': '1.00'}")));
        QCOMPARE(afterApproval(request), "pending 2");
        QCOMPARE(tierAndRule(m_server.reload(request)), "dual bound");
    }

    void orderAndIgnoredFieldsMakeNoNewVersion() {
        const auto stamped = [](const QByteArray& time, const QByteArray& id) {
            return record("{'n': 1}", "{'n': 2, 'updated_at': " + time + ", 'meta': {'etag': " + time + "}}", id);
        };
        const QJsonValue request =
            fileWith("stamped", passes(diffOf(stamped("1", "a") + ',' + stamped("1", "b")))).json;
        QCOMPARE(request["card"]["ignore_fields"], json("['updated_at', 'meta.etag']"));
        m_connector.of(request).preview = passes(diffOf(stamped("2", "b") + ',' + stamped("2", "a")));
        QCOMPARE(afterApproval(request), "verified 1");
    }

    void aPreviewAtOddsWithTheParametersIsRefused_data() {
        QTest::addColumn<QByteArray>("impact");
        QTest::newRow("amount and currency") << QByteArray("{'amount': '2400.00', 'currency': 'EUR'}");
        QTest::newRow("amount") << QByteArray("{'amount': 24.01}");
        QTest::newRow("payee") << QByteArray("{'payee': 'Other'}");
        QTest::newRow("target") << QByteArray("{'target': 'INV-1'}");
    }

    void aPreviewAtOddsWithTheParametersIsRefused() {
        QFETCH(const QByteArray, impact);
        const QByteArray params = ", 'amount': '24.00', 'currency': 'USD', 'payee': 'Acme'";
        const Answer answer = fileWith("small", passes("'impact': " + impact), params);
        QCOMPARE(answer.verdict(), "422 invalid");
        QVERIFY2(answer.body.contains("the connector's preview says"), answer.body);

        const QJsonValue request = fileWith("pay", passes("'impact': {'amount': 24, 'currency': 'usd'}"), params).json;
        m_connector.of(request).preview = passes("'impact': " + impact);
        QCOMPARE(afterApproval(request), "pending 2");
        QCOMPARE(afterApproval(m_server.reload(request)), "422 invalid");
    }

    void anOversizedPreviewIsRefusedByItsLimit() {
        QJsonArray rows;
        for (int row = 0; row < 10'001; ++row) {
            rows.append(with(json(record("null", "{}")), "/id", row));
        }
        const FakeConnector::Reply tooLong{.body = with(passes(diffOf("")).body, "/diff/records", rows)};
        const Answer refused = fileWith("limited", tooLong);
        QCOMPARE(refused.verdict(), "422 invalid");
        QVERIFY2(refused.body.contains("10000") && refused.body.contains("5000"), refused.body);
        const FakeConnector::Reply tooLarge{
            .body = with(passes("'diff': {}").body, "/diff/unified", QString(5'000'000, 'x'))};
        QVERIFY(fileWith("small", tooLarge).body.contains("4 MiB"));

        const QJsonValue request = fileWith("limited", passes(diffOf(""))).json;
        m_connector.of(request).preview = tooLong;
        QCOMPARE(afterApproval(request), "pending 2");
        QCOMPARE(m_server.reload(request)["card"]["dry_run"]["status"], "failed");
    }

    void nothingRunsOnTheAgentsOwnDiff() {
        const QJsonValue request = fileWith("small", {.status = 401}).json;
        QCOMPARE(request["awaits_preview"], true);
        m_server.reviewer("ops").approve(request);
        QCOMPARE(m_server.reaches(request, "approved no_preview"), "approved no_preview");

        m_connector.of(request).preview.reset();
        const QJsonValue returned = m_server.waitFor(request, "pending");
        QCOMPARE(returned["card"]["occasion"], "preview_arrived");
        QCOMPARE(m_connector.of(request).sends.size(), 0);
        QCOMPARE(afterApproval(returned), "verified 2");
    }

    void aMissingPreviewIsAskedForAgainWhileItWaits() {
        const QJsonValue request = fileWith("pay", says("{'ok': true}")).json;
        m_connector.of(request).preview.reset();
        KEYTURN_EVENTUALLY(m_server.reload(request)["card"]["dry_run"]["run_by"] == "keyturn");
        QCOMPARE(m_server.reload(request)["awaits_preview"], false);
    }

    void theConnectorGetsWhatWasApprovedAndMayRefuseIt() {
        const QJsonValue request =
            fileWith("pay", passes(diffOf(record("null", "{}"))), ", 'amount': '5.00', 'currency': 'USD'").json;
        auto& target = m_connector.of(request);
        target.execute = FakeConnector::Reply{.status = 412};
        m_server.reviewer("ops").approve(request);
        KEYTURN_EVENTUALLY(m_server.reload(request)["version"] == 2);
        QCOMPARE(target.sends.value(0).body["approved"]["diff"], request["card"]["dry_run"]["diff"]);
        QCOMPARE(target.sends.value(0).body["approved"]["impact"], request["binding"]["impact"]);
        QCOMPARE(m_server.reload(request)["outcome"]["ran"], false);

        target.execute.reset();
        QCOMPARE(afterApproval(m_server.reload(request)), "verified 2");
        QVERIFY(target.sends.value(1).key() != target.sends.value(0).key());
    }

    void aPreviewOfNoRowsIsNoChange() {
        const QJsonValue request = fileWith("price", passes(diffOf(""))).json;
        QCOMPARE(request["card"]["record_count"], 0);
        QCOMPARE(tierAndRule(request), "review tool_tier");
    }

    void aRefusedConnectionSentNothingSoItWaits() {
        FakeConnector connector;
        Driver server(quickPolicy() + tool("pay"), connector.arguments());
        const QJsonValue request = server.file(callOf("pay"));
        const auto usual = connector.preview;
        connector.preview = [&](const FakeConnector::Call& call) {
            connector.setListening(false);
            return usual(call);
        };
        server.reviewer("ops").approve(request);
        KEYTURN_EVENTUALLY(membersOf(server.reload(request)["timeline"], "cause").contains("not_sent"));
        QCOMPARE(server.reload(request)["state"], "approved");
        connector.preview = usual;
        connector.setListening(true);
        QCOMPARE(server.reaches(request, "verified"), "verified");
        QCOMPARE(connector.effects.size(), 1);
    }

    void theToolsWordsReachTheOutcomeMasked() {
        const QJsonValue request = fileWith("pay", passes(diffOf(""))).json;
        m_connector.of(request).execute =
            FakeConnector::Reply{402, json("{'detail': 'Card 4242424242424242 has expired.'}")};
        m_server.reviewer("ops").approve(request);
        const QString summary = m_server.waitFor(request, "failed")["outcome"]["summary"].toString();
        QVERIFY2(summary.contains("Card [card ending 4242] has expired."), qPrintable(summary));
    }
};

KEYTURN_SUITE(PreviewTest, "preview");

} // namespace keyturn::test

#include "preview_test.moc"
