#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>

namespace keyturn::test {

class ScreenReaderTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;
    QProcess m_accessibilityBus;

    static Finished screenReader(const QStringList& arguments = {}) {
        QProcess reader;
        reader.start("/usr/bin/python3", QStringList{KEYTURN_SOURCE_DIR "/tests/desktop/screen_reader.py"} + arguments);
        std::ignore = QTest::qWaitFor([&] { return reader.state() == QProcess::NotRunning; }, 4 * timeoutMs);
        return {reader.exitCode(), reader.readAllStandardOutput(), reader.readAllStandardError()};
    }

    /// All that it reads out, once that includes these words.
    static QString onceItReads(const QString& words) {
        Finished read;
        std::ignore =
            QTest::qWaitFor([&] { return (read = screenReader()).out.contains(words.toUtf8()); }, 4 * timeoutMs);
        return QString::fromUtf8(read.out + read.err);
    }

    static bool press(const QString& button) {
        return QTest::qWaitFor([&] { return screenReader({button}).exitCode == 0; }, 4 * timeoutMs);
    }

private slots:
    void initTestCase() {
        m_accessibilityBus.start("/usr/libexec/at-spi-bus-launcher",
                                 {"--launch-immediately", "--a11y=1", "--screen-reader=1"});
        QTRY_VERIFY_WITH_TIMEOUT(QDBusConnection::sessionBus().interface()->isServiceRegistered("org.a11y.Bus"),
                                 timeoutMs);
    }

    void aCardIsReadOutAndDecided() {
        CheckedRefunds refunds;
        const QJsonValue right = refunds.file("49.00");
        const QJsonValue wrong = refunds.file("94.00");
        {
            const Desk desk(refunds.server, "analyst");
        }
        const Program desktop("keyturn", {RequestLink{refunds.server.access().url, wrong["id"].toString()}.toString()},
                              {}, {{"QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1"}});

        const QString card = onceItReads("Approve anyway");

        for (const char* words :
             {"label | Refund 94.00 USD to Harbor Books",
              "label | Failed: No more than was overpaid. The refund is 94.00.", "Keyturn found the quote",
              "table cell | ▲ 94.00", "list item | Harbor Books Ltd, 94.00 USD, Failed"}) {
            QVERIFY2(card.contains(words), qPrintable(words + ("\n" + card)));
        }
        QVERIFY2(!card.contains(QRegularExpression(R"((button|text|list|table|combo box) \|  \|)")), qPrintable(card));

        QVERIFY2(!card.contains("<p>"), qPrintable(card));

        QVERIFY(press("Reject"));
        const QString dialog = onceItReads("Cancel");
        QVERIFY2(dialog.contains(QRegularExpression(R"(check box \| .*No more than was overpaid)")),
                 qPrintable(dialog));
        QVERIFY(press("Cancel"));
        QCOMPARE(Program("keyturn", {RequestLink{refunds.server.access().url, right["id"].toString()}.toString()})
                     .finish()
                     .exitCode,
                 0);
        QVERIFY(press("Approve 49.00"));
        QCOMPARE(refunds.server.waitFor(right, "verified")["state"], "verified");
        QCOMPARE(refunds.server.reload(wrong)["state"], "pending");
    }

    void cleanupTestCase() {
        m_accessibilityBus.terminate();
        m_accessibilityBus.waitForFinished();
    }
};

KEYTURN_SUITE(ScreenReaderTest, "screen_reader");

} // namespace keyturn::test

#include "screen_reader_test.moc"
