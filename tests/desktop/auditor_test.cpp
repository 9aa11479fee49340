#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/program.h"
#include "support/suite.h"

#include <QCalendarWidget>
#include <QLineEdit>
#include <csignal>

namespace keyturn::test {

class AuditorTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;

    static void exportTo(Desk& desk, const QString& what, const QString& path) {
        desk.click(what);
        desk.click("saveExport");
        desk.chooseFile(path);
        desk.expectText("workResult", path);
    }

private slots:
    void findsAndExportsAYearOldRequestAndCanChangeNothing() {
        DemoServer server;
        const QJsonValue old = server.waitFor(server.approved(refund("INV-4711")), "verified");
        const Instant then = systemTime() - 366 * 24h;
        server.get(server.reviewer("auditor").token, "/v1/search");
        server.sql("UPDATE summaries SET filed_at = ?", {epochMs(then)});
        server.sqlWithKeys("UPDATE requests SET filed_at = ?, last_entry = -2000", {epochMs(then)});
        const QJsonValue open = server.file(refund("INV-2"));

        Desk desk(server, "auditor");
        desk.showQueue("History");
        desk.open(open);
        QVERIFY(
            !QTest::qWaitFor([&] { return desk.isOn("approve") || desk.isOn("reject") || desk.isOn("edit"); }, 1500));
        QCOMPARE(server.reviewer("auditor").approve(open).status, 403);
        desk.open(old);
        desk.press(Qt::Key_S, Qt::ControlModifier);
        desk.chooseFile(server.path("receipt.json"));
        desk.expectText("decisionProblem", "The receipt is checked and saved.");
        desk.press(Qt::Key_P, Qt::ControlModifier);
        desk.chooseFile(server.path("receipt.pdf"));
        desk.expectText("decisionProblem", "receipt.pdf");
        QVERIFY(contentOf(server.path("receipt.pdf")).startsWith("%PDF"));
        // Its text is text, which can be searched and copied.
        QVERIFY(contentOf(server.path("receipt.pdf")).contains("/ToUnicode"));

        desk.showQueue("Insights");
        desk.click("openExport");
        const QDate day = QDateTime::fromMSecsSinceEpoch(epochMs(then)).date();
        desk.type("firstDay", day.toString(Qt::ISODate));
        desk.type("lastDay", day.toString(Qt::ISODate));
        exportTo(desk, "report", server.path("report.csv"));
        const QByteArray report = contentOf(server.path("report.csv"));
        QVERIFY(report.contains("INV-4711") && !report.contains("INV-2"));
        exportTo(desk, "log", server.path("log.jsonl"));
        exportTo(desk, "keys", server.path("public.json"));
        for (const char* name : {"log.jsonl", "receipt.json"}) {
            const Finished verified =
                Program("keyturn-cli", {"verify", server.path(name), "--keys", server.path("public.json")}).finish();
            QVERIFY2(verified.exitCode == 0, verified.err);
        }
    }

    void theDaysAreReadAsTyped() {
        DemoServer server;
        Desk desk(server, "auditor");
        desk.showQueue("Insights");
        desk.click("openExport");

        desk.overtype("firstDay", "2019-12-01");
        desk.overtype("lastDay", "2020-02-30");
        QCOMPARE(desk.get("firstDay")->property("text"), "2019-12-01");
        desk.click("saveExport");
        desk.expectText("workResult", "2020-02-30 is not a day.");

        desk.overtype("lastDay", "2020-2-9");
        desk.press(Qt::Key_Down, Qt::AltModifier);
        auto* calendar = desk.get<QCalendarWidget>("calendar");
        QCOMPARE(calendar->selectedDate(), QDate(2020, 2, 9));
        QTest::keyClick(calendar->findChild<QAbstractItemView*>(), Qt::Key_Right);
        QTest::keyClick(calendar->findChild<QAbstractItemView*>(), Qt::Key_Return);
        desk.click("saveExport");
        QCOMPARE(desk.get<QLineEdit>("fileNameEdit")->text(), "keyturn-report_2019-12-01_2020-02-10.csv");
    }

    void aProgramsLastDayIsReadAsTyped() {
        DemoServer server;
        Desk desk(server, "admin");
        desk.showQueue("Administration");
        desk.expectText("adminTable", "ops2");
        desk.clickRow("sections", 1);
        desk.click("add");
        desk.type("name", "night-agent");
        desk.type("tools", "*");
        desk.type("reason", "For the night shift.");
        desk.type("password", server.access().passwords["admin"]);
        const QString day = QDate::currentDate().addDays(40).toString(Qt::ISODate);

        desk.overtype("lastDay", day);
        desk.confirmAndClose();

        desk.expectText("parameters", day + "T23:59:59");
    }

    void aStoppedExportLeavesNoFile() {
        DemoServer server;
        Desk desk(server, "auditor");
        desk.showQueue("Insights");
        desk.click("openExport");
        desk.click("saveExport");
        ::kill(static_cast<pid_t>(server.processId()), SIGSTOP);
        desk.chooseFile(server.path("report.csv"));
        desk.get("progress");
        desk.click("stopWork");
        ::kill(static_cast<pid_t>(server.processId()), SIGCONT);
        desk.expectText("workResult", "Nothing was saved.");
        QCOMPARE(QDir(server.path({})).entryList({"report*"}), QStringList());
    }

    void anErasureReachesTheCache() {
        DemoServer server;
        const QJsonValue filed = server.file(with(refund("INV-1"), "/reason/summary", "Quillfeather wrote in."));
        server.reviewer("analyst2").decide(filed, "reject", {{"note", "No."}});
        {
            Desk desk(server, "analyst");
            desk.showQueue("History");
            desk.open(filed);
            desk.expectText("splitter", "Quillfeather");
            server.restart(quickPolicy() + "[retention]\nfree_text = '1s'\n");
            desk.expectText("splitter", "retention");
        }
        server.kill();
        Desk offline;
        offline.showQueue("History");
        offline.open(filed);
        offline.expectText("splitter", "retention");
        QVERIFY(!offline.text("splitter").contains("Quillfeather"));
    }
};

KEYTURN_SUITE(AuditorTest, "auditor");

} // namespace keyturn::test

#include "auditor_test.moc"
