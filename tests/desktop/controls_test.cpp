#include "desktop/desk.h"
#include "support/fake_connector.h"
#include "support/suite.h"

namespace keyturn::test {

/// What comes after an approval, or instead of one, as the card shows it.
class ControlsTest : public QObject {
    Q_OBJECT
private slots:
    void theStripCountsDownAndRecalls() {
        DemoServer server(replaced(quickPolicy(), "recall_window = \"0s\"", "recall_window = \"30m\""));
        const QJsonValue first = server.file(refund("INV-1"));
        server.file(refund("INV-2"));
        Desk desk(server, "analyst");
        desk.expectText("headline", "INV-1");

        desk.click("approve");
        desk.expectText("headline", "INV-2");
        desk.expectText("recallStrip", "Approved; runs in 29 min. Refund 480.00 USD on INV-1");
        desk.click("reject");
        desk.type("note", "No.");
        desk.confirmAndClose();
        desk.click("recallLast");

        desk.expectText("recallStrip", "Recalled.");
        QCOMPARE(server.reload(first)["state"], "recalled");
        QCOMPARE(server.ledger().size(), 0);
    }

    void undoingANotifiedActionIsOneClick() {
        DemoServer server;
        const QJsonValue filed = server.file(
            proposal("tickets.create@v1", {{"reference", "T-9"}, {"queue", "billing"}, {"title", "Check"}}));
        Desk desk(server, "analyst");
        desk.showQueue("Ran automatically");
        desk.open(filed);
        desk.expectText("lead", "within the ceiling");

        desk.click("undo");

        desk.waitUntil([&] { return server.ledger().size() == 2; }, "for the undo to run");
        QCOMPARE(server.ledger().at(1)["tool"], "tickets.cancel");
        const QJsonValue undo = server.reload(QJsonObject{{"id", server.reload(filed)["undone_by"]}});
        QCOMPARE(undo["approvals"][0]["reviewer"], "analyst");
        desk.expectText("notice", "An undo has been filed.");
        QVERIFY(!desk.shows("undo"));
    }

    void undoingAnApprovedActionOpensARequest() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1"));
        server.reviewer("analyst2").approve(filed);
        Desk desk(server, "analyst");
        desk.showQueue("History");
        desk.open(filed);

        desk.click("undo");

        desk.expectText("headline", "Reverse refund 480.00 USD on INV-1");
        QCOMPARE(server.ledger().size(), 1);
        desk.click("approve");
        QTRY_COMPARE_WITH_TIMEOUT(server.ledger().size(), 2, timeoutMs);
    }

    void aDamagedRequestCanBeResolved() {
        DemoServer server(quickPolicy() + toolTable("own"));
        const QJsonValue damaged = server.approved(proposal("own@v1", {{"id", "a"}}), {"ops"});
        const QString executor = server.access().executorToken;
        server.post(executor, DemoServer::pathOf(damaged, "/claim"),
                    {{"tool", "own"}, {"params", damaged["binding"]["params"]}});
        server.post(executor, DemoServer::pathOf(damaged, "/outcome"), {{"status", "unknown"}});
        server.kill();
        server.sql("UPDATE versions SET binding = card");
        server.restart();

        Desk desk(server, "ops");
        desk.showQueue("Needs attention");
        desk.expectText("notice", "does not match its digest");
        desk.click("resolve");
        desk.type("note", "Not in the provider's list.");
        desk.click("didNotHappen");
        desk.confirmAndClose();
        QCOMPARE(server.reload(damaged)["state"], "failed");
    }

    void aLostAnswerIsOneEffectAndAnUnknownOneIsResolved() {
        FakeConnector connector;
        connector.execute = [&](const FakeConnector::Call& call) {
            if (call.body["params"]["invoice_id"] == "INV-1") {
                connector.effects << call.key();
            }
            return FakeConnector::Reply{.status = 0};
        };
        DemoServer server(quickPolicy(), connector.arguments());
        Desk desk(server, "analyst");
        desk.open(server.file(refund("INV-1")));
        desk.click("approve");
        desk.expectText("notice", "Verified.");

        const QJsonValue lost = server.file(refund("INV-2"));
        desk.open(lost);
        desk.click("approve");
        desk.expectText("notice", "The second read did not find it.");
        desk.showQueue("Needs attention");
        desk.click("resolve");
        desk.type("note", "Not in the provider's list.");
        QVERIFY(!desk.isOn("confirm"));
        desk.click("didNotHappen");
        desk.confirmAndClose();

        QCOMPARE(server.reload(lost)["state"], "failed");
        QCOMPARE(connector.callsTo("/execute").size(), 2);
        QCOMPARE(connector.effects.size(), 1);
        QCOMPARE(desk.rows().size(), 0);
    }

    void openingACardReadsItsRecordsAgain() {
        FakeConnector connector;
        DemoServer server(quickPolicy(), connector.arguments());
        server.file(refund("INV-1"));
        connector.balance = "20.00";
        Desk desk(server, "analyst");

        desk.expectText("notice", "The records changed.");
        desk.expectText("recheck", "with the same result");
        desk.click("openActivity");
        desk.click("whatChanged");
        desk.expectText("diff", "balance | 1000.00 | 20.00");
    }

    void relatedRequestsShowAndCompare() {
        DemoServer server;
        const QJsonValue rejected = server.file(refund("INV-1"));
        server.reviewer("analyst2").decide(rejected, "reject", {{"note", "Paid last week."}});
        server.file(payment("BILL-1", "VENDOR-1"));
        server.file(refund("INV-2", "300.00"));
        Desk desk(server, "analyst");

        desk.open(server.file(refund("INV-1")));
        desk.expectText("notice", "Rejected or recalled before.");
        desk.expectText("notice", "Paid last week.");

        desk.open(server.file(refund("INV-2", "250.00")));
        desk.expectText("notice", "Together: 550.00 USD.");

        desk.open(server.file(payment("BILL-1", "VENDOR-2")));
        desk.expectText("notice", "Payee changed.");
        desk.click("compare");
        desk.expectText("diff", "payee | VENDOR-1 | VENDOR-2");
    }

    void aFreezeHoldsApprovedWorkUntilItIsLifted() {
        DemoServer server;
        Desk desk(server, "admin");
        desk.click("openFreeze");
        desk.click("freeze");
        desk.get("lift");
        const QJsonValue filed = server.file(refund("INV-1"));
        server.reviewer("analyst").approve(filed);
        desk.waitUntil([&] { return server.reload(filed)["outcome"]["cause"] == "frozen"; }, "for the hold");
        QCOMPARE(server.ledger().size(), 0);

        desk.click("lift");

        QCOMPARE(server.waitFor(filed, "verified")["state"], "verified");
    }

    void theCardSaysWhenNoOneIsLeftToApprove() {
        DemoServer server;
        const QJsonValue filed = server.file(payment("BILL-1"));
        Desk desk(server, "analyst");
        desk.open(filed);

        server.post(server.reviewer("admin").token, "/v1/accounts/controller/revoke");

        desk.expectText("notice", "No one is left who can approve this.");
    }

    void anOpenCardSaysAtOnceWhatOvertookIt_data() {
        QTest::addColumn<QString>("event");
        QTest::addColumn<QString>("notice");
        QTest::newRow("withdrawn") << "withdraw" << "Withdrawn.";
        QTest::newRow("decided by a colleague") << "reject" << "Rejected. By analyst2";
        QTest::newRow("expired") << "expire" << "Expired.";
    }

    void anOpenCardSaysAtOnceWhatOvertookIt() {
        QFETCH(QString, event);
        QFETCH(QString, notice);
        DemoServer server;
        Desk desk(server, "analyst");
        const QJsonValue filed = server.file(with(refund("INV-1"), "/context/task_expires_at",
                                                  formatInstant(systemTime() + (event == "expire" ? 6s : 1h))));
        desk.open(filed);

        if (event == "withdraw") {
            server.post(server.access().agentToken, DemoServer::pathOf(filed, "/withdraw"));
        } else if (event == "reject") {
            server.reviewer("analyst2").decide(filed, "reject", {{"note", "No."}});
        }

        desk.expectText("notice", notice);
        QVERIFY(!desk.shows("approve"));
    }

    void freeTextIsMaskedBeforeItIsSigned_data() {
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QString>("field");
        QTest::newRow("a rejection's note") << "reject" << "note";
        QTest::newRow("a note to the agent") << "requestEvidence" << "note";
        QTest::newRow("what is wanted") << "requestEvidence" << "wanted";
    }

    void freeTextIsMaskedBeforeItIsSigned() {
        QFETCH(QString, decision);
        QFETCH(QString, field);
        DemoServer server(quickPolicy() + "[masking]\npatterns = ['EMP-[0-9]+']\n");
        const QJsonValue request = server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.click(decision);
        desk.type(field, "Ask EMP-77 about 4242 4242 4242 4242");
        desk.confirmAndClose();
        const QString payload = server.reload(request)["decisions"][0]["statement"].toString().section('.', 1, 1);
        QVERIFY(QByteArray::fromBase64(payload.toLatin1(), QByteArray::Base64UrlEncoding)
                    .contains("Ask [masked] about [card ending 4242]"));
    }
};

KEYTURN_SUITE(ControlsTest, "controls");

} // namespace keyturn::test

#include "controls_test.moc"
