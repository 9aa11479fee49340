#include "core/request/link.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/theme/theme.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QMenu>
#include <QSettings>
#include <csignal>

namespace keyturn::test {

/// What a Linux desktop shows notifications with.
class NotificationService : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the specification names it
    uint Notify(const QString&, uint, const QString&, const QString& title, const QString& body, const QStringList&,
                const QVariantMap&, int) {
        shown << title + ": " + body;
        return 1;
    }
};

class WorkstationTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;
    QDBusConnection m_otherProgram = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "other");

    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) +
                   (0.0722 * linear(color.blueF())) + 0.05;
        };
        return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
    }

private slots:
    void whileLockedOnlyCountsAndNotificationsGoOn() {
        NotificationService service;
        QVERIFY(
            m_otherProgram.registerObject("/org/freedesktop/Notifications", &service, QDBusConnection::ExportAllSlots));
        QVERIFY(m_otherProgram.registerService("org.freedesktop.Notifications"));
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.expectText("lockedCounts", "1 request to decide");
        QVERIFY(desk.window.findChildren<QWidget*>("headline").isEmpty());

        constexpr int arrivals = 6;
        for (int number = 0; number < arrivals; ++number) {
            server.file(with(refund(freshInvoice()), "/reason/summary", "Open <a href='x'>this</a>"));
        }
        desk.expectText("lockedCounts", "7 requests to decide");
        QCOMPARE(desk.window.windowTitle(), "(7) Keyturn");
        const auto announced = [&] {
            int count = 0;
            for (const QString& text : std::as_const(service.shown)) {
                count += QRegularExpression(R"(\ANew in Keyturn: (\d) requests? to decide\z)")
                             .match(text)
                             .captured(1)
                             .toInt();
            }
            return count;
        };
        QTRY_COMPARE_WITH_TIMEOUT(announced(), arrivals, timeoutMs);
        QVERIFY(service.shown.size() < arrivals);
    }

    void idlenessLocksAndNeitherARestartNorAWrongPasswordUnlocks() {
        DemoServer server;
        server.file(refund("INV-1"));
        {
            Desk desk(server, "analyst");
            desk.click("reject");
            desk.type("note", "Half a thought");
            QSettings().setValue("idle_lock", "2s");
            desk.get("password");
            QSettings().remove("idle_lock");
        }
        Desk desk;
        desk.type("password", "wrong");
        desk.click("unlock");
        desk.expectText("problem", "Still locked.");
        desk.type("password", server.access().passwords["analyst"]);
        desk.click("unlock");
        desk.click("reject");
        desk.expectText("note", "Half a thought");
    }

    void itLocksWithTheScreen_data() {
        QTest::addColumn<QString>("interface");
        QTest::newRow("GNOME") << "org.gnome.ScreenSaver";
        QTest::newRow("KDE") << "org.freedesktop.ScreenSaver";
    }

    void itLocksWithTheScreen() {
        QFETCH(const QString, interface);
        DemoServer server;
        Desk desk(server, "analyst");
        m_otherProgram.send(
            QDBusMessage::createSignal('/' + QString(interface).replace('.', '/'), interface, "ActiveChanged") << true);
        desk.get("unlock");
        QVERIFY(!desk.shows("queues"));
    }

    void unlockingLeadsToTheQueueThatHasWork() {
        DemoServer server;
        Desk desk(server, "controller");
        desk.press(Qt::Key_L, Qt::ControlModifier);
        server.reviewer("analyst").approve(server.file(payment("INV-1")));
        desk.expectText("lockedCounts", "1 request to decide");
        desk.type("password", server.access().passwords["controller"]);
        desk.click("unlock");
        QCOMPARE(desk.get<QAbstractItemView>("queues")->currentIndex().data(), "Second approval");
    }

    void accountsOnSeveralServersStayLiveAndApart() {
        DemoServer one;
        DemoServer other;
        const QJsonValue filed = one.file(refund("INV-1"));
        other.file(refund("INV-2"));
        {
            Desk desk(one, "analyst");
            desk.click("reject");
            desk.type("note", "For the first server only");
            desk.click("cancel");
            desk.chooseInMenu({"&Account", "Add an account…"});
            desk.signIn(other, "analyst");
        }
        Desk desk;
        desk.expectText("headline", "INV-2");
        one.file(refund("INV-3"));
        QTRY_COMPARE_WITH_TIMEOUT(desk.window.windowTitle(), "(3) Keyturn", timeoutMs);
        QCOMPARE(desk.rows().size(), 1);

        desk.window.present(RequestLink{one.access().url, filed["id"].toString()}.toString());
        desk.expectText("headline", "INV-1");
        QCOMPARE(desk.rows().size(), 2);
        desk.chooseInMenu({"&Account", "Switch to", "analyst · " + QUrl(other.access().url).authority()});
        desk.expectText("headline", "INV-2");
        desk.click("reject");
        desk.get("note");
        QCOMPARE(desk.text("note"), QString());
    }

    void afterSleepItSaysThatItIsStaleAndCatchesUp() {
        DemoServer server;
        Desk desk(server, "analyst");
        // To the program, this is what sleep is: the clock moves on and nothing runs.
        QTest::qSleep(7000);
        desk.expectText("offline", "This computer was asleep");
        server.file(refund("INV-1"));
        desk.expectText("requests", "INV-1");
        desk.expectText("link", "Live");
    }

    void aStalledConnectionIsNoticed() {
        DemoServer server;
        Desk desk(server, "analyst");
        QCOMPARE(::kill(static_cast<pid_t>(server.processId()), SIGSTOP), 0);
        desk.expectText("offline", "did not answer in time");
        QCOMPARE(::kill(static_cast<pid_t>(server.processId()), SIGCONT), 0);
        desk.expectText("link", "Live");
    }

    void aSecondLaunchHandsItsLinkToTheFirst() {
        DemoServer server;
        server.file(refund("INV-1"));
        const QJsonValue filed = server.file(refund("INV-2"));
        {
            const Desk desk(server, "analyst");
        }
        const auto openCard = [&] {
            return server.get(server.reviewer("analyst2").token, "/v1/changes").json["presence"][0]["request_id"];
        };
        server.restart();
        const Program first("keyturn", {});
        QVERIFY(QTest::qWaitFor([&] { return openCard().isString(); }, timeoutMs));
        QVERIFY(openCard() != filed["id"]);

        QCOMPARE(
            Program("keyturn", {RequestLink{server.access().url, filed["id"].toString()}.toString()}).finish().exitCode,
            0);
        QTRY_COMPARE_WITH_TIMEOUT(openCard(), filed["id"], timeoutMs);
    }

    void aLiveThemeSwitchKeepsTheContrast() {
        using namespace desktop;
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        const auto expectScheme = [&](Scheme scheme) {
            const QWidget* headline = desk.get("headline");
            QTRY_COMPARE(schemeOf(headline->palette()), scheme);
            const QPalette palette = headline->palette();
            QCOMPARE(desk.get("requests")->palette().base(), palette.base());
            for (const Tone tone : {Tone::Plain, Tone::Muted, Tone::Accent, Tone::Good, Tone::Warning, Tone::Danger}) {
                const ToneColors colors = colorsOf(tone, palette);
                for (const QColor& ground : {colors.fill, palette.base().color(), palette.alternateBase().color(),
                                             palette.highlight().color()}) {
                    QVERIFY2(contrast(colors.text, ground) >= 4.5,
                             qPrintable(colors.text.name() + " on " + ground.name()));
                }
            }
        };
        expectScheme(Scheme::Light);
        m_otherProgram.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                       "org.freedesktop.portal.Settings", "SettingChanged")
                            << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(1U)));
        expectScheme(Scheme::Dark);
        desk.chooseInMenu({"&View", "Light theme"});
        expectScheme(Scheme::Light);
    }
};

KEYTURN_SUITE(WorkstationTest, "workstation");

} // namespace keyturn::test

#include "workstation_test.moc"
