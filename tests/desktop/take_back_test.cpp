#include "desktop/desk.h"
#include "support/suite.h"

namespace keyturn::test {

class TakeBackTest : public QObject {
    Q_OBJECT

    static QByteArray longRecallWindow() {
        return replaced(quickPolicy(), R"(recall_window = "0s")", R"(recall_window = "30m")");
    }

    static void expectTakenBack(Desk& desk, DemoServer& server, const QJsonValue& request) {
        desk.expectText("recallStrip", "Your approval is taken back. Refund 60.00 USD on " +
                                           request["binding"]["impact"]["target"].toString());
        QCOMPARE(server.reload(request)["state"], "pending");
        QCOMPARE(server.reload(request)["approvals"], QJsonArray());
        desk.expectText("version", request["digest"].toString().left(4));
    }

private slots:
    void eachPressTakesBackOneApprovalAndItReturnsToTheInbox() {
        DemoServer server(longRecallWindow());
        const QJsonValue first = server.file(refund("INV-1", "60.00"));
        const QJsonValue second = server.file(refund("INV-2", "60.00"));
        server.file(refund("INV-3", "60.00"));
        Desk desk(server, "analyst");
        for (const char* next : {"INV-2", "INV-3"}) {
            desk.click("approve");
            desk.expectText("headline", next);
        }

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        expectTakenBack(desk, server, second);
        QCOMPARE(server.reload(first)["state"], "approved");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        expectTakenBack(desk, server, first);

        QCOMPARE(desk.rows().size(), 3);
        desk.click("approve");
        QCOMPARE(server.waitFor(first, "approved")["state"], "approved");
    }

    void aPressWhileTheApprovalIsOnItsWayTakesBackThatOne() {
        DemoServer server(longRecallWindow());
        const QJsonValue first = server.file(refund("INV-1", "60.00"));
        const QJsonValue second = server.file(refund("INV-2", "60.00"));
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.expectText("headline", "INV-2");

        desk.click("approve");
        desk.press(Qt::Key_Z, Qt::ControlModifier);

        expectTakenBack(desk, server, second);
        QCOMPARE(server.reload(first)["state"], "approved");
    }

    void anApprovalThatHasRunIsNamedAndNoOtherGoesInItsPlace() {
        DemoServer server;
        const QJsonValue dual = server.file(payment("BILL-1"));
        const QJsonValue quick = server.file(refund("INV-2", "60.00"));
        Desk desk(server, "analyst");
        desk.open(dual);
        desk.click("approve");
        desk.type("password", server.access().passwords["analyst"]);
        desk.confirmAndClose();
        desk.open(quick);
        desk.click("approve");
        desk.expectText("notice", "Verified.");

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.expectText("decisionProblem", "Too late to take it back. Refund 60.00 USD on INV-2");
        QCOMPARE(server.reload(dual)["approvals"].toArray().size(), 1);

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.expectText("headline", "BILL-1");
        QCOMPARE(server.reload(dual)["approvals"], QJsonArray());
    }

    void aColleaguesApprovalStands() {
        DemoServer server(longRecallWindow());
        const QJsonValue filed = server.approved(payment("BILL-1"), {"analyst", "controller"});
        Desk desk(server, "controller");
        desk.showQueue("Waiting");
        desk.open(filed);

        desk.click("takeBack");

        desk.expectText("standing", "analyst signed this version.");
        QCOMPARE(server.reload(filed)["state"], "pending");
        QCOMPARE(server.reload(filed)["approvals"].toArray().size(), 1);
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");
        QVERIFY(!desk.shows("takeBack"));
    }

    void anApprovalFromABatchIsTakenBack() {
        DemoServer server(longRecallWindow());
        QJsonValue last;
        for (const char* invoice : {"INV-1", "INV-2", "INV-3"}) {
            last = server.file(refund(invoice, "60.00"));
        }
        Desk desk(server, "analyst");
        desk.click("openBatch");
        desk.click("confirm");
        desk.expectText("batchResult", "3 approved.");
        desk.click("close");

        desk.press(Qt::Key_Z, Qt::ControlModifier);

        expectTakenBack(desk, server, last);
    }

    void behindAnotherPageTheKeyIsOff() {
        DemoServer server(longRecallWindow());
        const QJsonValue filed = server.file(refund("INV-1", "60.00"));
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.get("recallLast");

        desk.showQueue("Insights");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(
            server.get(server.access().agentToken, DemoServer::pathOf(filed, "?wait=1&state=approved")).json["state"],
            "approved");

        desk.showQueue("Inbox");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        expectTakenBack(desk, server, filed);
    }

    void recallIsItsOwnActionAndClosesTheRequest() {
        DemoServer server(longRecallWindow());
        const QJsonValue filed = server.file(refund("INV-1", "60.00"));
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.get("recallLast");

        desk.chooseInMenu({"&Request", "Recall my last approval"});

        QCOMPARE(server.waitFor(filed, "recalled")["state"], "recalled");
    }
};

KEYTURN_SUITE(TakeBackTest, "take_back");

} // namespace keyturn::test

#include "take_back_test.moc"
