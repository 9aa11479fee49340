#include "core/json/canonical.h"
#include "core/request/link.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QScrollBar>
#include <QSplitter>

namespace keyturn::test {
namespace {

QJsonObject refundOfTask(const QString& invoice, const QString& amount, const QString& task) {
    return with(refund(invoice, amount), "/context/task", task);
}

QString invoicesIn(Desk& desk) {
    QStringList found;
    for (const auto& match : QRegularExpression(R"(INV-(\d+))").globalMatch(desk.rows().join('\n'))) {
        found << match.captured(1);
    }
    return found.join(' ');
}

} // namespace

/// Finding requests and moving between them.
class FlowTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;

private slots:
    void searchFindsByInvoicePayeeAmountCallIdAndText() {
        DemoServer server;
        server.file(with(refund("INV-1", "1480.00"), "/action/call_id", "call_Zebra"));
        server.file(with(refund("INV-2", "48.00"), "/reason/summary", "Die Größe stimmte nicht: 100% sure."));
        server.file(payment("INV-3", "VENDOR-ACME"));
        Desk desk(server, "analyst");
        const QAbstractItemModelTester tester(desk.get<QAbstractItemView>("requests")->model());

        const QMap<QString, QString> expected{{"inv-2", "2"}, {"1,480.00", "1"}, {"1.480,00", "1"},
                                              {"1,480", "1"}, {"zebra", "1"},    {"GRÖẞE", "2"},
                                              {"größe", "2"}, {"100%", "2"},     {"48,00 inv-2", "2"}};
        for (const char* queue : {"Inbox", "History"}) {
            desk.showQueue(queue);
            for (const QString& text : expected.keys()) {
                desk.type("search", text);
                desk.waitUntil([&] { return desk.text("listCount") == "1 request"; }, "for one to match " + text);
                QCOMPARE(invoicesIn(desk), expected[text]);
            }
            desk.type("search", "acme");
            desk.waitUntil([&] { return desk.rows().value(0).contains("8,400.00 USD"); }, "for the payment");
            desk.type("search", "' OR 1=1 --");
            desk.expectText("emptyList", "Nothing matches");
        }
    }

    void filtersSortingAndGrouping() {
        DemoServer server;
        server.file(refundOfTask("INV-1", "60.00", "north"));
        server.file(refundOfTask("INV-2", "300.00", "south"));
        server.file(refundOfTask("INV-3", "90.00", "north"));
        server.file(payment("BILL-4"));
        Desk desk(server, "analyst");
        desk.expectText("listCount", "4 requests");

        desk.click("filter");
        desk.chooseInMenu({"Tool", "Refund"});
        QCOMPARE(desk.rows().size(), 3);
        QCOMPARE(invoicesIn(desk), "1 2 3");
        desk.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(invoicesIn(desk), "1 3 2");
        desk.click("filter");
        desk.chooseInMenu({"Largest amount first"});
        QCOMPARE(invoicesIn(desk), "2 3 1");
        desk.click("filter");
        desk.chooseInMenu({"Only with findings"});
        QCOMPARE(invoicesIn(desk), "2");
        desk.expectText("filters", "Refund · Only with findings");
        desk.click("clearFilters");
        QCOMPARE(desk.rows().size(), 4);
    }

    void historyReachesPastTheFeedAndPages() {
        DemoServer server(quickPolicy(), {"--empty", "--history", "260"});
        const QJsonValue feed = server.get(server.reviewer("auditor").token, "/v1/changes").json;
        QVERIFY(!canonicalJson(feed).contains("INV-500001"));
        Desk desk(server, "auditor");
        desk.showQueue("History");
        desk.expectText("listCount", "More than 30 requests");
        QScrollBar* bar = desk.get<QAbstractItemView>("historyTable")->verticalScrollBar();
        bar->setValue(bar->maximum());
        desk.expectText("listCount", "More than 60 requests");

        desk.type("search", "INV-500001");
        desk.press(Qt::Key_Return);
        desk.expectText("headline", "INV-500001");
        desk.press(Qt::Key_T, Qt::ControlModifier);
        desk.expectText("events", "Filed by generated-history");
        desk.click("close");

        server.kill();
        desk.type("search", "INV-500002");
        desk.expectText("emptyList", "The search failed");
        server.restart();
        desk.expectText("requests", "INV-500002");
    }

    void nextSkipsWhatAColleagueHasOpen() {
        DemoServer server;
        const QJsonValue first = server.file(refund("INV-1", "60.00"));
        const QJsonValue second = server.file(refund("INV-2", "60.00"));
        server.file(refund("INV-3", "60.00"));
        Desk desk(server, "analyst");
        const QString colleague = server.reviewer("analyst2").token;
        const auto presenceFor = [&](const QString& token) {
            return server.get(token, "/v1/changes").json["presence"];
        };
        desk.waitUntil([&] { return presenceFor(colleague)[0]["request_id"] == first["id"]; }, "to be seen");
        QCOMPARE(presenceFor(server.reviewer("ops").token), QJsonArray());
        QCOMPARE(presenceFor(server.access().agentToken), QJsonArray());

        server.post(colleague, "/v1/presence", {{"request_id", second["id"]}});
        desk.expectText("requests", "analyst2 has it open");
        desk.press(Qt::Key_Down, Qt::ControlModifier);
        desk.expectText("headline", "INV-3");
        desk.press(Qt::Key_Up);
        desk.expectText("standing", "Also open with: analyst2.");
        desk.press(Qt::Key_Up);
        desk.click("approve");
        desk.expectText("headline", "INV-3");
    }

    void shortcutsThatDecideAreOffInTextFields() {
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!desk.shows("note"));
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_R, Qt::ControlModifier);
        desk.get("note");
        desk.click("cancel");
        desk.press(Qt::Key_F1);
        desk.expectText("help", "Reject\nCtrl+R");
    }

    void anyValueCanBeCopied() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1", "1480.00"));
        Desk desk(server, "analyst");
        desk.expectText("parameters", "Amount | 1,480.00\n● Above the usual: 250.00 | decimal(10,2)");
        desk.clickRow("parameters", 0);
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "1480.00");

        desk.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(),
                 QString(server.access().url).replace("https", "keyturn") + "/requests/" + filed["id"].toString());

        desk.press(Qt::Key_D, Qt::ControlModifier);

        desk.get("findInDiff");
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "0.00");
        desk.type("findInDiff", "STATUS");
        QCOMPARE(desk.get<QAbstractItemView>("diff")->model()->rowCount(), 1);
    }

    void aLinkOpensItsCardAndNeverDecides() {
        DemoServer server;
        server.file(refund("INV-1"));
        const QJsonValue filed = server.file(refund("INV-2"));
        const QString link = RequestLink{server.access().url, filed["id"].toString()}.toString();
        Desk desk(server, "analyst");
        desk.type("search", "INV-1");

        desk.window.present(link + "?decision=approve#approve");
        desk.expectText("headline", "INV-2");
        desk.window.present(link + "/approve");
        desk.expectText("linkProblem", "That link names no request.");
        desk.window.present("keyturn://elsewhere.example/requests/req_1");
        desk.expectText("linkProblem", "You have no account on elsewhere.example.");
        desk.window.present(link + "0");
        desk.expectText("decisionProblem", "There is no such request");
        QCOMPARE(server.entries(filed).size(), 1);
    }

    void theLayoutIsRemembered() {
        DemoServer server;
        int listWidth = 0;
        {
            Desk desk(server, "analyst");
            desk.window.resize(1300, 740);
            QWidget* handle = desk.get<QSplitter>("splitter")->handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() + QPoint(50, 0));
            QTest::mouseRelease(handle, Qt::LeftButton);
            listWidth = desk.get<QSplitter>("splitter")->sizes().first();
            QVERIFY(listWidth > 320);
        }
        Desk desk;
        QCOMPARE(desk.window.size(), QSize(1300, 740));
        QTRY_COMPARE(desk.get<QSplitter>("splitter")->sizes().first(), listWidth);
    }
};

KEYTURN_SUITE(FlowTest, "flow");

} // namespace keyturn::test

#include "flow_test.moc"
