#include "desktop/desk.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QScrollArea>
#include <QScrollBar>

namespace keyturn::test {
namespace {

QJsonObject configChange(const QString& service, const QJsonObject& diff) {
    const QJsonObject proposed =
        proposal("deploy.set_config@v1", {{"service", service}, {"setting", "replicas"}, {"value", 6}});
    return with(proposed, "/dry_run", QJsonObject{{"status", "passed"}, {"diff", diff}});
}

} // namespace

class CardTest : public QObject {
    Q_OBJECT

    DemoServer m_server{quickPolicy() + toolTable("list") +
                        "\n[evidence.quote]\nwarn_after = \"8s\"\nrefuse_after = \"11s\"\n"};

private slots:
    void anOrdinaryCardShowsEveryBlockWithoutScrolling() {
        QJsonObject proposed = with(refund("INV-1"), "/evidence/missing", QJsonArray{"bank_statement"});
        proposed = with(proposed, "/evidence/items/1",
                        QJsonObject{{"source_type", "policy_doc"},
                                    {"id", "RULES"},
                                    {"retrieved_at", formatInstant(systemTime() - 16 * 24h)}});
        Desk desk(m_server, "analyst");
        desk.open(m_server.file(with(proposed, "/risk/confidence", 0.86)));
        const QAbstractItemModelTester parameters(desk.get<QAbstractItemView>("parameters")->model());
        const QAbstractItemModelTester list(desk.get<QAbstractItemView>("requests")->model());

        QCOMPARE(desk.text("lead"), "Should this refund be paid? One approver, because it is above 25.00 USD");
        desk.expectText("parameters", "Amount | 480.00\n● Above the usual: 250.00 | decimal(10,2)");
        desk.expectText("notice", "Missing evidence: bank_statement");
        desk.expectText("evidence", "Too old when filed: 16 days old");
        desk.expectText("risk", "0.86");
        desk.expectText("risk", "Reverse it.");
        QCOMPARE(desk.text("dryRunStatus"), "✓ Passed, run by Keyturn");
        desk.expectText("changes", "Refunded\n0.00 → 480.00");
        QCOMPARE(desk.window.size(), QSize(1366, 768));
        QTRY_COMPARE(desk.get<QScrollArea>("cardScroll")->verticalScrollBar()->maximum(), 0);
    }

    void evidenceAgesWhileTheCardIsOpen() {
        Desk desk(m_server, "analyst");
        const QJsonObject quote{
            {"source_type", "quote"}, {"id", "FX-1"}, {"retrieved_at", formatInstant(systemTime())}};
        desk.open(m_server.file(with(refund("INV-2"), "/evidence/items/1", quote)));

        desk.expectText("evidence", "Became too old while waiting");
        desk.expectText("evidence", "Too old");
        desk.expectText("standing", "too old for an approval");
        QVERIFY(!desk.isOn("approve"));
        desk.click("requestEvidence");
        desk.expectText("wanted", "FX-1");
    }

    void eachFormOfDiffIsShown_data() {
        QTest::addColumn<QJsonObject>("diff");
        QTest::addColumn<QString>("change");
        const QJsonObject before{{"pool", QJsonObject{{"size", 4}, {"zone", "west"}}}};
        const QJsonObject record{
            {"system", "prod"}, {"id", "api"}, {"before", before}, {"after", with(before, "/pool/size", 6)}};
        const QJsonObject step{{"op", "replace"}, {"path", "/pool/size"}, {"value", 6}};
        QTest::newRow("records") << QJsonObject{{"records", QJsonArray{record}}} << "pool.size | 4 | 6 | +50%";
        QTest::newRow("patch") << QJsonObject{{"document", before}, {"patch", QJsonArray{step}}}
                               << "pool.size | 4 | 6 | +50%";
        QTest::newRow("unified") << QJsonObject{{"unified", "@@ -1,2 +1,2 @@\n-size: 4\n+size: 6\n zone: west\n"}}
                                 << "size: 4 | size: 6";
    }

    void eachFormOfDiffIsShown() {
        QFETCH(QJsonObject, diff);
        QFETCH(QString, change);
        Desk desk(m_server, "ops");
        desk.open(m_server.file(configChange(QTest::currentDataTag(), diff)));
        QCOMPARE(desk.text("dryRunStatus"), "Agent says: passed");

        desk.click("openDiff");

        desk.expectText("diff", change);
        const QAbstractItemModelTester tester(desk.get<QAbstractItemView>("diff")->model());
        const bool showedUnchanged = desk.text("diff").contains("west");
        desk.click("showUnchanged");
        QCOMPARE(desk.text("diff").contains("west"), !showedUnchanged);
        const int sideBySideRows = desk.get<QAbstractItemView>("diff")->model()->rowCount();
        desk.click("unified");
        QCOMPARE(desk.get<QAbstractItemView>("diff")->model()->rowCount(), sideBySideRows + 1);
    }

    void theWrongRowOfThousandsComesFirst() {
        QJsonArray records;
        for (int row = 1; row <= 3000; ++row) {
            records.append(QJsonObject{{"system", "shop"},
                                       {"id", row},
                                       {"before", QJsonObject{{"price", "49.90"}}},
                                       {"after", QJsonObject{{"price", row == 2217 ? "4.99" : "52.90"}}}});
        }
        Desk desk(m_server, "ops");
        desk.open(m_server.file(configChange("prices", {{"records", records}})));

        QTRY_VERIFY(desk.text("diff").startsWith("shop · 2217 | price | 49.90 | 4.99 | −90%"));
        desk.click("openDiff");
        desk.expectText("diffSummary", "price changes in 3,000 records; largest: 49.90 → 4.99");
        QVERIFY(desk.text("diff").startsWith("shop · 2217"));
        desk.click("nextChange");
        QCOMPARE(desk.get<QAbstractItemView>("diff")->currentIndex().row(), 1);
    }

    void aMessageShowsAsAMessage() {
        Desk desk(m_server, "ops");
        desk.open(m_server.file(proposal(
            "email.send_campaign@v1", {{"segment", "all"}, {"subject", "Sorry"}, {"text", "Line one\n<b>two</b>"}})));
        desk.expectText("message", "Subject: Sorry");
        desk.expectText("message", "Line one\n<b>two</b>");
    }

    void deceptiveNamesAreMarkedAndHonestOnesAreNot_data() {
        QTest::addColumn<QString>("payee");
        QTest::addColumn<bool>("warns");
        QTest::newRow("a Cyrillic letter among Latin") << QString("P\u0430yPal") << true;
        QTest::newRow("a direction override") << "ACME" + QString(QChar(0x202E)) + "DTL" << true;
        QTest::newRow("Russian") << QString("ООО Ромашка") << false;
        QTest::newRow("Japanese") << QString("株式会社さくらテック") << false;
        QTest::newRow("Persian with a non-joiner") << "می" + QString(QChar(0x200C)) + "خواهم" << false;
    }

    void deceptiveNamesAreMarkedAndHonestOnesAreNot() {
        QFETCH(QString, payee);
        QFETCH(bool, warns);
        Desk desk(m_server, "analyst");
        desk.open(m_server.file(payment(QTest::currentDataTag(), payee)));
        desk.expectText("notice", "New payee.");
        QCOMPARE(desk.text("notice").contains("Look-alike letters."), warns);
        QCOMPARE(desk.text("parameters").contains("⟦U+202E⟧"), payee.contains(QChar(0x202E)));
    }

    void aDeceptiveEntryOfAListIsMarked() {
        Desk desk(m_server, "ops");
        desk.open(m_server.file(proposal("list@v1", {{"id", "a"}, {"records", QJsonArray{"INV-71", "\u0406NV-72"}}})));
        desk.expectText("notice", "Look-alike letters. \u0406NV-72");
    }

    void onlyAListedHostIsALink() {
        Desk desk(m_server, "analyst");
        desk.open(m_server.file(
            with(refund("INV-3"), "/evidence/items/0/url", "https://ops.example.com.elsewhere.example/t")));
        desk.expectText("evidence", "Not a listed host");
        QVERIFY(!desk.shows("openLink"));
        desk.open(m_server.file(with(refund("INV-4"), "/evidence/items/0/url", "https://ops.example.com/t")));
        desk.expectText("openLink", "ops.example.com");
    }

    void theLargestProposalLeavesAmountPayeeAndButtonsInView() {
        QJsonObject proposed =
            with(payment(QString(512, 'W'), QString(512, 'M')), "/reason/summary", QString(280, 'W'));
        const QJsonObject item =
            with(proposed["evidence"].toObject()["items"].toArray()[0], "/excerpt", QString(1000, 'W'));
        QJsonArray items;
        for (int count = 0; count < 200; ++count) {
            items.append(item);
        }
        Desk desk(m_server, "analyst");
        desk.window.resize(1280, 720);
        desk.open(m_server.file(with(proposed, "/evidence/items", items)));

        QTRY_COMPARE(desk.window.size(), QSize(1280, 720));
        desk.expectText("headline", "8,400.00 USD to MMMM");
        for (const char* name : {"headline", "approve", "edit", "reject", "requestEvidence"}) {
            QTRY_VERIFY2(Desk::isWhollyInView(desk.get(name)), name);
        }
        desk.expectText("parameters", QString(512, 'M'));
    }

    void alikeObjectsAreATableAndOthersATree() {
        Desk desk(m_server, "ops");
        desk.open(m_server.file(proposal(
            "list@v1", json("{'id': 'b', 'Lines': [{'sku': 'A', 'gift': true}, {'sku': 'B'}], 'mixed': [{'a': [7]}]}")
                           .toObject())));
        const QAbstractItemModelTester tester(desk.get<QAbstractItemView>("entries")->model());

        QCOMPARE(desk.text("entries"), "Yes | A\n | B");
        // Names that the schema lacks stay exact.
        desk.expectText("parameters", "mixed | 1 entry | array\n1 | a [7] | object");
        QVERIFY(desk.text("parameters").endsWith("Lines | 2 entries | array"));
    }

    void theLastEntryOfTheLongestListCanBeReached() {
        QJsonArray changes;
        for (int row = 1; row <= 10'000; ++row) {
            changes.append(QJsonObject{{"sku", "S" + QString::number(row)}, {"price", "40.00"}});
        }
        Desk desk(m_server, "ops");
        desk.open(m_server.file(proposal("catalog.change_prices@v1", {{"price_list", "all"}, {"changes", changes}})));
        auto* table = desk.get<QAbstractItemView>("entries");

        desk.clickRow("entries", 0);
        QTest::keyClick(table, Qt::Key_End, Qt::ControlModifier);

        const QModelIndex last = table->currentIndex().siblingAtColumn(0);
        QVERIFY(last.data().toString().contains("S10000"));
        QVERIFY(table->viewport()->rect().contains(table->visualRect(last).center()));
    }
};

KEYTURN_SUITE(CardTest, "card");

} // namespace keyturn::test

#include "card_test.moc"
