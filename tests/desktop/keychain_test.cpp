#include "core/json/strict.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/suite.h"

#include <QDirIterator>

namespace keyturn::test {
namespace {

/// Everything that the desktop has written under the home folder.
QByteArray desktopFiles() {
    QByteArray content;
    for (QDirIterator files(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); path.contains("Keyturn")) {
            content += path.toUtf8() + contentOf(path);
        }
    }
    return content;
}

} // namespace

class KeychainTest : public QObject {
    Q_OBJECT

    DemoServer m_server;

    std::optional<Keyring> m_keyring;

    // Once, after the test that needs none: libsecret does not follow a daemon that restarts.
    void startKeyring() {
        if (!m_keyring) {
            m_keyring.emplace();
        }
    }

private slots:
    void withNoKeychainItSaysSoAndWritesNoSecret() {
        const QJsonValue filed = m_server.file(refund("INV-1"));
        {
            Desk desk(m_server, "analyst");
            desk.expectText("keychain", "This desktop has no keychain.");
            desk.open(filed);
            desk.click("approve");
            desk.expectText("notice", "Verified.");
        }
        QVERIFY(desktopFiles().contains("analyst"));
        QVERIFY(!desktopFiles().contains("kt_") && !desktopFiles().contains(".sqlite"));
        Desk again;
        again.waitUntil([&] { return again.isOn("signIn"); }, "for the sign-in page");
    }

    void keyAndTokenOutliveARestartAndTheCacheIsUnreadable() {
        startKeyring();
        const QJsonValue filed = m_server.file(refund("INV-77001"));
        {
            Desk desk(m_server, "analyst");
            desk.open(filed);
            QVERIFY(!desk.shows("keychain"));
        }
        const QByteArrayList secrets = Keyring::secrets();
        QCOMPARE(secrets.size(), 1);
        QVERIFY(secrets[0].size() <= 2560);
        const QJsonValue secret = parseOwnJson(secrets[0]);
        QCOMPARE(m_server.get(secret["token"].toString(), "/v1/tools").status, 200);
        const QByteArray onDisk = desktopFiles();
        QVERIFY(onDisk.contains(filed["id"].toString().toUtf8()));
        for (const QString& hidden : {QString("INV-77001"), QString("charged twice"), secret["token"].toString(),
                                      secret["key"]["d"].toString(), m_server.access().passwords["analyst"]}) {
            QVERIFY2(!onDisk.contains(hidden.toUtf8()), qPrintable(hidden));
        }

        Desk again;
        again.open(filed);
        again.click("approve");

        const QString statement = m_server.waitFor(filed, "verified")["approvals"][0]["statement"].toString();
        QVERIFY(SigningKey::fromJwk(secret["key"].toObject()).value().publicKey().verify(statement));
    }

    void aLockedKeychainIsNamedAndUnlockingNeedsNoRestart() {
        startKeyring();
        {
            const Desk desk(m_server, "analyst2");
        }
        m_keyring->lock();

        Desk desk;
        desk.expectText("keychain", "The keychain is locked.");
        m_keyring->unlock();
        desk.click("retryKeychain");

        desk.expectText("link", "Live");
        QVERIFY(!desk.shows("keychain"));
    }

    void aSlowUnlockIsWaitedFor() {
        startKeyring();
        {
            const Desk desk(m_server, "analyst2");
        }
        m_keyring->setPaused(true);
        auto resuming = qScopeGuard([this] { m_keyring->setPaused(false); });

        Desk desk;
        desk.expectText("keychain", "Waiting for the keychain.");
        desk.press(Qt::Key_F1);
        desk.click("close");
        QVERIFY(!QTest::qWaitFor([&] { return desk.shows("signIn"); }, 10'000));
        m_keyring->setPaused(false);

        desk.expectText("link", "Live");
        QVERIFY(!desk.shows("keychain"));
    }

    void theUserCanGoOnWithoutAKeychainThatDoesNotAnswer() {
        startKeyring();
        {
            const Desk desk(m_server, "analyst2");
        }
        const QByteArrayList stored = Keyring::secrets();
        m_keyring->setPaused(true);
        auto resuming = qScopeGuard([this] { m_keyring->setPaused(false); });
        Desk desk;

        desk.click("skipKeychain");
        desk.signIn(m_server, "analyst2");
        desk.expectText("keychain", "The keychain is locked.");

        m_keyring->setPaused(false);
        QCOMPARE(Keyring::secrets(), stored);
    }

    void signingOutEndsTheToken() {
        startKeyring();
        const QByteArrayList others = Keyring::secrets();
        Desk desk(m_server, "controller");
        QByteArrayList own = Keyring::secrets();
        own.removeIf([&](const QByteArray& secret) { return others.contains(secret); });
        const QString token = parseOwnJson(own.value(0))["token"].toString();
        QCOMPARE(m_server.get(token, "/v1/tools").status, 200);

        desk.click("signOut");

        desk.waitUntil([&] { return m_server.get(token, "/v1/tools").status == 401; }, "for the token to end");
        desk.waitUntil([&] { return !Keyring::secrets().join().contains(token.toUtf8()); },
                       "for the keychain to forget it");
    }
};

KEYTURN_SUITE(KeychainTest, "keychain");

} // namespace keyturn::test

#include "keychain_test.moc"
