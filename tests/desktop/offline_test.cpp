#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "server/base/private_file.h"
#include "server/keys/certificates.h"
#include "support/suite.h"

namespace keyturn::test {

/// A server that is down or not what it should be, and a sign-in that ends.
class OfflineTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;

private slots:
    void eachFaultOfACertificateHasItsOwnMessage_data() {
        QTest::addColumn<QString>("host");
        QTest::addColumn<int>("daysLeft");
        QTest::addColumn<bool>("isTrusted");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown issuer") << "127.0.0.1" << 1 << false << "issuer that is not trusted";
        QTest::newRow("expired") << "127.0.0.1" << -1 << true << "has expired";
        QTest::newRow("wrong host") << "elsewhere.example" << 1 << true << "is for another host";
    }

    void eachFaultOfACertificateHasItsOwnMessage() {
        QFETCH(QString, host);
        QFETCH(int, daysLeft);
        QFETCH(bool, isTrusted);
        QFETCH(QString, message);
        DemoServer server;
        const auto authority = server::issueAuthority();
        const auto issued = server::issueCertificate(authority, {host}, systemTime() + daysLeft * 24h);
        server::writePrivateFile(server.path("server.pem"), issued.certificatePem);
        server::writePrivateFile(server.path("server.key"), issued.privateKeyPem);
        if (isTrusted) {
            server::writePrivateFile(server.path("ca.pem"), authority.certificatePem);
        }
        server.restart();
        const qsizetype entries = server.entries().size();
        Desk::forgetAccounts();
        Desk desk;

        desk.submitSignIn(server.access(), "analyst", server.access().passwords["analyst"]);

        desk.expectText("signInProblem", message);
        QCOMPARE(server.entries().size(), entries);
    }

    void signingInNamesWhatIsWrong() {
        DemoServer server;
        Desk::forgetAccounts();
        Desk desk;
        desk.submitSignIn(server.access(), "analyst", "wrong");
        desk.expectText("signInProblem", "The user name, the password or the code is wrong.");
        server.kill();
        desk.submitSignIn(server.access(), "analyst", "wrong");
        desk.expectText("signInProblem", "is not running");
    }

    void offlineCardsAreReadAndNeverDecided() {
        DemoServer server;
        server.file(refund("INV-1"));
        {
            Desk desk(server, "analyst");
            server.kill();
            desk.expectText("offline", "is not running");
        }

        Desk desk;
        desk.expectText("headline", "Refund 480.00 USD on INV-1");
        desk.expectText("offline", "Cards are as of");
        desk.expectText("standing", "Decisions are never queued.");
        QVERIFY(!QTest::qWaitFor([&] { return desk.isOn("approve") || desk.isOn("reject"); }, 1500));

        server.restart();
        server.file(refund("INV-2"));
        desk.expectText("link", "Live");
        desk.waitUntil([&] { return desk.rows().size() == 2 && desk.isOn("approve"); }, "to catch up");
    }

    void aDraftOutlivesTheSignInAndNoOtherAccountSeesIt() {
        DemoServer server;
        server.file(refund("INV-1"));
        const QJsonValue filed = server.file(refund("INV-2"));
        Desk desk(server, "analyst");
        desk.open(filed);
        desk.click("reject");
        desk.type("note", "Half a thought");

        server.sqlWithKeys("UPDATE tokens SET expires_at = 1 WHERE account = 'analyst'");
        server.file(refund("INV-3"));
        desk.expectText("signInProblem", "Your sign-in has ended.");

        desk.signIn(server, "analyst2");
        desk.expectText("headline", "INV-1");
        desk.open(filed);
        desk.click("reject");
        desk.get("note");
        QCOMPARE(desk.text("note"), QString());
        desk.click("cancel");

        desk.switchTo(server, "analyst");
        desk.expectText("headline", "INV-2");
        desk.click("reject");
        desk.expectText("note", "Half a thought");
    }
};

KEYTURN_SUITE(OfflineTest, "offline");

} // namespace keyturn::test

#include "offline_test.moc"
