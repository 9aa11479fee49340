#include "core/audit/receipt.h"
#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

class RetentionTest : public QObject {
    Q_OBJECT

    static QJsonValue rejected(Driver& server, const QString& invoice) {
        const QJsonValue filed = server.file(with(refund(invoice), "/reason/summary", "Quillfeather wrote in."));
        return server.reviewer("analyst").decide(filed, "reject", {{"note", "Marmalade lied."}}).json;
    }

    static QByteArray onDisk(const Driver& server) {
        return (contentOf(server.path("keyturn.sqlite")) + contentOf(server.path("keyturn.sqlite-wal"))).toLower();
    }

    static void age(Driver& server, Duration by) {
        server.sqlWithKeys("UPDATE requests SET filed_at = filed_at - ?", {qint64{by.count()}});
    }

private slots:
    void byDefaultNothingIsErased() {
        Driver server;
        const QJsonValue request = rejected(server, "INV-1");
        age(server, 4000 * 24h);
        server.restart();
        server.waitFor(server.approved(refund("INV-2")), "verified");
        QCOMPARE(server.reload(request)["card"], request["card"]);
    }

    void freeTextGoesAndTheProofsStay() {
        Driver server(quickPolicy() + "[retention]\nfree_text = '1s'\n");
        const QJsonValue open = server.file(refund("INV-2"));
        const QJsonValue request = rejected(server, "INV-1");
        KEYTURN_EVENTUALLY(server.trail(request).last() == "text_erased rejected");
        KEYTURN_EVENTUALLY(!onDisk(server).contains("quillfeather") && !onDisk(server).contains("marmalade"));

        const QJsonValue receipt = server.getAs("auditor", Driver::pathOf(request, "/receipt")).json;
        const auto checked =
            checkReceipt(receipt, LogKeys(wire::decode<KeySet>(server.get({}, "/v1/keys").json).value()));
        QVERIFY2(checked, qPrintable(checked ? QString() : checked.error().detail));
        QCOMPARE(receipt["versions"][0]["binding"], request["binding"]);
        QCOMPARE(receipt["decisions"][0]["statement"], "");
        QCOMPARE(server.reload(open)["card"], open["card"]);
        QVERIFY(!canonicalJson(server.file(refund("INV-1"))).contains("Marmalade"));
    }

    void aWholeRequestGoesAndItsEntriesStay() {
        Driver server(quickPolicy() + "[retention]\nrequests = '90d'\n");
        const QJsonValue open = server.file(refund("INV-2"));
        const QJsonValue request = rejected(server, "INV-4711");
        const QJsonValue before = server.getAs("auditor", "/v1/audit/checkpoint").json["checkpoint"];
        age(server, 91 * 24h);
        server.restart();
        KEYTURN_EVENTUALLY(server.reload(request)["code"] == "not_found");
        QCOMPARE(server.trail(request), (QStringList{"filed pending", "decided rejected", "request_erased"}));
        KEYTURN_EVENTUALLY(!onDisk(server).contains("inv-4711"));
        QCOMPARE(server.reload(open)["state"], "pending");
        QCOMPARE(server.getAs("analyst", "/v1/changes?cursor=1").json["erased"], QJsonArray{request["id"]});

        const LogKeys keys(wire::decode<KeySet>(server.get({}, "/v1/keys").json).value());
        const Checkpoint old = *Checkpoint::open(before.toString(), keys);
        const auto state = wire::decode<LogState>(
                               server.getAs("auditor", "/v1/audit/checkpoint?size=" + QString::number(old.size)).json)
                               .value();
        const Checkpoint present = *Checkpoint::open(state.checkpoint, keys);
        QVERIFY(
            merkle::provesConsistency(proofFrom(state.consistency), old.size, old.root, present.size, present.root));
    }
};

KEYTURN_SUITE(RetentionTest, "retention");

} // namespace keyturn::test

#include "retention_test.moc"
