#include "core/crypto/totp.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QPlainTextEdit>

namespace keyturn::test {

class EnrolmentTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;
    InstalledServer m_server;

    static void paste(Desk& desk, const QString& text) {
        desk.click("openInvitation");
        desk.get<QPlainTextEdit>("invitation")->setPlainText(text);
    }

private slots:
    void init() { Desk::forgetAccounts(); }

    void aServerThatIsNotTheInvitationsGetsNoSecret() {
        const Invitation genuine = Invitation::fromText(m_server.firstInvitation()).value();
        const Invitation others = Invitation::fromText(InstalledServer().firstInvitation()).value();
        const QList<std::pair<QString, QString>> cases{
            {Invitation{genuine.url, others.authorityPem, genuine.logKey, genuine.code}.toText(),
             "issuer that is not trusted"},
            {Invitation{genuine.url, genuine.authorityPem, others.logKey, genuine.code}.toText(),
             "does not have the key"},
            {genuine.toText().left(200), "invitation is not complete"}};
        Desk desk;
        for (const auto& [text, message] : cases) {
            paste(desk, text);
            desk.expectText("problem", message);
            QVERIFY(!desk.shows("newPassword") && !desk.isOn("confirm"));
            desk.click("cancel");
        }
        QVERIFY(!m_server.log().contains("invitation"));
    }

    void anInvitationPinsTheServerAndEnrolsAnAuthenticator() {
        Desk desk;
        paste(desk, m_server.firstInvitation());
        desk.expectText("invitee", "admin");
        const QString code = Invitation::fromText(m_server.firstInvitation()).value().code;
        const QJsonValue opened = m_server.post({}, "/v1/invitation/open", {{"code", code}}).json;
        const QByteArray secret = QByteArray::fromHex(opened["totp_secret"].toString().toLatin1());
        QVERIFY(desk.get("qrCode")->grab().save(m_server.path("code.png")));
        QProcess camera;
        camera.start("zbarimg", {"--quiet", "--raw", "--nodbus", m_server.path("code.png")});
        camera.waitForFinished();
        QCOMPARE(camera.readAllStandardOutput().trimmed(), "otpauth://totp/Keyturn:admin%40127.0.0.1?secret=" +
                                                               totp::base32(secret).toLatin1() + "&issuer=Keyturn");

        const qint64 step = totp::stepAt(systemTime());
        desk.type("newPassword", "a long enough password");
        desk.type("repeatedPassword", "a long enough passwort");
        desk.type("firstCode", "1");
        QVERIFY(!desk.isOn("confirm"));
        desk.type("repeatedPassword", "a long enough password");
        desk.click("confirm");
        desk.expectText("problem", "The code is wrong");
        desk.type("firstCode", totp::codeAt(secret, step));
        desk.click("confirm");
        desk.expectText("link", "Live");

        // The device is revoked, and the next sign-in needs no CA file and makes a new key by itself.
        const Reviewer& other = m_server.addPerson("admin2", "admin");
        m_server.post(other.token,
                      "/v1/devices/" +
                          m_server.sql("SELECT id FROM device_keys WHERE account = 'admin'")[0][0].toString() +
                          "/revoke");
        desk.type("password", "a long enough password");
        desk.type("code", totp::codeAt(secret, std::max(step + 1, totp::stepAt(systemTime()))));
        desk.click("signIn");
        desk.expectText("link", "Live");
        QCOMPARE(m_server.sql("SELECT id FROM device_keys WHERE account = 'admin'").size(), 2);
    }
};

KEYTURN_SUITE(EnrolmentTest, "enrolment");

} // namespace keyturn::test

#include "enrolment_test.moc"
