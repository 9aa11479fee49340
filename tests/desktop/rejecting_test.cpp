#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "support/suite.h"

namespace keyturn::test {

/// The findings and the policy's reasons are offered, for one request or for several.
class RejectingTest : public QObject {
    Q_OBJECT

    static QString noteOn(CheckedRefunds& refunds, const QJsonValue& filed) {
        return refunds.server.waitFor(filed, "rejected")["outcome"]["note"].toString();
    }

    static void clickWith(Desk& desk, int row, Qt::KeyboardModifier modifier) {
        auto* list = desk.get<QAbstractItemView>("requests");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifier,
                          list->visualRect(list->model()->index(row, 0)).center());
    }

private slots:
    void atMost200AreSelected() {
        DemoServer server;
        for (int count = 0; count < 205; ++count) {
            server.file(refund(freshInvoice()));
        }
        Desk desk(server, "analyst");
        desk.expectText("listCount", "205 requests");
        desk.clickRow("requests", 204);
        desk.get("requests")->setFocus();
        desk.press(Qt::Key_A, Qt::ControlModifier);
        desk.expectText("noCard", "200 requests selected");
    }

    void aDraftWithNoWantedEvidenceStillGetsTheSuggestion() {
        DemoServer server;
        Desk desk(server, "analyst");
        desk.open(server.file(with(refund("INV-1"), "/evidence/missing", QJsonArray{"bank_statement"})));
        desk.click("requestEvidence");
        desk.type("wanted", "");
        desk.type("note", "Half a thought");
        desk.click("cancel");
        desk.click("requestEvidence");
        desk.expectText("note", "Half a thought");
        QCOMPARE(desk.text("wanted"), "bank_statement");
    }

    void itTakesTwoKeys_data() {
        QTest::addColumn<QString>("amount");
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("note");
        QTest::newRow("a finding, with none of its values")
            << "94.00" << int{Qt::Key_1} << "The check “No more than was overpaid” failed.";
        QTest::newRow("the policy's, after a finding") << "94.00" << int{Qt::Key_2} << "Already refunded.";
        QTest::newRow("the policy's, on a clean card") << "49.00" << int{Qt::Key_2} << "The customer is not owed this.";
    }

    void itTakesTwoKeys() {
        QFETCH(QString, amount);
        QFETCH(int, key);
        QFETCH(QString, note);
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file(amount);
        Desk desk(refunds.server, "analyst");
        desk.waitUntil([&] { return desk.isOn("reject"); }, "for the card");

        desk.press(Qt::Key_R, Qt::ControlModifier);
        desk.expectText("rejectReasons", note);
        desk.press(key, Qt::ControlModifier);

        QCOMPARE(noteOn(refunds, filed), note);
    }

    void aTickedReasonGoesWithTheReviewersOwnWords() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file("94.00");
        Desk desk(refunds.server, "analyst");
        desk.click("reject");
        desk.click("rejectReason");
        desk.expectText("notice", "The customer overpaid 49.00.");
        desk.type("note", "Read the ticket again.");
        QCOMPARE(refunds.server.reload(filed)["state"], "pending");
        desk.confirmAndClose();

        QCOMPARE(noteOn(refunds, filed), "The check “No more than was overpaid” failed.\nRead the ticket again.");
    }

    void severalAreRejectedEachForItsOwnFindings() {
        CheckedRefunds refunds;
        const QJsonValue first = refunds.file("94.00", "Linden Café");
        const QJsonValue second = refunds.server.file(with(refunds.refund(), "/evidence/items/0/id", "ZD-0"));
        const QJsonValue third = refunds.file("49.00", "Wren Optics");
        Desk desk(refunds.server, "analyst");
        desk.expectText("listCount", "3 requests");
        desk.get("requests")->setFocus();

        desk.press(Qt::Key_Down, Qt::ShiftModifier);
        desk.expectText("noCard", "2 requests selected");
        QVERIFY(!desk.shows("approve") && !desk.shows("edit") && !desk.shows("headline"));
        desk.press(Qt::Key_R, Qt::ControlModifier);
        desk.expectText("selectedRequests", "Refund 94.00 USD to Linden Café\n▲ Failed: No more than was overpaid");
        desk.press(Qt::Key_1, Qt::ControlModifier);

        QCOMPARE(noteOn(refunds, first), "The check “No more than was overpaid” failed.");
        QCOMPARE(noteOn(refunds, second), "There is no such source: ZD-0.");
        desk.expectText("decisionProblem", "2 requests rejected: Refund 94.00 USD to Linden Café; Refund 49.00");
        desk.expectText("headline", "Wren Optics");
        QCOMPARE(refunds.server.reload(third)["decisions"], QJsonArray());
    }

    void oneOfSeveralThatWasOvertakenIsNamedAndTheRestGoThrough() {
        CheckedRefunds refunds;
        const QList<QJsonValue> filed{refunds.file(), refunds.file("49.00", "Linden Café"), refunds.file(),
                                      refunds.file()};
        Desk desk(refunds.server, "analyst");
        desk.expectText("listCount", "4 requests");
        clickWith(desk, 3, Qt::ShiftModifier);
        clickWith(desk, 2, Qt::ControlModifier);
        desk.expectText("reject", "Reject 3 requests…");
        desk.click("reject");
        desk.get("selectedRequests");

        refunds.server.reviewer("analyst2").edit(filed[1], {{"amount", "40.00"}});
        desk.press(Qt::Key_1, Qt::ControlModifier);

        desk.expectText("problem",
                        "2 rejected. 1 did not go through: Refund 49.00 USD to Linden Café: There is a newer");
        QCOMPARE(noteOn(refunds, filed[0]), "Already refunded.");
        QCOMPARE(noteOn(refunds, filed[3]), "Already refunded.");
        QCOMPARE(refunds.server.reload(filed[1])["decisions"], QJsonArray());
        QCOMPARE(refunds.server.reload(filed[2])["decisions"], QJsonArray());
    }

    void anArrivalJoinsNoSelectionAndAnArrowEndsIt() {
        CheckedRefunds refunds;
        refunds.file();
        refunds.file("49.00", "Linden Café");
        Desk desk(refunds.server, "analyst");
        desk.expectText("listCount", "2 requests");
        desk.get("requests")->setFocus();
        desk.press(Qt::Key_A, Qt::ControlModifier);

        refunds.file();
        desk.expectText("listCount", "3 requests");
        desk.expectText("noCard", "2 requests selected");
        QCOMPARE(desk.get<QAbstractItemView>("requests")->selectionModel()->selectedRows().size(), 2);

        desk.press(Qt::Key_Down);
        desk.expectText("headline", "Linden Café");
        QCOMPARE(desk.get<QAbstractItemView>("requests")->selectionModel()->selectedRows().size(), 1);
    }
};

KEYTURN_SUITE(RejectingTest, "rejecting");

} // namespace keyturn::test

#include "rejecting_test.moc"
