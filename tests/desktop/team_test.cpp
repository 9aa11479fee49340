#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/suite.h"
#include "support/team_policy.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableView>

namespace keyturn::test {

class TeamTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;

    static QJsonValue teamOf(DemoServer& server, const QJsonValue& request) {
        return server.get(server.reviewer("controller").token, DemoServer::pathOf(request)).json["team"];
    }

    static void pick(Desk& desk, const QString& name, const QString& entry) {
        auto* box = desk.get<QComboBox>(name);
        desk.waitUntil([&] { return box->findText(entry) >= 0; }, "for the entry " + entry);
        box->setCurrentIndex(box->findText(entry));
        emit box->activated(box->currentIndex());
    }

private slots:
    void aControllerApprovesTheRunAsksAboutTheChangedAccountAndClosesTheMonth() {
        DemoServer server(QByteArray(), {"--job", "payments"});
        Desk desk(server, "controller");
        desk.showQueue("Second approval");
        desk.waitUntil([&] { return desk.rows().size() == 14; }, "for the run");
        // The run is whole, whatever the search leaves in the list.
        desk.type("search", "Alder");
        desk.clickRow("requests", 0);
        desk.expectText("splitter", "Finance lead: you, for Head of finance until");
        desk.click("openBatch");
        desk.expectText("decideAlone", "Cobalt Plastics\n12,814.30 EUR\n▲ Account changed");
        desk.expectText("payeeTotals", "Alder Joinery\n17,174.70 EUR");
        desk.click("confirm");
        desk.expectText("stakes", "10 payments");
        desk.type("password", server.access().passwords["controller"]);
        desk.type("totalEUR", "51.650,30");
        desk.type("totalUSD", "93698.41");
        QVERIFY(!desk.isOn("confirm"));
        desk.type("totalUSD", "93,698.40");
        desk.confirmAndClose();
        desk.expectText("batchResult", "10 approved.");
        desk.click("close");

        desk.type("search", "Cobalt");
        desk.clickRow("requests", 0);
        desk.expectText("headline", "Cobalt");
        desk.press(Qt::Key_K, Qt::ControlModifier);
        desk.type("commentText", "@analyst2 did you ring the number on file?");
        desk.click("sendComment");
        desk.expectText("events", "(Scripted.)");
        desk.press(Qt::Key_Escape);
        desk.showQueue("Mentions");
        QCOMPARE(desk.rows().size(), 1);

        desk.type("search", {});
        desk.showQueue("History");
        desk.click("exportHistory");
        pick(desk, "periodPreset", "This month");
        pick(desk, "dateField", "Approved in the period");
        desk.click("saveExport");
        desk.chooseFile(server.path("month.csv"));
        desk.expectText("workResult", "Saved.");
        const QByteArray report = contentOf(server.path("month.csv"));
        QCOMPARE(report.count("\"controller for lead\""), 10);
        QVERIFY(report.contains("\"Alder Joinery\"") && !report.contains("BILL-8208"));
    }

    void aRequestIsAssignedHeldAndApprovedWithANote() {
        DemoServer server(teamPolicy());
        const QJsonValue request = server.file(bill("us", "20.00"));
        Desk desk(server, "ops");
        desk.open(request);
        desk.press(Qt::Key_I, Qt::ControlModifier);
        pick(desk, "assignee", "ops2");
        desk.confirmAndClose();
        desk.waitUntil([&] { return desk.rows().isEmpty(); }, "for it to leave the inbox");

        desk.showQueue("Waiting");
        desk.open(request);
        desk.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!desk.isOn("confirm"));
        desk.type("remark", "<b>Until</b> Friday");
        desk.confirmAndClose();
        desk.expectText("splitter", "<b>Until</b> Friday");
        QVERIFY(!QTest::qWaitFor([&] { return desk.isOn("approve"); }, 1500));

        desk.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        desk.confirmAndClose();
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");
        desk.press(Qt::Key_N, Qt::ControlModifier);
        desk.type("approvalNote", "Rang them.");
        desk.confirmAndClose();
        QCOMPARE(server.waitFor(request, "approved")["state"], "approved");
        const QJsonValue note = teamOf(server, request)["comments"][3];
        QCOMPARE(note["kind"].toString() + ": " + note["text"].toString(), "approval_note: Rang them.");
    }

    void aStandInIsNamedAndEnded() {
        DemoServer server(teamPolicy());
        const QJsonValue request = server.file(bill("de", "2000.00"));
        const auto statusForOps = [&] {
            return server.get(server.reviewer("ops2").token, DemoServer::pathOf(request)).status;
        };
        Desk desk(server, "controller");
        desk.chooseInMenu({"&Account", "Stand-ins…"});
        pick(desk, "standIn", "ops2");
        desk.type("password", server.access().passwords["controller"]);
        desk.click("confirm");
        desk.expectText("delegations", "ops2 stands in for you until");
        QCOMPARE(statusForOps(), 200);
        desk.click("endDelegation");
        desk.expectText("delegations", "No one stands in");
        QCOMPARE(statusForOps(), 404);
    }

    void aReviewerFreezesFromTheCard() {
        DemoServer server(teamPolicy());
        const QJsonValue request = server.file(bill("us", "20.00"));
        Desk desk(server, "ops");
        desk.open(request);
        desk.chooseInMenu({"&Request", "Freeze its tool or agent…"});
        desk.type("remark", "It pays twice.");
        desk.confirmAndClose();
        const QJsonValue freeze = server.get(server.reviewer("admin").token, "/v1/freezes").json["items"][0];
        QCOMPARE(freeze["name"].toString() + ": " + freeze["reason"].toString(), "pay: It pays twice.");
    }

    void aFilterIsKeptAsAViewAndHistorySorts() {
        DemoServer server(teamPolicy());
        for (const auto& [entity, amount] :
             {std::pair{"de", "900.00"}, {"de", "400.00"}, {"us", "700.00"}, {"de", "600.00"}}) {
            server.file(bill(entity, amount));
        }
        {
            Desk desk(server, "controller");
            desk.showQueue("History");
            desk.click("filter");
            desk.chooseInMenu({"Save as a view…"});
            desk.get<QComboBox>("filterField")->setCurrentText("entity");
            desk.get<QComboBox>("filterValue")->setCurrentText("DE");
            desk.type("leastAmount", "500,00");
            desk.type("viewName", "Germany, over 500");
            desk.confirmAndClose();
        }
        Desk desk;
        desk.showQueue("Germany, over 500");
        desk.waitUntil([&] { return desk.rows().size() == 2 && desk.rows()[0].contains("600.00"); }, "for the view");
        const QHeaderView* header = desk.get<QTableView>("historyTable")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(3) + 20, 8});
        desk.waitUntil([&] { return desk.rows().value(0).contains("900.00"); }, "for the largest first");
        desk.showQueue("History");
        desk.waitUntil([&] { return desk.rows().size() == 4; }, "for all of history");
    }

    void aPolicyIsEditedTestedAndTriedBeforeItIsProposed() {
        DemoServer server(teamPolicy());
        Desk desk(server, "admin");
        desk.showQueue("Administration");
        desk.expectText("adminTable", "ops2");
        desk.clickRow("sections", 3);
        desk.expectText("adminTable", "Step “Lead”: impact.amount > 1000 | 1 of finance_lead");
        desk.click("editPolicy");
        auto* editor = desk.get<QPlainTextEdit>("policySource");
        const QString draft = editor->toPlainText().replace("amount > 1000", "amount > 50");
        const QString test = "\n[[cases]]\nname = 'Small'\ntool = 'pay'\nparams = {id = 'a', payee = 'b', amount = "
                             "'60', currency = 'USD', entity = 'us'}\nexpect = {steps = [%1]}\n";
        editor->setPlainText(QString(draft).replace("params.entity", "params.entiti"));
        desk.expectText("policyProblems", "entiti");
        editor->setPlainText(draft + test.arg("'US'"));
        desk.expectText("editorStatus", "A test fails.");
        editor->setPlainText(draft + test.arg("'US', 'Lead'"));
        desk.expectText("policyChanges", "amount > 50");
        QVERIFY(!desk.isOn("propose"));
        desk.click("tryOnHistory");
        desk.click("propose");
        desk.type("password", server.access().passwords["admin"]);
        desk.type("reason", "More for the lead.");
        desk.confirmAndClose();
        desk.expectText("standing", "another administrator must approve it");
    }

    void aPolicysOwnWordsFollowTheLanguage() {
        DemoServer server(replaced(teamPolicy(), "name = 'pay'", "name = 'pay'\nquestion = 'Pay it?'") +
                          "[translations.de]\n'Pay it?' = 'Zahlen?'\nUS = 'Vereinigte Staaten'\n");
        const QJsonValue request = server.file(bill("us", "2000.00"));
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale("de_AT"));
        Desk desk(server, "ops");
        desk.open(request);
        desk.expectText("lead", "Zahlen?");
        desk.expectText("splitter", "Vereinigte Staaten");
    }
};

KEYTURN_SUITE(TeamTest, "team");

} // namespace keyturn::test

#include "team_test.moc"
