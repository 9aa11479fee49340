#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/attacked_server.h"
#include "server/store/database.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class TamperingTest : public QObject {
    Q_OBJECT

    static void changeJson(DemoServer& server, const QString& table, const QString& column, const QString& where,
                           const std::function<QJsonObject(QJsonObject)>& change) {
        const QByteArray stored =
            server.sql("SELECT " + column + " FROM " + table + " WHERE " + where)[0][0].toByteArray();
        server.sql("UPDATE " + table + " SET " + column + " = ? WHERE " + where,
                   {canonicalJson(change(parseOwnJson(stored).toObject()))});
    }

    static QString rowOf(const QJsonValue& request, const QString& column = "id") {
        return column + " = '" + request["id"].toString() + '\'';
    }

    static void setApproved(DemoServer& server, const QJsonValue& request) {
        changeJson(server, "requests", "status", rowOf(request), [](QJsonObject status) {
            status.remove("run");
            status["state"] = "approved";
            status["not_before"] = status["next_attempt"] = formatInstant(systemTime() - 1min);
            status["execute_by"] = formatInstant(systemTime() + 1h);
            return status;
        });
        server.sql("UPDATE requests SET state = 'approved', is_open = 1, started = 0, due_at = 1 WHERE " +
                   rowOf(request));
    }

    /// Gives the request whose receipt must then fail, if there is one.
    static QJsonValue attack(AttackedServer& scene, const QString& kind, const std::function<void()>& beforeChange) {
        InstalledServer& server = scene.server;
        QJsonValue request = kind == "verified to approved" ? scene.paidRefund() : scene.waitingRefund();
        const auto approvedRow = server.sql("SELECT * FROM requests WHERE " + rowOf(request));
        if (isOneOf(kind, "recalled to approved", "earlier row put back")) {
            server.reviewer("analyst").decide(request, "recall");
        }
        scene.asAdmin("/v1/freeze", QJsonObject{{"scope", "tool"}, {"name", "waits"}});
        beforeChange();
        if (kind.endsWith("to approved")) {
            setApproved(server, request);
        } else if (kind == "earlier row put back") {
            server.sql("DELETE FROM requests WHERE " + rowOf(request));
            server.sql("DELETE FROM decisions WHERE position = 1 AND " + rowOf(request, "request_id"));
            server.sql("INSERT INTO requests VALUES (" + server::placeholders(approvedRow[0].size()) + ')',
                       approvedRow[0]);
        } else if (kind == "binding to auto") {
            const QJsonObject binding = with(request["binding"], "/tier", "auto");
            server.sql("UPDATE versions SET binding = ?, digest = ? WHERE " + rowOf(request, "request_id"),
                       {canonicalJson(binding), digestOf(binding)});
        } else {
            attackDirectory(server, kind, request);
            return {};
        }
        return request;
    }

    static void attackDirectory(InstalledServer& server, const QString& kind, const QJsonValue& request) {
        if (kind == "role added") {
            changeJson(server, "accounts", "account", "name = 'analyst'",
                       [](const QJsonObject& account) { return with(account, "/roles/1", "finance_lead"); });
        } else if (kind == "policy changed") {
            const QByteArray source =
                server.sql("SELECT source FROM policies WHERE retired_entry IS NULL")[0][0].toByteArray();
            server.sql("UPDATE policies SET source = ? WHERE retired_entry IS NULL",
                       {replaced(source, "tier = \"review\"", "tier = \"auto\"")});
        } else if (kind == "token added") {
            server.sql("INSERT INTO tokens (sha256, tenant, account) VALUES (?, 'main', 'analyst')",
                       {sha256Hex("kt_forged")});
        } else if (kind == "freeze removed") {
            server.sql("DELETE FROM freezes");
        } else {
            server.sql("DELETE FROM requests WHERE " + rowOf(request));
        }
    }

private slots:
    void aChangedRowHasNoEffectAndRaisesTheAlarm_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("isStopped");
        const QStringList kinds{"verified to approved", "recalled to approved", "role added",
                                "policy changed",       "binding to auto",      "earlier row put back",
                                "token added",          "freeze removed",       "request removed"};
        for (const QString& kind : kinds) {
            QTest::addRow("%s, stopped", qPrintable(kind)) << kind << true;
            QTest::addRow("%s, running", qPrintable(kind)) << kind << false;
        }
    }

    void aChangedRowHasNoEffectAndRaisesTheAlarm() {
        QFETCH(const QString, kind);
        QFETCH(const bool, isStopped);
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue bystander = server.file(refund(freshInvoice()));
        const QJsonValue changed = attack(scene, kind, [&] {
            if (isStopped) {
                server.kill();
            }
        });
        const qsizetype effects = scene.connector.effects.size();
        if (isStopped) {
            server.restart();
        }
        QCOMPARE(scene.awaitAlarm(), "tampered");
        QVERIFY(server.log().contains("The database was changed outside Keyturn"));
        QVERIFY(server.get({}, "/readyz").body.contains("keyturn-server recover"));
        QCOMPARE(server.get({}, "/readyz?ignore=alarms").status, 200);
        QCOMPARE(scene.asAdmin("/v1/thaw", QJsonObject{{"scope", "everything"}}).verdict(), "409 wrong_state");
        QCOMPARE(server.get("kt_forged", "/v1/requests").status, 401);
        QCOMPARE(server.reload(bystander)["state"], "pending");
        QCOMPARE(scene.asAdmin("/v1/changes").status, 200);
        if (changed.isObject()) {
            QCOMPARE(scene.verifyReceipt(changed).exitCode, 1);
        }
        QCOMPARE(scene.verifyReceipt(bystander).exitCode, 0);
        // A small refund would otherwise run by itself.
        if (const QJsonValue small = server.file(refund(freshInvoice(), "10.00")); small["state"] == "approved") {
            KEYTURN_EVENTUALLY(server.reload(small)["outcome"]["cause"] == "frozen");
        }
        server.restart();
        QCOMPARE(scene.alarm(), "tampered");
        QCOMPARE(scene.connector.effects.size(), effects);
    }

    void recoveryRemovesWhatWasForgedAndAsksForApprovalsAgain() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue waiting = scene.waitingRefund();
        const QJsonValue paid = attack(scene, "verified to approved", [] {});
        attackDirectory(server, "token added", {});
        attackDirectory(server, "policy changed", {});
        QCOMPARE(scene.awaitAlarm(), "tampered");
        server.restart();
        QVERIFY(server.console({"recover"}).err.contains("policy activate"));
        server.restart(scene.policy);
        const QString report = scene.recover();
        QVERIFY2(report.contains("tokens: ") && report.contains(paid["id"].toString()), qPrintable(report));
        QCOMPARE(scene.asAdmin("/v1/freezes").json["items"].toArray().size(), 1);
        QCOMPARE(server.get({}, "/readyz").status, 200);
        QCOMPARE(server.reload(paid)["outcome"]["cause"], "tampered");
        const Answer resolved = server.reviewer("analyst").decide(server.reload(paid), "resolve",
                                                                  {{"note", "Paid."}, {"result", "succeeded"}});
        QCOMPARE(resolved.json["state"], "reported");
        QCOMPARE(server.reload(waiting)["card"]["occasion"], "restored");
        QCOMPARE(scene.paidRefund()["state"], "verified");
        QCOMPARE(scene.connector.effects.size(), 2);
        server.restart();
        QCOMPARE(scene.alarm(), "");
        QCOMPARE(server.consoleOutput({"recover"}), "The tenant main has no alarm, and no row is damaged.");
    }

    void aChangedCardOrApprovalNeverRuns_data() {
        QTest::addColumn<QString>("sql");
        QTest::newRow("card") << "UPDATE versions SET card = binding";
        QTest::newRow("approval") << "DELETE FROM decisions";
    }

    void aChangedCardOrApprovalNeverRuns() {
        QFETCH(const QString, sql);
        AttackedServer scene;
        const QJsonObject everything{{"scope", "everything"}};
        scene.asAdmin("/v1/freeze", everything);
        const QJsonValue request = scene.server.approved(refund(freshInvoice()));
        scene.server.kill();
        scene.server.sql(sql);
        scene.server.restart();
        scene.asAdmin("/v1/thaw", everything);
        QCOMPARE(scene.awaitAlarm(), "tampered");
        KEYTURN_EVENTUALLY(scene.server.reload(request)["outcome"]["cause"] == "tampered");
        QCOMPARE(scene.connector.effects.size(), 0);
    }

    void oneUnreadableRowFailsOnlyItsOwnRequest() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue broken = server.file(refund("INV-1"));
        server.post(server.access().agentToken, DemoServer::pathOf(broken, "/withdraw"));
        const QJsonValue sound = server.file(refund("INV-1"));
        server.kill();
        server.sql("UPDATE requests SET status = ?, outline = ? WHERE " + rowOf(broken),
                   {QByteArray("{\xff"), QByteArray("[")});
        server.restart();
        for (const char* path : {"/v1/requests", "/v1/changes", "/v1/search"}) {
            QStringList states = membersOf(scene.asAdmin(path).json["items"], "state");
            states.sort();
            QCOMPARE(states, (QStringList{"pending", "unknown"}));
        }
        const Answer report = scene.asAdmin("/v1/audit/report");
        QVERIFY2(report.body.contains(sound["id"].toString().toUtf8()) && report.body.contains("tampered"),
                 report.body);
        QCOMPARE(scene.asAdmin("/v1/audit/dataset").status, 200);
        QCOMPARE(scene.asAdmin(DemoServer::pathOf(broken, "/receipt")).status, 409);
        QCOMPARE(server.waitFor(server.reviewer("analyst").approve(sound).json, "verified")["state"], "verified");
        QCOMPARE(scene.alarm(), "");
    }

    void aChangedVersionIsNotPassedOn_data() {
        QTest::addColumn<QString>("column");
        QTest::newRow("binding") << "binding";
        QTest::newRow("card") << "card";
    }

    void aChangedVersionIsNotPassedOn() {
        QFETCH(const QString, column);
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue closed = server.file(refund("INV-1"));
        server.post(server.access().agentToken, DemoServer::pathOf(closed, "/withdraw"));
        server.kill();
        changeJson(server, "versions", column, rowOf(closed, "request_id"),
                   [](const QJsonObject& part) { return with(part, "/note", "Forged words"); });
        server.restart();
        const Answer shown = scene.asAdmin(DemoServer::pathOf(closed));
        QCOMPARE(shown.json["state"], "withdrawn");
        QVERIFY2(shown.json["outcome"]["summary"].toString().contains("no longer matches"), shown.body);
        QVERIFY2(!shown.body.contains("Forged words"), shown.body);
        QVERIFY(server.log().contains("The rows of the request " + closed["id"].toString().toUtf8()));
        QCOMPARE(scene.alarm(), "");
    }

    void aChangedClosedRequestStillWarnsOfItsRepeat() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const QJsonValue paid = server.waitFor(server.approved(refund("INV-1")), "verified");
        server.kill();
        server.sql("UPDATE requests SET state = 'failed', due_at = NULL WHERE " + rowOf(paid));
        server.restart();
        const QJsonValue related = server.file(refund("INV-1"))["related"][0];
        QCOMPARE((QJsonArray{related["relation"], related["state"]}), (QJsonArray{"duplicate", "unknown"}));
    }

    void historyCannotBeInvented() {
        AttackedServer scene;
        InstalledServer& server = scene.server;
        const Reviewer& lead = server.addPerson("lead", "finance_lead");
        const QJsonValue paid = server.file(payment("BILL-1", "Acme", "100.00"));
        server.reviewer("analyst").approve(paid);
        lead.approve(paid);
        QCOMPARE(server.waitFor(paid, "verified")["state"], "verified");
        server.sql("UPDATE subjects SET subject = 'payee thief' WHERE subject = 'payee acme'");
        changeJson(server, "requests", "outline", rowOf(paid),
                   [](const QJsonObject& data) { return with(data, "/impact/payee", "Thief"); });
        QCOMPARE(server.file(payment("BILL-2", "Thief", "100.00"))["new_payee"], true);
    }

    void anOlderFormatIsNotSignedASecondTime() {
        AttackedServer scene;
        scene.server.kill();
        scene.server.sql("DELETE FROM migrations WHERE number >= 4");
        const Finished refused = scene.server.console({"serve"});
        QVERIFY2(refused.exitCode == 1 && refused.err.contains("older format"), refused.err);
    }

    void anotherServersKeysAreRefused() {
        AttackedServer scene;
        scene.server.kill();
        saved(scene.server.path("keys.json"), contentOf(InstalledServer().path("keys.json")));
        const Finished refused = scene.server.console({"recover"});
        QVERIFY2(refused.exitCode == 1 && refused.err.contains("other keys"), refused.err);
    }
};

KEYTURN_SUITE(TamperingTest, "tampering");

} // namespace keyturn::test

#include "tampering_test.moc"
