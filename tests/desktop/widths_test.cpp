#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "support/suite.h"

namespace keyturn::test {

/// From half a screen to a wide one.
class WidthsTest : public QObject {
    Q_OBJECT
private slots:
    void aNarrowWindowShowsTheCardOrTheList() {
        CheckedRefunds refunds;
        const QJsonValue first = refunds.file("94.00");
        const QJsonValue second = refunds.file("49.00", "Linden Café");
        Desk desk(refunds.server, "analyst");
        desk.expectText("headline", "Harbor Books");

        desk.window.resize(720, 768);
        desk.get("backToList");
        QCOMPARE(desk.window.width(), 720);
        QVERIFY(!desk.shows("requests") && !desk.shows("queues"));
        for (const char* name : {"headline", "notice", "reject", "requestEvidence", "edit", "approve"}) {
            QTRY_VERIFY2(Desk::isWhollyInView(desk.get(name)), name);
        }

        desk.press(Qt::Key_Escape);
        desk.get("requests");
        desk.press(Qt::Key_Down);
        QVERIFY(!QTest::qWaitFor([&] { return desk.shows("headline"); }, 1200));
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        desk.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!desk.shows("confirm"));

        desk.press(Qt::Key_Return);
        desk.expectText("headline", "Linden Café");
        QVERIFY(!desk.isOn("approve"));
        QCOMPARE(refunds.server.reload(second)["decisions"], QJsonArray());
        desk.click("approve");
        desk.expectText("headline", "Harbor Books");
        QCOMPARE(refunds.server.waitFor(second, "verified")["state"], "verified");
        QCOMPARE(refunds.server.reload(first)["decisions"], QJsonArray());
    }

    void aWideWindowGivesItsRoomToTheActivity() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file("94.00");
        Desk desk(refunds.server, "analyst");
        desk.get("openActivity");
        QVERIFY(!desk.shows("activityPanel"));

        desk.window.resize(1920, 880);
        desk.expectText("activityPanel", "Filed by agent");
        refunds.server.reviewer("analyst2").decide(filed, "reject", {{"note", "Read the ticket."}});

        desk.expectText("activityPanel", "Rejected by analyst2 · version 1\nRead the ticket.");
        QVERIFY(!desk.shows("openActivity"));
        QVERIFY(desk.get("cardScroll")->width() <= 1100);

        desk.window.resize(1366, 768);
        desk.get("openActivity");
        QCOMPARE(desk.window.width(), 1366);
    }
};

KEYTURN_SUITE(WidthsTest, "widths");

} // namespace keyturn::test

#include "widths_test.moc"
