#include "core/audit/receipt.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/policy/policy_file.h"
#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QDir>
#include <QTest>

namespace keyturn::test {

class UpgradeTest : public QObject {
    Q_OBJECT

    FakeConnector m_connector;
    QTemporaryDir m_original;
    std::unique_ptr<Driver> m_server;

    QJsonValue stored(const QString& callId) {
        for (const QJsonValue request : m_server->getAs("auditor", "/v1/requests").json["items"].toArray()) {
            if (request["card"]["call_id"] == callId) {
                return request;
            }
        }
        return {};
    }

private slots:
    void initTestCase() {
        const QDir fixture(KEYTURN_SOURCE_DIR "/tests/fixtures/demo-0.1.0");
        for (const QString& name : fixture.entryList(QDir::Files)) {
            QVERIFY(QFile::copy(fixture.filePath(name), m_original.filePath(name)));
        }
        m_server = std::make_unique<Driver>(QByteArray(), m_connector.arguments(), m_original.path());
    }

    void itsPolicyLoadsThoughANewOneWouldBeRefused() {
        const QByteArray source = m_server->getAs("admin", "/v1/admin").json["policy"].toString().toUtf8();
        QVERIFY(source.contains("cents"));
        QCOMPARE(parsePolicy(source).error().first().key, "tools.impact.amount");
        QCOMPARE(m_server->submit(callOf("cents", "{'amount': 48, 'currency': 'USD'}")).status, 201);
    }

    void anOpenRequestFinishes() {
        const QJsonValue request = stored("open");
        QVERIFY(request["card"]["format"].isUndefined());
        QCOMPARE(m_server->reviewer("analyst").approve(request).status, 200);
        QCOMPARE(m_server->waitFor(request, "verified")["digest"], request["digest"]);
    }

    void aHalfApprovedRequestFinishes() {
        const QJsonValue request = stored("half-approved");
        QCOMPARE(membersOf(request["approvals"], "reviewer"), QStringList{"analyst"});
        QCOMPARE(m_server->reviewer("controller").approve(request).status, 200);
        const QJsonValue done = m_server->waitFor(request, "verified");
        QCOMPARE((QJsonArray{done["state"], done["digest"]}), (QJsonArray{"verified", request["digest"]}));
    }

    void duplicatesOfItsRequestsAreFound() {
        const QJsonValue paid = stored("paid");
        const QJsonValue again = m_server->file(payment("inv 0900", "ACME", "8400.00"));
        QCOMPARE((QJsonArray{again["related"][0]["relation"], again["related"][0]["id"], again["new_payee"]}),
                 (QJsonArray{"duplicate", paid["id"], false}));
        QCOMPARE(again["card"]["target_totals"], json("{'USD': '16800.00'}"));
        const QJsonValue retry = m_server->file(proposal("plain@v1", {{"to", "a"}, {"key", "second"}}));
        QCOMPARE(retry["related"][0]["id"], stored("unknown")["id"]);
    }

    void itsReceiptStillVerifies() {
        const QJsonValue receipt = parseOwnJson(contentOf(KEYTURN_SOURCE_DIR "/tests/fixtures/receipt-0.1.0.json"));
        QCOMPARE(checkReceipt(receipt, LogKeys(wire::decode<KeySet>(receipt).value()))->state, State::Verified);
    }

    void authenticatorsSecretsAreEncrypted() {
        InstalledServer server;
        server.enrol("admin", server.firstInvitation());
        const QByteArray secret = server.authenticatorSecretOf("admin");
        const auto isInDatabase = [&] {
            return (contentOf(server.path("keyturn.sqlite")) + contentOf(server.path("keyturn.sqlite-wal")))
                .contains(secret);
        };
        QVERIFY(!isInDatabase());

        // As format 1 has them.
        server.kill();
        const QJsonObject keys =
            with(parseOwnJson(contentOf(server.path("keys.json"))), "/secrets", QJsonValue::Undefined);
        saved(server.path("keys.json"), canonicalJson(keys));
        QVERIFY(QDir(server.path("last-commits")).removeRecursively() && QDir(server.path({})).mkdir("last-commits"));
        server.sqlWithKeys("UPDATE accounts SET totp_secret = ? WHERE name = 'admin'", {secret});
        QVERIFY(isInDatabase());
        server.restart();
        QVERIFY(!isInDatabase());

        server.kill();
        server.consoleOutput({"keys", "rotate"});
        server.restart();
        server.signInAgain("admin");
        QCOMPARE(server.get(server.reviewer("admin").token, "/v1/admin").status, 200);
    }
};

KEYTURN_SUITE(UpgradeTest, "upgrade");

} // namespace keyturn::test

#include "upgrade_test.moc"
