#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/theme/theme.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>

namespace keyturn::test {

/// With KEYTURN_PICTURES set to a folder, it leaves pictures of the banner and the results there.
class PracticeTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;

    static void waitForJob(Desk& desk) { QTRY_VERIFY_WITH_TIMEOUT(desk.shows("headline"), 4 * timeoutMs); }

    static void openList(Desk& desk, const QString& priceList) {
        desk.type("search", priceList);
        desk.waitUntil([&] { return desk.rows().size() == 1; }, "for " + priceList + " to be listed");
        desk.clickRow("requests", 0);
        desk.expectText("headline", priceList);
    }

    static void approve(Desk& desk, const QString& priceList) {
        openList(desk, priceList);
        desk.click("approve");
        desk.waitUntil([&] { return desk.rows().isEmpty(); }, "for " + priceList + " to leave the inbox");
    }

    static void reject(Desk& desk, const QString& priceList) {
        openList(desk, priceList);
        desk.click("reject");
        desk.type("note", "This is wrong.");
        desk.confirmAndClose();
    }

    static void lookAtResults(Desk& desk, int width, desktop::Scheme scheme) {
        QApplication::setPalette(desktop::paletteOf(scheme));
        desk.window.setFixedSize(width, 768);
        QTRY_VERIFY(Desk::isWhollyInView(desk.get("endPractice")) && Desk::isWhollyInView(desk.get("demoJob")));
        desk.click("endPractice");
        QWidget* dialog = desk.get("practiceScore")->window();
        QVERIFY(dialog->width() <= desk.window.width() && dialog->height() <= desk.window.height());
        QTRY_VERIFY(Desk::isWhollyInView(desk.get("openCard")) && Desk::isWhollyInView(desk.get("close")));
        if (const QString folder = qEnvironmentVariable("KEYTURN_PICTURES"); !folder.isEmpty()) {
            const QString ending =
                QString("-%1-%2.png").arg(width).arg(scheme == desktop::Scheme::Dark ? "dark" : "light");
            QVERIFY(dialog->grab().save(folder + "/practice-results" + ending));
            QVERIFY(desk.window.grab().save(folder + "/practice-banner" + ending));
        }
        desk.click("close");
    }

private slots:
    void aClearedQueueEndsWithWhatWasCaughtAndMissed() {
        Desk desk(DemoJob::Prices);
        waitForJob(desk);
        desk.expectText("demoBanner", "some requests are wrong on purpose.");
        for (const char* priceList : {"Paper", "Lighting", "Labels", "Toner"}) {
            approve(desk, priceList);
        }
        for (const char* priceList : {"Packaging", "Storage", "Binders"}) {
            reject(desk, priceList);
        }
        QVERIFY(!desk.shows("practiceScore"));
        reject(desk, "Cleaning");

        desk.expectText("practiceScore", "Mistakes caught: 3 of 4");
        desk.expectText("rightRequests", "3 approved, 1 rejected or edited, 0 not decided");
        desk.expectText("missed", "Change 350 prices in Toner, EU retail");
        desk.expectText("missed", "The rise comes too early.\nNo check finds this.");
        desk.expectText("turnedDown", "Binders");
        desk.expectText("caught", "far below its cost.\nKeyturn had found this");
        QVERIFY(!desk.shows("undecided"));

        desk.press(Qt::Key_Return);
        QVERIFY(desk.shows("practiceScore"));
        desk.click("openCard");
        desk.expectText("headline", "Toner");
        desk.expectText("endPractice", "Show results");

        for (const int width : {720, 1366}) {
            lookAtResults(desk, width, desktop::Scheme::Dark);
            lookAtResults(desk, width, desktop::Scheme::Light);
        }
    }

    void itEndsWhenAskedAndAnotherJobBeginsAnew() {
        Desk desk(DemoJob::Payments);
        waitForJob(desk);
        desk.click("endPractice");
        // A scripted colleague has approved each of them, which does not count against the person.
        desk.expectText("practiceScore", "Mistakes caught: 0 of 6");
        desk.expectText("rightRequests", "0 approved, 0 rejected or edited, 8 not decided");
        desk.expectText("undecided", "direct debit");
        QVERIFY(!desk.shows("missed"));
        desk.click("close");

        QTest::keyClick(desk.get<QComboBox>("demoJob"), Qt::Key_Down);
        waitForJob(desk);
        desk.expectText("endPractice", "End practice");
        desk.click("endPractice");
        desk.expectText("practiceScore", "Mistakes caught: 0 of 4");
    }

    void aWindowThatIsNotTheDemoHasNoPractice() {
        DemoServer server;
        Desk desk(server, "analyst");
        QCOMPARE(desk.window.findChild<QWidget*>("endPractice"), nullptr);
    }
};

KEYTURN_SUITE(PracticeTest, "practice");

} // namespace keyturn::test

#include "practice_test.moc"
