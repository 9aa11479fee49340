#include "support/demo_server.h"
#include "support/suite.h"

namespace keyturn::test {

class MainJobTest : public QObject {
    Q_OBJECT
private slots:
    void anApprovedRefundRunsOnceAndIsVerified() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1"));
        QCOMPARE(filed["state"], "pending");
        QCOMPARE(server.ledger().size(), 0);

        QCOMPARE(server.reviewer("analyst").approve(filed).status, 200);

        QCOMPARE(server.waitFor(filed, "verified")["state"], "verified");
        const QJsonArray ledger = server.ledger();
        QCOMPARE(ledger.size(), 1);
        QCOMPARE(ledger[0]["params"], filed["binding"]["params"]);
        QCOMPARE(ledger[0]["deliveries"], 1);
    }
};

KEYTURN_SUITE(MainJobTest, "main_job");

} // namespace keyturn::test

#include "main_job_test.moc"
