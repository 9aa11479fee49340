#include "desktop/desk.h"
#include "support/fake_connector.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>

namespace keyturn::test {

class BatchTest : public QObject {
    Q_OBJECT

    static QList<QJsonValue> fileRefunds(DemoServer& server, int count, const QString& amount,
                                         const QString& currency) {
        QList<QJsonValue> filed;
        for (int number = 0; number < count; ++number) {
            filed << server.file(refund(freshInvoice(), amount, currency));
        }
        return filed;
    }

private slots:
    void alikeRequestsAreOneTableAndTheRestStayOut() {
        DemoServer server;
        const QList<QJsonValue> dollars = fileRefunds(server, 4, "40.10", "USD");
        fileRefunds(server, 3, "5800", "JPY");
        const QList<QJsonValue> others{
            server.file(refund("INV-1", "240.00")), server.file(refund("INV-2", "40.00", "EUR")),
            server.file(refund("INV-3", "1480.00")),
            server.file(with(refund("INV-4", "40.00"), "/evidence/missing", QJsonArray{"bank"})),
            server.file(payment("BILL-5"))};
        Desk desk(server, "analyst");
        desk.expectText("listCount", "12 requests");
        desk.click("openBatch");
        const QAbstractItemModelTester tester(desk.get<QAbstractItemView>("batch")->model());

        desk.expectText("pulledOut",
                        "4 are left out: 1 with high impact or several approvers, 1 with a finding, 1 with an unusual "
                        "amount (240.00 USD), 1 in a currency that fewer than three rows have.");
        desk.expectText("batchTotals", "17,400 JPY  +  160.40 USD");
        QVERIFY(desk.text("batch").contains("5,800") && !desk.text("batch").contains("5,800.00"));
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Return);
        desk.expectText("batchTotals", "17,400 JPY  +  120.30 USD");
        desk.click("confirm");
        desk.expectText("batchResult", "6 approved.");

        QTRY_COMPARE_WITH_TIMEOUT(server.ledger().size(), 6, timeoutMs);
        for (const QJsonValue& filed : dollars.mid(1)) {
            QCOMPARE(server.reload(filed)["approvals"][0]["digest"], filed["digest"]);
        }
        for (const QJsonValue& filed : others + dollars.first(1)) {
            QCOMPARE(server.reload(filed)["decisions"], QJsonArray());
        }
    }

    void aRowThatIsOvertakenDropsOutAndAFailureIsNamed() {
        DemoServer server;
        const QList<QJsonValue> filed = fileRefunds(server, 5, "40.00", "USD");
        Desk desk(server, "analyst");
        desk.expectText("listCount", "5 requests");
        desk.press(Qt::Key_B, Qt::ControlModifier);
        desk.expectText("batchTotals", "200.00 USD");

        server.reviewer("analyst2").decide(filed[0], "reject", {{"note", "No."}});
        server.reviewer("analyst2").edit(filed[1], {{"amount", "39.00"}});
        desk.expectText("batchTotals", "120.00 USD");
        desk.expectText("batch", "Meanwhile: Rejected");
        // A change that no feed tells of.
        server.sqlWithKeys(
            "UPDATE requests SET status = CAST(replace(status, 'pending', 'expired') AS BLOB) WHERE id = ?",
            {filed[3]["id"].toString()});
        desk.click("confirm");

        desk.expectText("batchResult", "2 approved. 1 did not go through: Refund 40.00 USD on " +
                                           filed[3]["binding"]["params"]["invoice_id"].toString());
        QTRY_COMPARE_WITH_TIMEOUT(server.ledger().size(), 2, timeoutMs);
        QCOMPARE(server.reload(filed[1])["decisions"], QJsonArray());
    }

    void rowsThatWereNeverOnScreenCannotBeApprovedAndABatchCanBeRecalled() {
        DemoServer server(replaced(quickPolicy(), "recall_window = \"0s\"", "recall_window = \"10m\""));
        const QList<QJsonValue> filed = fileRefunds(server, 45, "40.00", "USD");
        Desk desk(server, "analyst");
        desk.expectText("listCount", "45 requests");
        desk.click("openBatch");
        desk.expectText("batchTotals", "not yet on screen");
        desk.press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(!QTest::qWaitFor([&] { return desk.isOn("confirm"); }, 1500));

        desk.waitUntil(
            [&] {
                desk.press(Qt::Key_Up);
                return !desk.text("batchTotals").contains("not yet on screen");
            },
            "for every row to have been on screen");
        desk.click("confirm");
        desk.expectText("batchResult", "45 approved.");
        server.sql("CREATE TRIGGER failing BEFORE INSERT ON decisions BEGIN SELECT RAISE(ABORT, 'full'); END");
        desk.click("recallBatch");
        desk.expectText("batchResult", "45 approved. 1 could not be recalled:");
        server.sql("DROP TRIGGER failing");
        desk.click("recallBatch");
        desk.expectText("batchResult", "45 recalled.");
        QCOMPARE(server.reload(filed.last())["state"], "recalled");
        QCOMPARE(server.ledger().size(), 0);
    }

    void whatTheConnectorSuppliedHasAColumn() {
        FakeConnector connector;
        connector.preview = [usual = connector.preview](const FakeConnector::Call& call) {
            const QJsonObject impact{
                {"amount", "31.50"}, {"currency", "EUR"}, {"payee", "cus_" + call.body["params"]["id"].toString()}};
            return FakeConnector::Reply{.body = with(usual(call).body, "/impact", impact)};
        };
        DemoServer server(quickPolicy() +
                              toolTable("refill", {{"connector", "'sandbox'"}, {"impact", "{target = 'id'}"}}),
                          connector.arguments());
        for (const char* id : {"a", "b", "c"}) {
            server.file(proposal("refill@v1", {{"id", id}}));
        }
        Desk desk(server, "ops");
        desk.expectText("listCount", "3 requests");
        desk.click("openBatch");
        desk.expectText("batch", "31.50 EUR");
        desk.expectText("batch", "cus_b");
    }
};

KEYTURN_SUITE(BatchTest, "batch");

} // namespace keyturn::test

#include "batch_test.moc"
