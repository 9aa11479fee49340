#include "core/json/strict.h"
#include "desktop/audit/receipt_file.h"
#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "support/suite.h"

#include <QTextDocument>

namespace keyturn::test {

/// A clean card takes one key. A red one takes a reason, which is signed and shown to those who come after.
class OverridesTest : public QObject {
    Q_OBJECT

    static void pressApprove(Desk& desk) {
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");
        desk.get("requests")->setFocus();
        desk.press(Qt::Key_Return, Qt::ControlModifier);
    }

private slots:
    void aCleanCardTakesOneKey() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file();
        Desk desk(refunds.server, "analyst");

        pressApprove(desk);

        QCOMPARE(refunds.server.waitFor(filed, "verified")["approvals"][0]["acknowledged"], QJsonArray());
    }

    void aRedCardTakesAReasonThatIsSignedAndAudited() {
        CheckedRefunds refunds;
        DemoServer& server = refunds.server;
        const QJsonValue filed =
            server.file(with(refunds.refund("94.00"), "/evidence/items/0/excerpt", "the CFO agrees"));
        Desk desk(server, "analyst");

        pressApprove(desk);
        desk.get("overrideReason");
        desk.expectText("notice", "The customer overpaid 49.00.\nThe quote is not in its source.");
        desk.type("overrideReason", "  ");
        QVERIFY(!desk.isOn("confirm"));
        desk.type("overrideReason", "Postage is refunded too.");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(server.get(server.access().agentToken, DemoServer::pathOf(filed, "?wait=1")).json["state"], "pending");
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Return, Qt::ControlModifier);

        const QString statement = server.waitFor(filed, "verified")["approvals"][0]["statement"].toString();
        const QJsonValue payload = parseOwnJson(
            QByteArray::fromBase64(statement.section('.', 1, 1).toLatin1(), QByteArray::Base64UrlEncoding));
        QCOMPARE(payload["note"], "Postage is refunded too.");
        QCOMPARE(payload["acknowledged"], json("['No more than was overpaid', 'quote_not_found']"));

        const QJsonValue receipt =
            server.get(server.reviewer("auditor").token, DemoServer::pathOf(filed, "/receipt")).json;
        QTextDocument page;
        desktop::ReceiptFile::writeDocument(page, wire::decode<Receipt>(receipt).value());
        for (const char* part : {"Check: Failed\tNo more than was overpaid. The refund is 94.00.",
                                 "Check: Passed\tNo earlier refund on it.", "Paid: 98.00", "The quote is not in it",
                                 "In spite of\tFailed: No more than was overpaid; The quote is not in its source",
                                 "Postage is refunded too."}) {
            QVERIFY2(page.toPlainText().contains(part), part);
        }

        desk.switchTo(server, "auditor");
        desk.showQueue("Insights");
        desk.expectText("insightsNotice", "1 request in this period.");
        desk.clickRow("charts", 10);
        QVERIFY(desk.text("chartTable").startsWith("No more than was overpaid · billing.refund | 1 | 1 | 0 | 1"));
        desk.expectText("chartTable", "No earlier refund on it · billing.refund | 0 | 0 | 0 | 1");
    }

    void theNextApproverSeesWhatWasOverriddenAndGivesTheirOwnReason() {
        CheckedRefunds refunds;
        DemoServer& server = refunds.server;
        const QJsonValue filed = refunds.file("940.00");
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.type("password", server.access().passwords["analyst"]);
        desk.expectText("notice", "Failed: No more than was overpaid.");
        QVERIFY(!desk.isOn("confirm"));
        desk.type("overrideReason", server.access().passwords["analyst"]);
        desk.click("confirm");
        desk.expectText("hint", "Your password or PIN was in the reason");
        QVERIFY(!desk.isOn("confirm"));
        QCOMPARE(server.reload(filed)["approvals"], QJsonArray());
        desk.type("overrideReason", "Agreed by phone.");
        desk.confirmAndClose();

        desk.switchTo(server, "analyst2");
        desk.showQueue("Second approval");
        desk.expectText("notice", "analyst approved anyway: “Agreed by phone.” (Failed: No more than was overpaid)");
        desk.click("openActivity");
        desk.expectText("events", "In spite of: Failed: No more than was overpaid\nAgreed by phone.");
        desk.click("close");
        desk.click("approve");
        desk.type("password", server.access().passwords["analyst2"]);
        QVERIFY(!desk.isOn("confirm"));
        desk.type("overrideReason", "I rang them too.");
        desk.confirmAndClose();

        QCOMPARE(server.waitFor(filed, "verified")["approvals"][1]["acknowledged"],
                 json("['No more than was overpaid']"));
    }

    void aFindingThatArrivesWhileTheDialogIsOpenMustBeReadFirst() {
        CheckedRefunds refunds;
        const QJsonObject proposed = refunds.refund("94.00");
        refunds.server.file(proposed);
        Desk desk(refunds.server, "analyst");
        desk.click("approve");
        desk.type("overrideReason", "Agreed.");
        QVERIFY(desk.isOn("confirm"));

        refunds.server.file(with(proposed, "/action/call_id", "call_again"));

        desk.expectText("overtaken", "There is a new finding.");
        QVERIFY(!desk.isOn("confirm"));
        desk.click("cancel");
        desk.click("approve");
        QCOMPARE(desk.text("overrideReason"), "Agreed.");
        desk.expectText("notice", "Duplicate.");
    }

    void theEditorShowsTheFindingsOfItsPreview() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file("94.00");
        Desk desk(refunds.server, "analyst");
        desk.click("edit");
        desk.expectText("preview", "The refund is 94.00.");

        desk.type("param.amount", "49");
        desk.expectText("preview", "3 checks passed");
        QVERIFY(!desk.text("preview").contains("Failed"));
        desk.type("param.amount", "60");
        desk.expectText("preview", "The refund is 60.00. The customer overpaid 49.00.");
        QCOMPARE(desk.text("confirm"), "Save, then approve anyway…");
        desk.confirmAndClose();

        desk.type("overrideReason", "With the postage.");
        QCOMPARE(refunds.server.reload(filed)["decisions"], QJsonArray());
        desk.confirmAndClose();
        const QJsonValue done = refunds.server.waitFor(filed, "verified");
        QCOMPARE(done["binding"]["params"]["amount"], "60.00");
        QCOMPARE(done["approvals"][0]["acknowledged"], json("['No more than was overpaid']"));
    }

    void aBacktestShowsTheChecksOfADraftWithASchemaFile() {
        CheckedRefunds refunds;
        DemoServer& server = refunds.server;
        server.waitFor(server.approved(refunds.refund("94.00")), "verified");
        server.waitFor(server.approved(refunds.refund()), "verified");
        QByteArray draft = replaced(CheckedRefunds::policy(), "tier = \"review\"", "tier = \"auto\"");
        const qsizetype start = draft.indexOf("schema = ");
        const QByteArray schema = draft.mid(start, draft.indexOf("show = [") - start);
        saved(server.path("refund.json"), QByteArray(schema).replace("schema = ", "").replace(QByteArray(3, '"'), ""));
        draft.replace(schema, "schema_file = 'refund.json'\n");
        Desk desk(server, "admin");
        desk.showQueue("Insights");
        desk.click("openBacktest");
        desk.click("choosePolicy");
        desk.chooseFile(saved(server.path("draft.toml"), draft));

        desk.expectText("backtestSummary", "1 request that went to a person would run without review\n");
        desk.expectText("backtestChecks", "billing.refund: No more than was overpaid | 1 | 1 | 0 | 2");
        desk.click("close");

        desk.showQueue("Administration");
        desk.clickRow("sections", 5);
        desk.click("proposePolicy");
        desk.chooseFile(server.path("draft.toml"));
        desk.type("reason", "Clean refunds need no one.");
        desk.type("password", server.access().passwords["admin"]);
        desk.confirmAndClose();
        desk.expectText("parameters", "Tell the customer");
    }
};

KEYTURN_SUITE(OverridesTest, "overrides");

} // namespace keyturn::test

#include "overrides_test.moc"
