#include "core/audit/entry.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/workspace.h"
#include "support/program.h"
#include "support/suite.h"

#include <filesystem>

namespace keyturn::test {

/// The desktop against a server whose owner rewrites its log.
class WitnessTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;

    static const client::WitnessRecord& seenBy(Desk& desk) {
        return desk.window.findChild<desktop::Workspace*>()->session().witness().record();
    }

    static void catchUp(Desk& desk, const DemoServer& server) {
        desk.waitUntil([&] { return seenBy(desk).size == server.entries().size() && seenBy(desk).unproven.isEmpty(); },
                       "for the witness");
    }

    /// With all links and subtrees made anew, so that the log is whole in itself.
    static void rewrite(DemoServer& server, const QString& event, const QString& actor) {
        server.kill();
        QList<QList<merkle::Hash>> stored;
        const merkle::Subtrees subtrees = [&stored](quint64 end, int level) {
            return stored[static_cast<qsizetype>(end) - 1][level];
        };
        for (const auto& listed : server.entries()) {
            QJsonObject entry = listed.toObject();
            entry["actor"] = entry["event"] == event ? QJsonValue(actor) : entry.value("actor");
            if (!stored.isEmpty()) {
                entry["previous"] = QString::fromLatin1(stored.last().first().toHex());
            }
            stored << merkle::completedBy(merkle::leafHash(canonicalJson(entry)), static_cast<quint64>(stored.size()),
                                          subtrees);
            server.sql("UPDATE entries SET body = ?, subtrees = ? WHERE number = ?",
                       {canonicalJson(entry), stored.last().join(), stored.size()});
        }
        server.restart();
    }

private slots:
    void growthRestartsAndNewKeysRaiseNoAlarm() {
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.waitUntil([&] { return server.ledger().size() == 1; }, "for the refund");
        catchUp(desk, server);
        server.kill();
        QCOMPARE(Program("keyturn-server", {"keys", "rotate", "--data", server.path({})}).finish().exitCode, 0);
        server.restart();
        catchUp(desk, server);
        QVERIFY(!desk.shows("witness"));
    }

    void aRewrittenHistoryRaisesTheAlarmUntilItIsAcknowledged() {
        DemoServer server;
        server.waitFor(server.approved(refund("INV-1")), "verified");
        {
            Desk desk(server, "admin");
            catchUp(desk, server);
            rewrite(server, "decided", "analyst2");
            desk.expectText("witness", "The server's history has been changed.");
        }
        Desk again;
        again.expectText("witness", "The server's history has been changed.");
        again.click("acknowledgeBreak");
        again.expectText("witness", "admin acknowledged it");
        again.click("dismissBreak");
        QVERIFY(!again.shows("witness"));
    }

    void aShortenedHistoryRaisesTheAlarm() {
        DemoServer server;
        Desk desk(server, "analyst");
        catchUp(desk, server);
        server.kill();
        server.sql("DELETE FROM entries WHERE number = (SELECT entry FROM heads)");
        server.sql("UPDATE heads SET entry = entry - 1");
        server.restart();
        desk.expectText("witness", "The server's history has been changed.");
        QVERIFY(!desk.shows("acknowledgeBreak"));
    }

    void aDesktopFreezesAMachineThatHasGoneBack() {
        DemoServer server;
        server.file(refund("INV-1"));
        Desk desk(server, "analyst");
        const QTemporaryDir copy;
        const auto copyAll = [](const QString& from, const QString& to) {
            std::filesystem::remove_all(to.toStdString());
            std::filesystem::copy(from.toStdString(), to.toStdString(), std::filesystem::copy_options::recursive);
        };
        server.kill();
        copyAll(server.path({}), copy.path());
        server.restart();
        server.post(server.reviewer("admin2").token, "/v1/freeze",
                    QJsonObject{{"scope", "tool"}, {"name", "billing.refund"}});
        catchUp(desk, server);
        server.kill();
        copyAll(copy.path(), server.path({}));
        server.restart();
        desk.expectText("frozen", "The server's database has gone back in time, so nothing runs.");
        desk.expectText("notice", "The request may already have run, or been rejected or recalled.");
        desk.switchTo(server, "admin");
        desk.expectText("frozen", "keyturn-server recover");
        QCOMPARE(server.get({}, "/readyz").status, 503);
    }

    void aKeyThatNoOneEndorsedRaisesTheAlarm() {
        DemoServer server;
        Desk desk(server, "analyst");
        catchUp(desk, server);
        server.kill();
        // Only the key that the database depends on stays.
        const QJsonValue secrets = parseOwnJson(contentOf(server.path("keys.json")))["secrets"];
        saved(server.path("keys.json"),
              canonicalJson(with(parseOwnJson(contentOf(DemoServer().path("keys.json"))), "/secrets", secrets)));
        server.restart();
        desk.expectText("witness", "signed by an unknown key");
    }

    void aDecisionThatTheLogDeniesRaisesTheAlarm() {
        DemoServer server;
        server.file(refund("INV-1"));
        server.sql("CREATE TRIGGER deny AFTER INSERT ON entries BEGIN UPDATE entries SET request_id = NULL; END");
        Desk desk(server, "analyst");
        desk.click("approve");
        desk.expectText("witness", "One of your decisions is missing");
    }
};

KEYTURN_SUITE(WitnessTest, "witness");

} // namespace keyturn::test

#include "witness_test.moc"
