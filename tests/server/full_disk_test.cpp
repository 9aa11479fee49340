#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QStorageInfo>
#include <QTemporaryFile>
#include <QTest>

namespace keyturn::test {

class FullDiskTest : public QObject {
    Q_OBJECT

    QTemporaryFile m_ballast;

    void fillDisk() {
        QVERIFY2(QStorageInfo(QDir::tempPath()).bytesTotal() < 100'000'000, "Run this through with-small-disk.");
        QVERIFY(m_ballast.open());
        while (m_ballast.write(QByteArray(4096, 'x')) > 0 && m_ballast.flush()) {
        }
    }

private slots:
    void nothingStartsAndNothingAcknowledgedIsLost() {
        FakeConnector connector;
        InstalledServer server(connector.configuration());
        server.restart(quickPolicy());
        const Reviewer& analyst = server.addPerson("analyst", "finance");
        QList<QJsonValue> filed;
        for (int count = 0; count < 300; ++count) {
            filed << server.file(refund(freshInvoice()));
        }

        // The database may still have room in its own files.
        fillDisk();
        qsizetype approved = 0;
        Answer answer;
        while ((answer = analyst.approve(filed.at(approved))).status == 200) {
            ++approved;
        }
        QCOMPARE(answer.verdict(), "500 internal");
        QCOMPARE(server.reload(filed.last())["state"], "pending");
        QVERIFY(server.console({"backup", QDir::tempPath() + "/backup"}).exitCode != 0);
        server.kill();

        QVERIFY(QFile::resize(m_ballast.fileName(), 0));
        QVERIFY(server.console({"restore", QDir::tempPath() + "/backup"}).exitCode != 0);
        server.restart();
        QCOMPARE(server.get({}, "/readyz").status, 200);
        QCOMPARE(server.reload(filed.at(approved))["state"], "pending");
        QCOMPARE(analyst.approve(filed.at(approved)).status, 200);
        QCOMPARE(server.waitFor(filed.at(approved), "verified")["state"], "verified");
        for (const QJsonValue& request : filed.first(approved)) {
            QCOMPARE(server.reload(request)["approvals"].toArray().size(), 1);
        }
        QCOMPARE(connector.effects.removeDuplicates(), 0);
    }
};

KEYTURN_SUITE(FullDiskTest, "full_disk");

} // namespace keyturn::test

#include "full_disk_test.moc"
