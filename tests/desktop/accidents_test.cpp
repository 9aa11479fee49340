#include "desktop/desk.h"
#include "support/fake_connector.h"
#include "support/suite.h"

#include <QApplication>
#include <QScrollBar>

namespace keyturn::test {
namespace {

QJsonObject refundDueIn(const QString& invoice, Duration left) {
    return with(refund(invoice), "/context/task_expires_at", formatInstant(systemTime() + left));
}

} // namespace

/// No stray key, moving list or late answer decides anything.
class AccidentsTest : public QObject {
    Q_OBJECT
private slots:
    void enterAndSpaceNeverApproveAndTheShortcutDoes() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");

        for (const char* name : {"approve", "requests", "cardScroll", "search"}) {
            desk.get(name)->setFocus();
            for (const int key : {Qt::Key_Space, Qt::Key_Enter, Qt::Key_Return}) {
                desk.press(key);
            }
        }
        desk.get("search")->setFocus();
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(server.get(server.access().agentToken, DemoServer::pathOf(filed, "?wait=1")).json["state"], "pending");

        desk.get("requests")->setFocus();
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(server.waitFor(filed, "verified")["state"], "verified");
    }

    void enterInTheStepUpDialogApprovesNothing() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1", "1480.00"));
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.type("password", server.access().passwords["analyst"]);

        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        desk.get("confirm")->setFocus();
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Return);

        QCOMPARE(server.get(server.access().agentToken, DemoServer::pathOf(filed, "?wait=1")).json["state"], "pending");
        QVERIFY(desk.isOn("confirm"));
    }

    void approveIsOffOnACardThatHasJustOpened() {
        DemoServer server;
        const QJsonValue first = server.file(refund("INV-1"));
        const QJsonValue second = server.file(refund("INV-2"));
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");

        QTest::mousePress(desk.get("approve"), Qt::LeftButton);
        desk.get<QAbstractItemView>("requests")
            ->setCurrentIndex(desk.get<QAbstractItemView>("requests")->model()->index(1, 0));
        QVERIFY(!desk.isOn("approve"));
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm again");
        QTest::mouseRelease(desk.get("approve"), Qt::LeftButton);

        QCOMPARE(server.get(server.access().agentToken, DemoServer::pathOf(second, "?wait=1")).json["state"],
                 "pending");
        QCOMPARE(server.reload(first)["state"], "pending");
    }

    void arrivalsMoveNeitherSelectionNorScrollNorFocus() {
        DemoServer server;
        for (int number = 10; number < 40; ++number) {
            server.file(refund("INV-" + QString::number(number)));
        }
        Desk desk(server, "analyst");
        auto* list = desk.get<QAbstractItemView>("requests");
        desk.clickRow("requests", 20);
        const QPoint place = list->visualRect(list->currentIndex()).center();
        QTest::mousePress(list->viewport(), Qt::LeftButton, {}, place);
        const QWidget* focused = desk.window.focusWidget();

        server.file(refundDueIn("INV-1", 1h));
        server.file(refundDueIn("INV-2", 1h));
        desk.waitUntil([&] { return desk.rows().size() == 32; }, "for the arrivals");
        QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, place);

        QVERIFY(desk.text("headline").endsWith("INV-30"));
        QVERIFY(list->currentIndex().data().toString().contains("INV-30"));
        QCOMPARE(list->visualRect(list->currentIndex()).center(), place);
        QCOMPARE(desk.window.focusWidget(), focused);
    }

    void aRowThatLeavesUnderThePointerOpensNoOther() {
        DemoServer server;
        const QJsonValue first = server.file(refund("INV-1"));
        server.file(refund("INV-2"));
        Desk desk(server, "analyst");
        auto* list = desk.get<QAbstractItemView>("requests");
        const QPoint place = list->visualRect(list->model()->index(0, 0)).center();
        QTest::mousePress(list->viewport(), Qt::LeftButton, {}, place);

        server.post(server.access().agentToken, DemoServer::pathOf(first, "/withdraw"));
        desk.waitUntil([&] { return desk.rows().size() == 1; }, "for the row to leave");
        QTest::mouseMove(list->viewport(), place + QPoint(2, 2));
        QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, place);

        QVERIFY(desk.text("headline").endsWith("INV-1"));
    }

    void typingWhileRequestsArriveLosesNothing() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.click("reject");
        desk.type("note", "One");

        server.file(refundDueIn("INV-2", 1h));
        desk.press(Qt::Key_Return);
        server.file(refundDueIn("INV-3", 1h));
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_2);

        QCOMPARE(desk.text("note"), "One\n 2");
        QCOMPARE(server.reload(filed)["state"], "pending");
    }

    void aLateAnswerFillsNoOtherCard() {
        FakeConnector connector;
        DemoServer server(quickPolicy(), connector.arguments());
        server.file(refund("INV-1"));
        server.file(refund("INV-2"));
        connector.preview = [passes = connector.preview](const FakeConnector::Call& call) {
            FakeConnector::Reply reply = passes(call);
            const bool isFirst = call.body["params"]["invoice_id"] == "INV-1";
            reply.delay = isFirst ? 1s : 0s;
            reply.status = isFirst ? 200 : 500;
            return reply;
        };
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return connector.callsTo("/preview").size() == 3; },
                       "for the first card's check to begin");

        desk.clickRow("requests", 1);

        desk.expectText("recheck", "could not be checked");
        QVERIFY(!QTest::qWaitFor([&] { return desk.text("recheck").contains("same result"); }, 2000));
    }

    void approveIsOffWhenADialogHasJustClosed() {
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");
        desk.press(Qt::Key_D, Qt::ControlModifier);
        desk.click("close");
        QVERIFY(desk.shows("approve") && !desk.isOn("approve"));
    }

    void aFullDiffNeverOutlastsItsVersion() {
        DemoServer server;
        const QJsonValue request = server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.expectText("headline", "480.00");
        desk.press(Qt::Key_D, Qt::ControlModifier);
        desk.get("diffSummary");
        server.reviewer("analyst2").edit(request, {{"amount", "48.00"}});
        desk.expectText("headline", "48.00");
    }

    void aDoubleClickAcknowledgesOneRequest() {
        DemoServer server;
        for (const char* invoice : {"INV-1", "INV-2"}) {
            server.waitFor(server.file(refundDueIn(invoice, 2s)), "expired");
        }
        Desk desk(server, "analyst");
        desk.showQueue("Needs attention");
        desk.expectText("listCount", "2 requests");
        const QString first = desk.text("headline");
        desk.click("acknowledge");
        desk.waitUntil([&] { return desk.text("headline") != first; }, "for the next card");
        QVERIFY(desk.shows("acknowledge") && !desk.isOn("acknowledge"));
    }

    void aFailureOnAnotherCardNamesItsRequest() {
        DemoServer server;
        const QJsonValue first = server.file(refund("INV-1"));
        server.file(refund("INV-2"));
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");
        server.sqlWithKeys("UPDATE device_keys SET revoked = 1");

        auto* list = desk.get<QAbstractItemView>("requests");
        QTest::mouseClick(desk.get("approve"), Qt::LeftButton);
        list->setCurrentIndex(list->model()->index(1, 0));

        desk.expectText("decisionProblem", "on INV-1: Nothing was decided.");
    }
};

KEYTURN_SUITE(AccidentsTest, "accidents");

} // namespace keyturn::test

#include "accidents_test.moc"
