#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/theme/theme.h"
#include "support/program.h"
#include "support/suite.h"

#include <QApplication>
#include <QSslCertificate>
#include <QWindow>
#include <windows.h>

#include <wincrypt.h>

namespace keyturn::test {

class WindowsTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;

    /// Tells the windows of this process, as Windows would.
    static void tellWindows(UINT message, WPARAM what, LPARAM detail = 0) {
        for (QWindow* window : QGuiApplication::topLevelWindows()) {
            SendMessageW(reinterpret_cast<HWND>(window->winId()), message, what, detail);
        }
    }

    static HWND mainWindowOf(const QProcess& program) {
        for (HWND window = nullptr; (window = FindWindowExW(nullptr, window, nullptr, nullptr)) != nullptr;) {
            DWORD owner = 0;
            GetWindowThreadProcessId(window, &owner);
            if (owner == program.processId() && IsWindowVisible(window) &&
                (GetWindowLongW(window, GWL_STYLE) & WS_THICKFRAME) != 0) {
                return window;
            }
        }
        return nullptr;
    }

private slots:
    // See core/platform/mingw.cpp. Freed memory is first written at its start.
    void aThreadsObjectsAreWholeWhenTheyAreDestroyed() {
        struct Watched {
            ~Watched() { *isWhole = marks == std::array<qint64, 4>{1, 2, 3, 4}; }
            std::array<qint64, 4> marks{1, 2, 3, 4};
            std::array<char, 4096> padding{};
            bool* isWhole;
        };
        bool isWhole = false;
        const std::unique_ptr<QThread> thread(QThread::create([&isWhole] {
            thread_local Watched watched;
            watched.isWhole = &isWhole;
        }));
        thread->start();
        thread->wait();
        QVERIFY(isWhole);
    }

    void theCredentialManagerKeepsTheSignIn() {
        DemoServer server;
        server.file(refund("INV-1"));
        {
            const Desk desk(server, "analyst");
        }
        QCOMPARE(Keyring::secrets().size(), 1);
        Desk desk;
        desk.expectText("headline", "INV-1");
        desk.expectText("link", "Live");
    }

    void itLocksWhenWindowsDoes() {
        DemoServer server;
        Desk desk(server, "analyst");
        tellWindows(WM_WTSSESSION_CHANGE, WTS_SESSION_UNLOCK);
        QCoreApplication::processEvents();
        QVERIFY(desk.shows("queues"));
        tellWindows(WM_WTSSESSION_CHANGE, WTS_SESSION_LOCK);
        desk.get("unlock");
        QVERIFY(!desk.shows("queues"));
    }

    void theInstallersServerAndTheCasOfWindowsAreEnoughToSignIn() {
        DemoServer server;
        QSettings forAllUsers(QSettings::SystemScope);
        forAllUsers.setValue("default_server", server.access().url);
        const auto forget = qScopeGuard([&] { forAllUsers.clear(); });
        const auto trust = [&] {
            const QByteArray der = QSslCertificate::fromPath(server.access().caPath).first().toDer();
            const HCERTSTORE store =
                CertOpenStore(CERT_STORE_PROV_SYSTEM_W, 0, 0, CERT_SYSTEM_STORE_CURRENT_USER, L"ROOT");
            QVERIFY(CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING,
                                                     reinterpret_cast<const BYTE*>(der.constData()), der.size(),
                                                     CERT_STORE_ADD_ALWAYS, nullptr));
            CertCloseStore(store, 0);
        };
        const auto list = [&] {
            return Program("keyturn-cli", {"list"}, {},
                           {{"KEYTURN_URL", server.access().url}, {"KEYTURN_TOKEN", server.access().agentToken}})
                .finish()
                .err;
        };
        QVERIFY(list().contains("not trusted"));
        trust();
        QCOMPARE(list(), "");

        Desk::forgetAccounts();
        Desk desk;
        desk.expectText("server", server.access().url);
        desk.type("username", "analyst");
        desk.type("password", server.access().passwords["analyst"]);
        desk.click("signIn");
        desk.expectText("link", "Live");
    }

    void itFollowsTheThemeOfWindows() {
        using namespace desktop;
        Desk::forgetAccounts();
        Desk desk;
        const auto setLight = [](int isLight) {
            QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                      QSettings::NativeFormat)
                .setValue("AppsUseLightTheme", isLight);
            SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"ImmersiveColorSet"),
                                SMTO_ABORTIFHUNG, 1000, nullptr);
        };
        const auto restore = qScopeGuard([&] { setLight(1); });
        QCOMPARE(schemeOf(desk.window.palette()), Scheme::Light);
        setLight(0);
        QTRY_COMPARE(schemeOf(desk.window.palette()), Scheme::Dark);
        desk.chooseInMenu({"&View", "Light theme"});
        QTRY_COMPARE(schemeOf(desk.window.palette()), Scheme::Light);
    }

    // Through libfido2 and the stand-in for webauthn.dll that lies beside this program.
    void aSecurityKeyWorksThroughWindowsHello() {
        DemoServer server{quickPolicy() + toolTable("wire", {{"security_key", "true"}, {"step_up_above", "{}"}})};
        const QJsonValue request = server.file(proposal("wire@v1", {{"id", "a"}}));
        Desk desk(server, "ops");
        desk.chooseInMenu({"&Account", "Security…"});
        desk.click("addKey");
        desk.type("password", server.access().passwords["ops"]);
        desk.click("confirm");
        desk.get("keyName");
        QVERIFY(!desk.shows("newPin"));
        desk.click("confirm");
        desk.expectText("factors", "Security key 1");

        desk.click("addKey");
        desk.click("confirm");
        desk.get("keyName");
        desk.click("confirm");
        desk.expectText("problem", "you may have added this key already");
        desk.click("cancel");
        desk.click("close");

        desk.open(request);
        desk.click("approve");
        desk.expectText("credentialsHint", "Windows will ask for your security key.");
        QVERIFY(!desk.shows("pin"));
        qputenv("KEYTURN_TEST_HELLO", "cancel");
        desk.click("confirm");
        desk.expectText("problem", "cancelled");
        qunsetenv("KEYTURN_TEST_HELLO");
        desk.confirmAndClose();
        QCOMPARE(server.waitFor(request, "approved")["state"], "approved");

        desk.click("signOut");
        desk.click("useKey");
        QVERIFY(!desk.shows("code"));
        desk.type("password", server.access().passwords["ops"]);
        desk.click("signIn");
        desk.expectText("link", "Live");
    }

    void aSecondLaunchHandsOverItsLinkAndClosingEndsTheProcess() {
        DemoServer server;
        server.file(refund("INV-1"));
        const QJsonValue filed = server.file(refund("INV-2"));
        {
            const Desk desk(server, "analyst");
        }
        const auto openCard = [&] {
            return server.get(server.reviewer("analyst2").token, "/v1/changes").json["presence"][0]["request_id"];
        };
        for (int round = 0; round < 20; ++round) {
            server.restart();
            QProcess program;
            program.start(KEYTURN_BIN_DIR "/keyturn");
            QVERIFY(QTest::qWaitFor([&] { return openCard().isString(); }, timeoutMs));
            QCOMPARE(Program("keyturn", {"--", RequestLink{server.access().url, filed["id"].toString()}.toString()})
                         .finish()
                         .exitCode,
                     0);
            QTRY_COMPARE_WITH_TIMEOUT(openCard(), filed["id"], timeoutMs);
            QVERIFY(PostMessageW(mainWindowOf(program), WM_CLOSE, 0, 0));
            QVERIFY(program.waitForFinished(timeoutMs));
            QCOMPARE(program.exitCode(), 0);
        }
    }

    void theTextOfAReceiptsPdfCanBeSearched() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.open(filed);
        desk.press(Qt::Key_P, Qt::ControlModifier);
        desk.chooseFile(server.path("receipt.pdf"));
        desk.expectText("decisionProblem", QDir::toNativeSeparators(server.path("receipt.pdf")));
        QVERIFY(contentOf(server.path("receipt.pdf")).contains("/ToUnicode"));
    }

    void theVersionIsPrintedAndOpensNoWindow() {
        QCOMPARE(Program("keyturn", {"--version"}).finish().out.trimmed(), "keyturn " KEYTURN_VERSION);
    }
};

KEYTURN_SUITE(WindowsTest, "windows");

} // namespace keyturn::test

#include "windows_test.moc"
