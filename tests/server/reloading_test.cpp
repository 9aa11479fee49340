#include "server/base/private_file.h"
#include "server/driver.h"
#include "server/keys/certificates.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QTest>
#include <csignal>
#include <sys/file.h>

namespace keyturn::test {

class ReloadingTest : public QObject {
    Q_OBJECT

    FakeConnector m_connector;
    InstalledServer m_server{m_connector.configuration()};

    void hangUp(const QByteArray& expected) {
        const qsizetype before = m_server.log().count(expected);
        ::kill(static_cast<pid_t>(m_server.processId()), SIGHUP);
        KEYTURN_EVENTUALLY(m_server.log().count(expected) > before);
    }

    void addToConfiguration(const QByteArray& tables) const {
        saved(m_server.path("keyturn.toml"), contentOf(m_server.path("keyturn.toml")) + tables);
    }

private slots:
    void initTestCase() {
        m_server.restart(quickPolicy());
        m_server.addPerson("analyst", "finance,ops");
    }

    void aHangUpReadsSecretsAgain() {
        saved(m_server.path("secret"), "rotated");
        hangUp("Read the configuration again.");
        m_server.file(refund(freshInvoice()));
        QCOMPARE(m_connector.callsTo("/preview").last().headers["authorization"], "Bearer rotated");
        QCOMPARE(m_server.get("rotated", "/metrics").status, 200);
    }

    void aWrongConfigurationLeavesTheEarlierOneInUse() {
        const QByteArray sound = contentOf(m_server.path("keyturn.toml"));
        addToConfiguration("\nnonsense\n");
        hangUp("The earlier configuration stays in use.");
        QCOMPARE(m_server.waitFor(m_server.approved(refund(freshInvoice())), "verified")["state"], "verified");
        saved(m_server.path("keyturn.toml"), sound);
    }

    void aPolicyMayNameAConnectorThatWasAddedSinceTheStart() {
        FakeConnector added;
        addToConfiguration(replaced(added.configuration(), "sandbox", "added"));
        const QTemporaryDir folder;
        m_server.consoleOutput(
            {"policy", "activate",
             saved(folder.filePath("policy.toml"), quickPolicy() + toolTable("new", {{"connector", "'added'"}}))});
        QCOMPARE(m_server.waitFor(m_server.approved(callOf("new")), "verified")["state"], "verified");
        QCOMPARE(added.effects.size(), 1);
    }

    void aCertificateFromTheFutureIsReplaced() {
        const QString path = m_server.path("server.pem");
        const QByteArray early =
            server::issueCertificate({contentOf(m_server.path("ca.pem")), contentOf(m_server.path("ca.key"))},
                                     {"127.0.0.1"}, systemTime() + 800 * 24h, contentOf(m_server.path("server.key")),
                                     systemTime() + 400 * 24h)
                .certificatePem;
        server::writePrivateFile(path, early);
        KEYTURN_EVENTUALLY(QSslCertificate(contentOf(path)).effectiveDate() < QDateTime::currentDateTime());
    }

    void anAddressOnLoopbackIsServedOnLoopbackOnly_data() {
        QTest::addColumn<QString>("listen");
        QTest::newRow("https://127.0.0.1:8443") << "127.0.0.1:8443";
        QTest::newRow("https://localhost:8443") << "localhost:8443";
        QTest::newRow("https://[::1]:8443") << "[::1]:8443";
        QTest::newRow("https://keyturn.example.com") << "0.0.0.0:443";
    }

    void anAddressOnLoopbackIsServedOnLoopbackOnly() {
        QFETCH(const QString, listen);
        const QTemporaryDir folder;
        const Finished made = Program("keyturn-server", {"init", "--data", folder.path(), "--url",
                                                         QTest::currentDataTag(), "--admin", "a"})
                                  .finish();
        QVERIFY2(made.exitCode == 0, made.err);
        QVERIFY(contentOf(folder.filePath("keyturn.toml")).contains("listen = \"" + listen.toUtf8() + '"'));
    }

    void searchRowsCanBeMadeAgain() {
        const QJsonValue request = m_server.file(refund("INV-98765"));
        const auto found = [this] {
            return membersOf(m_server.get(m_server.reviewer("analyst").token, "/v1/search?q=INV-98765").json["items"],
                             "id");
        };
        QCOMPARE(found(), QStringList{request["id"].toString()});
        m_server.sql("DELETE FROM summaries");
        QCOMPARE(found(), QStringList());
        m_server.consoleOutput({"database", "reindex"});
        QCOMPARE(found(), QStringList{request["id"].toString()});
    }

    void aCommandWritesOnlyWhileNoOtherProgramDoes() {
        QFile lock(m_server.path("keyturn.sqlite-lock"));
        QVERIFY(lock.open(QIODevice::ReadOnly) && flock(lock.handle(), LOCK_EX) == 0);
        const PendingCall filing = m_server.begin(m_server.access().agentToken, "/v1/requests", refund(freshInvoice()));
        QTest::qWait(500);
        QVERIFY(!filing.reply->isFinished());
        lock.close();
        QCOMPARE(filing.answer().status, 201);
    }
};

KEYTURN_SUITE(ReloadingTest, "reloading");

} // namespace keyturn::test

#include "reloading_test.moc"
