#include "core/identity/invitation.h"
#include "server/base/private_file.h"
#include "server/driver.h"
#include "server/keys/certificates.h"
#include "server/store/columns.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QDir>

namespace keyturn::test {

class FirstRunTest : public QObject {
    Q_OBJECT
    InstalledServer m_server;

    Answer signIn(const QString& name, const QString& code) {
        return m_server.post({}, "/v1/sign-in",
                             wire::object(SignInBody{name, m_server.access().passwords[name],
                                                     SigningKey::generate().publicKey().jwk(), code}));
    }

    Answer open(const QString& invitation) {
        return m_server.post({}, "/v1/invitation/open", {{"code", Invitation::fromText(invitation).value().code}});
    }

private slots:
    void everyFileIsPrivateAndASecondInitChangesNothing() {
        for (const QFileInfo& file : QDir(m_server.path({})).entryInfoList(QDir::Files)) {
            QVERIFY2(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(file.fileName()));
        }
        m_server.kill();
        const QByteArray keys = contentOf(m_server.path("keys.json"));
        QVERIFY(m_server.console({"init", "--url", "https://other.example.com", "--admin", "x"})
                    .err.contains("already holds"));
        QVERIFY(m_server.console({"demo", "--listen", "127.0.0.1:0"}).err.contains("holds a real server"));
        QCOMPARE(contentOf(m_server.path("keys.json")), keys);
        m_server.restart();
    }

    void anInvitationWorksOnceAndNeedsTheAuthenticator() {
        const QString invitation = m_server.firstInvitation();
        const Invitation read = Invitation::fromText(invitation).value();
        QCOMPARE(read.authorityPem.toLatin1(), contentOf(m_server.path("ca.pem")));
        const auto accept = [&](const QString& password) {
            return m_server.post(
                {}, "/v1/invitation/accept",
                wire::object(EnrolmentBody{read.code, password, "", SigningKey::generate().publicKey().jwk()}));
        };
        QCOMPARE(accept("too short").pointers(), QStringList{"/password"});
        QCOMPARE(accept("long enough to pass").verdict(), "401 bad_credentials");
        QCOMPARE(m_server.get(m_server.enrol("admin", invitation).token, "/v1/admin").status, 200);
        QCOMPARE(open(invitation).status, 403);
    }

    void anInvitationEndsWhenItIsReplacedOrOld() {
        const QString first = m_server.consoleOutput({"user", "add", "late"});
        const QString second = m_server.consoleOutput({"user", "invite", "late"});
        QCOMPARE(QList({open(first).status, open(second).status}), QList({403, 200}));
        m_server.sqlWithKeys("UPDATE invitations SET expires_at = expires_at - ?", {7 * 24 * 3600 * 1000});
        QCOMPARE(open(second).status, 403);
    }

    void signingInTakesACodeThatWorksOnce() {
        m_server.addPerson("analyst", "finance");
        const QString code = m_server.codeOf("analyst");
        QCOMPARE(signIn("analyst", {}).verdict(), "401 bad_credentials");
        QCOMPARE(signIn("analyst", m_server.codeOf("analyst", 0)).verdict(), "401 bad_credentials");
        QCOMPARE(signIn("analyst", code).status, 200);
        for (int failure = 0; failure < 5; ++failure) {
            QCOMPARE(signIn("analyst", code).verdict(), "401 bad_credentials");
        }
        QCOMPARE(signIn("analyst", m_server.codeOf("analyst", 2)).verdict(), "429 paused");
    }

    void commandsWorkBesideTheServerAndAreFlagged() {
        const Reviewer& ops = m_server.addPerson("ops", "ops");
        const QString token =
            m_server.consoleOutput({"agent", "add", "bot", "--tools", "deploy.set_config", "--acts-for", "admin"});
        QCOMPARE(m_server.post(token, "/v1/requests", refund("INV-1")).verdict(), "403 refused");
        const QJsonValue request =
            m_server
                .post(token, "/v1/requests",
                      proposal("deploy.set_config@v1", {{"service", "a"}, {"setting", "b"}, {"value", 1}}))
                .json;
        QCOMPARE(request["binding"]["on_behalf_of"], "admin");
        QCOMPARE(ops.approve(request).json["approvals"][0]["authentication"], "password_totp");

        m_server.consoleOutput({"user", "set", "ops", "--roles", "auditor"});
        QCOMPARE(m_server.waitFor(request, "pending")["version"], 2);
        QVERIFY(m_server.consoleOutput({"agent", "set", "bot", "--expires", "2999-01-01"})
                    .contains("deploy.set_config  until 2999-01-01"));
        const QString renewed = m_server.consoleOutput({"agent", "token", "bot"});
        QCOMPARE(QList({m_server.get(token, "/v1/tools").status, m_server.get(renewed, "/v1/tools").status}),
                 QList({401, 200}));
        m_server.consoleOutput({"agent", "revoke", "bot"});
        QCOMPARE(m_server.waitFor(request, "failed")["outcome"]["cause"], "agent_revoked");
        QCOMPARE(m_server.get(ops.token, "/v1/requests").status, 200);
        const QJsonValue latest = m_server.get(m_server.reviewer("admin").token, "/v1/admin").json["changes"][0];
        QCOMPARE(QJsonArray({latest["event"], latest["actor"]}),
                 json("['account_revoked', '(command line)']").toArray());
    }

    void aWrongCommandNamesItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("user add x --roles financ") << "The roles are: finance";
        QTest::newRow("user add ADMIN") << "One person has one account";
        QTest::newRow("user add admin") << "exists";
        QTest::newRow("user add ädmin") << "letters from A to Z";
        QTest::newRow("user list --tenant other") << "no tenant other";
        QTest::newRow("user add") << "Usage: keyturn-server user add NAME";
        QTest::newRow("user list --tools a") << "--tools does not go with user list";
        QTest::newRow("agent add y") << "tools";
        QTest::newRow("agent add y --tools billing.refund@v2") << "without their version";
        QTest::newRow("agent add y --tools * --expires 1.2.2030") << "2027-03-31";
        QTest::newRow("agent token bot") << "is revoked";
        QTest::newRow("tenant add Other/") << "lower-case";
    }

    void aWrongCommandNamesItsCause() {
        QFETCH(QString, cause);
        const qsizetype entries = m_server.entries().size();
        const Finished finished = m_server.console(QString(QTest::currentDataTag()).split(' '));
        QVERIFY(finished.exitCode > 0);
        QVERIFY2(finished.err.contains(cause.toUtf8()), finished.err);
        QCOMPARE(m_server.entries().size(), entries);
    }

    void aWrongSettingNamesFileKeyAndRemedy_data() {
        QTest::addColumn<QByteArray>("addition");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* addition, const char* message) {
            QTest::newRow(message) << QByteArray(addition) << QByteArray(message);
        };
        add("listn = 1", "error: listn: Unknown key. The keys here are:");
        add("database = 'postgresql://k:pw@localhost/k'", "database: Keep the password in a private file");
        add("database = 'postgresql:///k'", "database: The data is still in keyturn.sqlite");
        add("tenants.main.connectors.bank = {url = 'ftp://localhost', secret_file = 'secret'}",
            "bank.url: Expected an address such as");
        add("tenants.main.connectors.bank = {url = 'https://localhost', secret_file = 'none'}", "none is missing");
        add("tenants.main.connectors.bank = {url = 'https://localhost', secret_file = 'open'}", "Run chmod 600");
        add("tenants.mian = {}", "tenants.mian: There is no such tenant");
        add("tenants.main.sso = {issuer = 'https://localhost'}", "sso.client_id: This key is required");
    }

    void aWrongSettingNamesFileKeyAndRemedy() {
        QFETCH(QByteArray, addition);
        QFETCH(QByteArray, message);
        m_server.kill();
        QFile::setPermissions(saved(m_server.path("open"), "secret"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        const QByteArray right = contentOf(m_server.path("keyturn.toml"));
        saved(m_server.path("keyturn.toml"), addition + '\n' + right);
        const Finished finished = m_server.console({"serve"});
        saved(m_server.path("keyturn.toml"), right);
        QCOMPARE(finished.exitCode, 1);
        QVERIFY2(finished.err.contains("keyturn.toml") && finished.err.contains(message) &&
                     !finished.err.contains("pw@"),
                 finished.err);
    }

    void itTakesTheUsersCertificate() {
        const QTemporaryDir folder;
        const auto authority = server::issueAuthority();
        const auto own = server::issueCertificate(authority, {"localhost"}, systemTime() + 24h);
        server::writePrivateFile(folder.filePath("own.key"), own.privateKeyPem);
        server::writePrivateFile(folder.filePath("other.key"), authority.privateKeyPem);
        const auto init = [&](const QString& key) {
            return Program("keyturn-server",
                           {"init", "--data", folder.filePath("data"), "--url", "https://localhost/", "--admin", "a",
                            "--certificate", saved(folder.filePath("own.pem"), own.certificatePem), "--private-key",
                            folder.filePath(key)})
                .finish();
        };
        QVERIFY(init("other.key").err.contains("must be a pair"));
        const Invitation invitation = Invitation::fromText(init("own.key").out).value();
        QCOMPARE(QStringList({invitation.url, invitation.authorityPem}), QStringList({"https://localhost", ""}));
    }
};

KEYTURN_SUITE(FirstRunTest, "first_run");

} // namespace keyturn::test

#include "first_run_test.moc"
