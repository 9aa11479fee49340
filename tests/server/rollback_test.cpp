#include "server/attacked_server.h"
#include "support/suite.h"

#include <QTest>
#include <filesystem>

namespace keyturn::test {

class RollbackTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_copies;

    /// With `prefix`, only those files. The server is stopped.
    void keepCopy(const InstalledServer& server, const QString& prefix = {}) {
        QVERIFY(QDir(m_copies.filePath("copy")).removeRecursively());
        std::filesystem::copy(server.path({}).toStdString(), m_copies.filePath("copy").toStdString(),
                              std::filesystem::copy_options::recursive);
        m_prefix = prefix;
    }

    void putCopyBack(const InstalledServer& server) const {
        for (const QFileInfo& file :
             QDir(server.path({})).entryInfoList({m_prefix + '*'}, QDir::AllEntries | QDir::NoDotAndDotDot)) {
            std::filesystem::remove_all(file.filePath().toStdString());
        }
        std::filesystem::copy(m_copies.filePath("copy").toStdString(), server.path({}).toStdString(),
                              std::filesystem::copy_options::recursive | std::filesystem::copy_options::skip_existing);
    }

    QString m_prefix;

private slots:
    void aDatabaseThatHasGoneBackStartsFrozen_data() {
        QTest::addColumn<bool>("isCopy");
        QTest::newRow("the write-ahead log is cut short") << false;
        QTest::newRow("a copy is put back") << true;
    }

    void aDatabaseThatHasGoneBackStartsFrozen() {
        QFETCH(const bool, isCopy);
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonObject agent{{"scope", "agent"}, {"name", "agent"}};
        scene.asAdmin("/v1/freeze", agent);
        const QJsonValue recalled = server.approved(refund(freshInvoice()));
        const QJsonValue paid = server.approved(refund(freshInvoice()));
        server.kill();
        const qint64 journalBytes = QFileInfo(server.path("keyturn.sqlite-wal")).size();
        keepCopy(server, "keyturn.sqlite");
        server.restart();
        QCOMPARE(server.reviewer("analyst").decide(recalled, "recall").json["state"], "recalled");
        scene.asAdmin("/v1/thaw", agent);
        server.waitFor(paid, "verified");
        server.kill();
        if (isCopy) {
            putCopyBack(server);
        } else {
            QVERIFY(QFile::resize(server.path("keyturn.sqlite-wal"), journalBytes));
        }

        server.restart();
        QCOMPARE(scene.alarm(), "rolled_back");
        QVERIFY(server.log().contains("The database has gone back in time"));
        QVERIFY(server.get({}, "/readyz").body.contains("gone back in time"));
        scene.asAdmin("/v1/thaw", agent);
        server.restart();
        QCOMPARE(scene.alarm(), "rolled_back");
        scene.recover();
        QCOMPARE(server.waitFor(paid, "verified")["state"], "verified");
        QCOMPARE(server.reload(recalled)["state"], "pending");
        QCOMPARE(scene.paidRefund()["state"], "verified");
        QCOMPARE(scene.connector.effects.size(), 2);
    }

    void aWholeMachineThatHasGoneBackPaysNothingTwice() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue request = server.file(refund(freshInvoice()));
        server.kill();
        keepCopy(server);
        server.restart();
        QCOMPARE(server.waitFor(server.reviewer("analyst").approve(request).json, "verified")["state"], "verified");
        server.kill();
        putCopyBack(server);
        server.restart();
        QCOMPARE(scene.alarm(), "");

        server.reviewer("analyst").approve(request);
        QCOMPARE(scene.awaitAlarm(), "rolled_back");
        scene.recover();
        QCOMPARE(server.waitFor(request, "verified")["state"], "verified");
        QCOMPARE(scene.connector.effects.size(), 1);
    }

    void aRequestFromBeforeTheStartWaitsUntilItsConnectorAnswers() {
        AttackedServer scene;
        const QJsonValue request = scene.server.file(refund(freshInvoice()));
        scene.server.restart();
        const auto usual =
            std::exchange(scene.connector.verify, [](const auto&) { return FakeConnector::Reply{.status = 500}; });
        scene.server.reviewer("analyst").approve(request);
        KEYTURN_EVENTUALLY(scene.server.reload(request)["outcome"]["cause"] == "no_preview");
        QCOMPARE(scene.connector.effects.size(), 0);
        scene.connector.verify = usual;
        QCOMPARE(scene.server.waitFor(request, "verified")["state"], "verified");
    }

    void aVersionThatRanInTheLostTimeIsFoundBehindANewerOne_data() {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("the database goes back") << "keyturn.sqlite";
        QTest::newRow("the machine goes back") << "";
    }

    void aVersionThatRanInTheLostTimeIsFoundBehindANewerOne() {
        QFETCH(const QString, prefix);
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue request = server.file(refund(freshInvoice()));
        server.kill();
        keepCopy(server, prefix);
        server.restart();
        server.reviewer("analyst").approve(request);
        QCOMPARE(server.waitFor(request, "verified")["state"], "verified");
        server.kill();
        putCopyBack(server);
        server.restart();

        const Answer edited = server.reviewer("analyst").edit(request, {{"amount", "470.00"}});
        QCOMPARE(server.reviewer("analyst").approve(edited.json).json["state"], "approved");
        QCOMPARE(scene.awaitAlarm(), "rolled_back");
        scene.recover();
        QCOMPARE(server.reload(request)["outcome"]["cause"], "mismatch");
        QCOMPARE(scene.connector.effects.size(), 1);
    }

    void lostLastCommitsAreWrittenAgainOrElseRaiseTheAlarm() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        QVERIFY(QDir(server.path("last-commits")).removeRecursively());
        scene.waitingRefund();
        server.restart();
        QCOMPARE(scene.alarm(), "");

        server.kill();
        QVERIFY(QDir(server.path("last-commits")).removeRecursively());
        server.restart();
        QCOMPARE(scene.awaitAlarm(), "rolled_back");
        QVERIFY(server.log().contains("The folder last-commits is missing"));
        scene.recover();
        server.restart();
        QCOMPARE(scene.alarm(), "");
    }

    void aSignedProofOfALaterLogFreezesOnce() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const auto proof = [&] { return scene.asAdmin("/v1/audit/checkpoint").json["proof"].toObject(); };
        const QJsonObject earlier = proof();
        server.kill();
        keepCopy(server);
        server.restart();
        scene.waitingRefund();
        const QJsonObject later = proof();
        server.kill();
        putCopyBack(server);
        server.restart();

        QCOMPARE(scene.asAdmin("/v1/audit/report-break", earlier).json["items"], QJsonArray());
        QCOMPARE(scene.asAdmin("/v1/audit/report-break", with(earlier, "/size", 999)).verdict(), "422 invalid");
        // The log is as long as the proof's by now, and differs from it.
        scene.waitingRefund();
        scene.waitingRefund();
        QCOMPARE(scene.asAdmin("/v1/audit/report-break", later).json["items"][0]["alarm"], "rolled_back");
        scene.recover();
        QCOMPARE(scene.asAdmin("/v1/audit/report-break", later).json["items"], QJsonArray());
    }
};

KEYTURN_SUITE(RollbackTest, "rollback");

} // namespace keyturn::test

#include "rollback_test.moc"
