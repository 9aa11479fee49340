#include "core/identity/invitation.h"
#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QDir>

namespace keyturn::test {

/// Under `with-postgres`, the server's data is moved to PostgreSQL first, and again after the restore.
class BackupTest : public QObject {
    Q_OBJECT
    FakeConnector m_connector;
    InstalledServer m_server{m_connector.configuration()};
    QTemporaryDir m_elsewhere;
    const QString m_backup = m_elsewhere.filePath("monday");
    const QJsonObject m_everything{{"scope", "everything"}};

    Answer asAdmin(const QString& path) { return m_server.post(m_server.reviewer("admin").token, path, m_everything); }

private slots:
    void aRestoreRunsNothingTwiceAndAsksForApprovalsAgain() {
        m_server.restart(quickPolicy() + toolTable("manual"));
        m_server.enrol("admin", m_server.firstInvitation());
        const Reviewer& analyst = m_server.addPerson("analyst", "finance,ops,auditor");
        const QJsonValue earlier = m_server.waitFor(m_server.approved(refund("INV-1")), "verified");
        m_server.kill();
        m_server.moveIfUnderPostgres();
        m_server.restart();

        m_server.post(m_server.reviewer("admin").token, "/v1/freeze", {{"scope", "agent"}, {"name", "agent"}});
        const QJsonValue ranSince = m_server.approved(refund("INV-2"));
        const QJsonValue neverRan = m_server.approved(refund("INV-3"));
        const QJsonValue approvedSince = m_server.file(refund("INV-4"));
        const QJsonValue stillPending = m_server.file(refund("INV-5"));
        const QJsonValue ownExecutors = m_server.approved(callOf("manual"));
        const QJsonValue editedSince = m_server.file(refund("INV-6"));
        const QString invitation = m_server.consoleOutput({"user", "add", "newcomer"});
        saved(m_server.path(".pgpass"), "hidden");
        m_server.consoleOutput({"backup", m_backup});
        m_server.post(m_server.access().agentToken, DemoServer::pathOf(neverRan, "/withdraw"));
        m_server.post(m_server.reviewer("admin").token, "/v1/thaw", {{"scope", "agent"}, {"name", "agent"}});
        m_server.waitFor(analyst.approve(approvedSince).json, "verified");
        m_server.waitFor(ranSince, "verified");
        m_server.waitFor(analyst.approve(analyst.edit(editedSince, {{"amount", "48.00"}}).json).json, "verified");
        const QJsonObject filedSince = refund("INV-7", "10.00");
        m_server.waitFor(m_server.file(filedSince), "verified");
        QCOMPARE(m_connector.effects.size(), 5);

        m_server.kill();
        QVERIFY(m_server.console({"restore", m_backup}).err.contains("is not empty"));
        QVERIFY(QDir(m_server.path({})).removeRecursively());
        m_server.consoleOutput({"restore", QDir().relativeFilePath(m_backup)});
        m_server.moveIfUnderPostgres();
        m_server.restart();
        QCOMPARE(m_server.get(analyst.token, "/v1/requests").status, 401);
        m_server.signInAgain("admin");
        m_server.signInAgain("analyst");
        QCOMPARE(m_server.reload(earlier)["digest"], earlier["digest"]);
        QVERIFY(
            m_server.get(m_server.reviewer("admin").token, "/v1/freezes").body.contains("The database was restored"));
        QCOMPARE(m_server.waitFor(ranSince, "verified")["state"], "verified");
        QCOMPARE(m_server.waitFor(approvedSince, "verified")["state"], "verified");
        QVERIFY(m_server.reload(approvedSince)["outcome"]["summary"].toString().contains("are not on record"));
        const QByteArray report = m_server.get(analyst.token, "/v1/audit/report?date=approved").body;
        const QByteArray row = approvedSince["id"].toString().toUtf8() + ",billing.refund,verified,restored";
        QVERIFY2(QByteArray(report).replace('"', "").contains(row), report);
        // It was withdrawn after the backup, so its old approval must not count.
        QCOMPARE(m_server.waitFor(neverRan, "pending")["card"]["occasion"], "restored");
        QCOMPARE(m_server.waitFor(stillPending, "pending")["card"]["occasion"], "restored");
        QCOMPARE(m_server.reload(ownExecutors)["outcome"]["cause"], "restored");
        KEYTURN_EVENTUALLY(m_server.reload(editedSince)["outcome"]["cause"] == "mismatch");
        QCOMPARE(tierAndRule(m_server.file(filedSince)), "review after_restore");
        QCOMPARE(
            m_server.post({}, "/v1/invitation/open", {{"code", Invitation::fromText(invitation).value().code}}).status,
            403);
        QCOMPARE(contentOf(m_server.path(".pgpass")), "hidden");

        m_server.post(m_server.reviewer("admin").token, "/v1/thaw", {{"scope", "agent"}, {"name", "agent"}});
        QCOMPARE(asAdmin("/v1/thaw").verdict(), "409 wrong_state");
        QCOMPARE(m_connector.effects.size(), 5);
        analyst.decide(ownExecutors, "resolve", {{"note", "Not in the system."}, {"result", "failed"}});
        QCOMPARE(asAdmin("/v1/thaw").status, 200);
        QCOMPARE(m_server.reload(neverRan)["approvals"], QJsonArray());
        QVERIFY(!m_server.get(analyst.token, DemoServer::pathOf(neverRan)).json["team"]["assignee"].isString());
        QCOMPARE(m_connector.effects.size(), 5);
        QCOMPARE(m_server.waitFor(analyst.approve(m_server.reload(neverRan)).json, "verified")["state"], "verified");
        QCOMPARE(m_connector.effects.size(), 6);
        QCOMPARE(m_connector.effects.removeDuplicates(), 0);

        const QString log = saved(m_elsewhere.filePath("log"), m_server.get(analyst.token, "/v1/audit/export").body);
        const QString keys = saved(m_elsewhere.filePath("keys"), m_server.get({}, "/v1/keys").body);
        QCOMPARE(Program("keyturn-cli", {"verify", log, "--keys", keys}).finish().exitCode, 0);
    }

    void aBackupOfNothingIsAnError_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("keyturn.sqlite") << "is empty";
        QTest::newRow("keys.json") << "keys.json is damaged";
    }

    void aBackupOfNothingIsAnError() {
        QFETCH(const QString, cause);
        InstalledServer server;
        server.terminate();
        QVERIFY(server.hasStoppedWell());
        saved(server.path(QTest::currentDataTag()), {});
        for (const bool hasLastCommits : {true, false}) {
            QVERIFY(hasLastCommits || QDir(server.path("last-commits")).removeRecursively());
            const Finished refused = server.console({"backup", m_elsewhere.filePath("of nothing")});
            QVERIFY2(refused.exitCode == 1 && refused.err.contains(cause.toUtf8()), refused.err);
            QVERIFY(!QFile::exists(m_elsewhere.filePath("of nothing")));
        }
    }

    void aBackupIsPrivateNeverOverwrittenAndCheckedFirst() {
        QCOMPARE(QFile::permissions(m_backup) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        QCOMPARE(m_server.console({"backup", m_backup}).exitCode, 1);
        saved(m_backup + "/keyturn.sqlite", contentOf(m_backup + "/keyturn.sqlite").chopped(4096));
        const Finished refused =
            Program("keyturn-server", {"restore", m_backup, "--data", m_elsewhere.filePath("new")}).finish();
        QVERIFY2(refused.err.contains("keyturn.sqlite has changed since the backup was made"), refused.err);
        QVERIFY(!QFile::exists(m_elsewhere.filePath("new")));
    }
};

KEYTURN_SUITE(BackupTest, "backup");

} // namespace keyturn::test

#include "backup_test.moc"
