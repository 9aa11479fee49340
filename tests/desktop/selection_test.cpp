#include "core/request/link.h"
#include "desktop/desk.h"
#include "support/suite.h"

namespace keyturn::test {

/// Only the request that is selected in the list can be decided.
class SelectionTest : public QObject {
    Q_OBJECT

    static void pressEveryDecidingKey(Desk& desk) {
        for (const int key : {Qt::Key_Return, Qt::Key_R, Qt::Key_M, Qt::Key_E}) {
            desk.press(key, Qt::ControlModifier);
        }
    }

    static bool anyComesOn(Desk& desk, const QStringList& buttons) {
        const auto isOn = [&desk](const QString& name) { return desk.isOn(name); };
        return QTest::qWaitFor([&] { return std::ranges::any_of(buttons, isOn); }, 1500);
    }

private slots:
    void aRequestThatIsHiddenFromTheListIsNotDecided_data() {
        QTest::addColumn<bool>("bySearch");
        QTest::newRow("by a search") << true;
        QTest::newRow("by a filter") << false;
    }

    void aRequestThatIsHiddenFromTheListIsNotDecided() {
        QFETCH(bool, bySearch);
        DemoServer server;
        const QJsonValue first = server.file(refund("INV-30001", "60.00"));
        const QJsonValue second = server.file(refund("INV-30100", "300.00"));
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");

        if (bySearch) {
            desk.press(Qt::Key_F, Qt::ControlModifier);
            desk.type("search", "INV-30100");
            desk.press(Qt::Key_Tab);
        } else {
            desk.click("filter");
            desk.chooseInMenu({"Only with findings"});
        }
        pressEveryDecidingKey(desk);

        QVERIFY(!desk.shows("confirm") && !desk.shows("headline"));
        QVERIFY(!anyComesOn(desk, {"approve", "reject", "edit", "requestEvidence"}));
        QCOMPARE(server.reload(first)["decisions"], QJsonArray());
        QCOMPARE(server.reload(second)["decisions"], QJsonArray());
        desk.clickRow("requests", 0);
        desk.click("approve");
        QCOMPARE(server.waitFor(second, "verified")["state"], "verified");
    }

    void aRequestThatMovesToAnotherQueueIsDecidedOnlyThere() {
        DemoServer server;
        const QJsonValue filed = server.file(payment("BILL-1"));
        Desk desk(server, "controller");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");

        server.reviewer("analyst").approve(filed);
        desk.waitUntil([&] { return desk.rows().isEmpty(); }, "for the row to leave");

        QVERIFY(!anyComesOn(desk, {"approve", "reject", "edit", "requestEvidence"}));
        pressEveryDecidingKey(desk);
        QVERIFY(!desk.shows("confirm"));
        desk.click("showInQueue");
        QCOMPARE(desk.rows().size(), 1);
        desk.click("approve");
        desk.get("password");
    }

    void theKeyThatApprovedTheLastRequestDoesNotUndoIt() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.expectText("notice", "Verified.");

        QVERIFY(!anyComesOn(desk, {"undo"}));
        desk.press(Qt::Key_Return, Qt::ControlModifier);

        QVERIFY(server.reload(filed)["undone_by"].isNull());
    }

    void theOpenCardKeepsItsRowSelected() {
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.expectText("headline", "INV-1");
        auto* list = desk.get<QAbstractItemView>("requests");

        QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list->visualRect(list->currentIndex()).center());
        QVERIFY(list->selectionModel()->hasSelection());
        desk.press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(list->selectionModel()->hasSelection());
    }

    void aFiledUndoIsSelectedInItsQueue() {
        DemoServer server;
        const QJsonValue filed = server.waitFor(server.approved(refund("INV-1"), {"analyst2"}), "verified");
        Desk desk(server, "analyst");
        desk.showQueue("History");
        desk.click("filter");
        desk.chooseInMenu({"State", "Verified"});
        desk.open(filed);

        desk.click("undo");

        desk.expectText("headline", "Reverse refund");
        desk.expectText("decisionProblem", "The undo is filed.");
        QVERIFY(desk.get<QAbstractItemView>("requests")->currentIndex().data().toString().contains("Reverse refund"));
    }

    void aLinkSelectsItsRequestWhateverHidIt() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1", "60.00"));
        server.file(refund("INV-2", "300.00"));
        Desk desk(server, "analyst");
        desk.click("filter");
        desk.chooseInMenu({"Only with findings"});
        desk.showQueue("Insights");

        desk.window.present(RequestLink{server.access().url, filed["id"].toString()}.toString());

        QVERIFY(desk.get<QAbstractItemView>("requests")->currentIndex().data().toString().contains("INV-1"));
        desk.click("approve");
        QCOMPARE(server.waitFor(filed, "verified")["state"], "verified");
    }
};

KEYTURN_SUITE(SelectionTest, "selection");

} // namespace keyturn::test

#include "selection_test.moc"
