#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/postgres.h"
#include "support/program.h"
#include "support/suite.h"

#include <QTcpSocket>
#include <QTest>

namespace keyturn::test {

class FailoverTest : public QObject {
    Q_OBJECT

    FakeConnector m_connector;
    PostgresCluster m_primary;
    std::optional<PostgresCluster> m_standby;
    std::optional<Driver> m_first;
    std::unique_ptr<DemoServer> m_second;

    void startNodes(const QString& hosts) {
        m_first.emplace(quickPolicy(),
                        m_connector.arguments() +
                            QStringList{"--database", "postgresql:///postgres?user=keyturn&host=" + hosts});
        m_second = m_first->anotherNode();
    }

    QList<int> readiness() { return {m_first->get({}, "/readyz").status, m_second->get({}, "/readyz").status}; }

    void waitForStandby() {
        const QVariant written = m_primary.sql("SELECT CAST(pg_current_wal_lsn() AS TEXT)");
        KEYTURN_EVENTUALLY(
            m_standby->sql("SELECT CAST(pg_last_wal_replay_lsn() >= '" + written.toString() + "' AS INTEGER)") == 1);
    }

private slots:
    void bothNodesFollowAPromotedStandby() {
        m_standby.emplace(m_primary, PostgresCluster::Standby());
        // The standby comes first, as when an address points at it for a moment.
        startNodes(m_standby->socket() + ',' + m_primary.socket());
        const QJsonValue paid = m_first->waitFor(m_first->approved(refund(freshInvoice())), "verified");
        const QJsonValue pending = m_second->file(refund(freshInvoice()));
        waitForStandby();

        QVERIFY(m_primary.control({"stop", "--mode", "immediate"}));
        QCOMPARE(readiness(), QList({503, 503}));
        QCOMPARE(m_first->submit(refund(freshInvoice())).status, 500);
        QVERIFY(m_standby->control({"promote"}));
        QCOMPARE(readiness(), QList({200, 200}));
        QCOMPARE(m_second->waitFor(m_first->reviewer("analyst").approve(pending).json, "verified")["state"],
                 "verified");
        QCOMPARE(m_second->reload(paid)["state"], "verified");
        QCOMPARE(m_connector.effects.size(), 2);
    }

    void aServerThatTurnsReadOnlyIsNotReady() {
        m_standby->sql("ALTER SYSTEM SET default_transaction_read_only = on");
        QVERIFY(m_standby->control({"reload"}));
        KEYTURN_EVENTUALLY(readiness() == QList({503, 503}));
        m_standby->sql("ALTER SYSTEM RESET default_transaction_read_only");
        QVERIFY(m_standby->control({"reload"}));
        KEYTURN_EVENTUALLY(readiness() == QList({200, 200}));
        QCOMPARE(m_first->submit(refund(freshInvoice())).status, 201);
    }

    void aFailoverThatLosesACommitFreezes() {
        m_second.reset();
        m_first.reset();
        const PostgresCluster primary;
        const PostgresCluster standby(primary, PostgresCluster::Standby());
        startNodes(primary.socket() + ',' + standby.socket());
        m_first->postAs("admin", "/v1/freeze", {{"scope", "agent"}, {"name", "agent"}});
        const QJsonValue request = m_first->approved(refund(freshInvoice()));
        KEYTURN_EVENTUALLY(standby.sql("SELECT COUNT(*) FROM decisions") == 1);
        QVERIFY(standby.control({"stop"}));
        QCOMPARE(m_first->reviewer("analyst").decide(request, "recall").json["state"], "recalled");
        QVERIFY(primary.control({"stop", "--mode", "immediate"}) && standby.control({"start"}) &&
                standby.control({"promote"}));

        m_first->postAs("admin", "/v1/thaw", {{"scope", "agent"}, {"name", "agent"}});
        KEYTURN_EVENTUALLY(m_second->get({}, "/readyz").body.contains("gone back in time"));
        KEYTURN_EVENTUALLY(m_first->reload(request)["state"] == "approved");
        QCOMPARE(m_first->get(m_first->access().agentToken, "/v1/freezes").json["items"][0]["alarm"], "rolled_back");
        QCOMPARE(m_connector.effects.size(), 2);
        m_second.reset();
        m_first.reset();
    }

    void everyHostBeyondLoopbackMustProveItsName() {
        QTcpServer plain;
        QVERIFY(plain.listen(QHostAddress::LocalHost));
        QByteArray greeting;
        connect(&plain, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = plain.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [&greeting, socket] {
                greeting += socket->readAll();
                socket->write("N");
            });
        });
        // Both names lead to the socket above, which offers no TLS.
        const QString url =
            QString("postgresql://keyturn@a.example:%1,b.example:%1/keyturn?hostaddr=127.0.0.1,127.0.0.1")
                .arg(plain.serverPort());
        const QTemporaryDir folder;
        const Finished refused =
            Program("keyturn-server", {"demo", "--data", folder.path(), "--listen", "127.0.0.1:0", "--database", url})
                .finish();
        QVERIFY2(refused.exitCode == 1 && refused.err.contains("SSL was required"), refused.err);
        QVERIFY(!greeting.isEmpty() && !greeting.contains("keyturn"));
    }
};

KEYTURN_SUITE(FailoverTest, "failover");

} // namespace keyturn::test

#include "failover_test.moc"
