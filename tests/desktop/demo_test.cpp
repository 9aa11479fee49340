#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/suite.h"

#include <QComboBox>
#include <QDirIterator>
#include <QRegularExpression>

namespace keyturn::test {

class DemoTest : public QObject {
    Q_OBJECT

    static void switchAccount(Desk& desk, const QString& name) {
        auto* accounts = desk.get<QComboBox>("demoAccount");
        QTest::keyClicks(accounts, name);
        desk.expectText("identity", name + " · ");
        desk.expectText("link", "Live");
    }

    static QString passwordIn(Desk& desk) {
        return QRegularExpression("demo-[0-9a-f]+").match(desk.text("demoBanner")).captured();
    }

private slots:
    void onePersonTriesItAllAndNothingIsLeftBehind() {
        const Keyring keyring;
        {
            Desk desk(DemoJob::Tour);
            QTRY_VERIFY_WITH_TIMEOUT(desk.shows("headline"), 4 * timeoutMs);
            desk.expectText("headline", "Refund 480.00 USD");

            for (const char* expected : {"163,200.00 USD", "8,400.00 USD", "5,800 JPY", "94.00 USD"}) {
                desk.expectText("requests", expected);
            }
            desk.click("requestEvidence");
            desk.confirmAndClose();
            desk.expectText("requests", "New evidence");

            desk.type("search", "VENDOR-0917");
            desk.press(Qt::Key_Return);
            const QString firstPassword = passwordIn(desk);
            desk.click("approve");
            desk.type("overrideReason", "I rang the vendor.");
            desk.type("password", firstPassword);
            desk.confirmAndClose();

            switchAccount(desk, "controller");
            desk.showQueue("Second approval");
            desk.type("search", "VENDOR-0917");
            desk.press(Qt::Key_Return);
            desk.expectText("parameters", "VENDOR-0917");
            const QString secondPassword = passwordIn(desk);
            desk.click("approve");
            desk.type("confirmation", "VENDOR-0917");
            desk.type("overrideReason", "I rang the vendor.");
            desk.type("password", secondPassword);
            desk.confirmAndClose();
            desk.expectText("recallStrip", "Approved; runs in");
        }
        QCOMPARE(Keyring::secrets(), QByteArrayList());
        for (QDirIterator files(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            QVERIFY2(!files.next().contains("keyturn", Qt::CaseInsensitive), qPrintable(files.filePath()));
        }
    }

    void itsServerEndsEvenIfTheDesktopIsKilled() {
        const QTemporaryDir scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", scratch.path());
        environment.insert("TMP", scratch.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(KEYTURN_BIN_DIR "/keyturn", {"--demo"});
        const auto serverHasFiles = [&] {
            return QDirIterator(scratch.path(), {"demo.json"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
        };
        QTRY_VERIFY_WITH_TIMEOUT(serverHasFiles(), 4 * timeoutMs);

        program.kill();
        program.waitForFinished();

        // The server removes its folder as its last act.
        QTRY_VERIFY_WITH_TIMEOUT(QDir(scratch.path()).isEmpty(), timeoutMs);
    }
};

KEYTURN_SUITE(DemoTest, "demo");

} // namespace keyturn::test

#include "demo_test.moc"
