#include "core/identity/invitation.h"
#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

/// Changes that take two administrators, and revocations that take one.
class AdministrationTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual")};

    Answer propose(const QString& tool, const QJsonValue& params, const QString& author = "admin") {
        return m_server.postAs(author, "/v1/admin/changes",
                               {{"tool", "keyturn." + tool},
                                {"params", params},
                                {"reason", "Agreed."},
                                {"password", m_server.access().passwords[author]}});
    }

    Answer credential(const QString& name) {
        return m_server.postAs("admin", "/v1/accounts/" + name + "/credential",
                               {{"password", m_server.access().passwords["admin"]}});
    }

    QString enact(const QJsonValue& request) {
        const Answer approved = m_server.reviewer("admin2").approve(request);
        return approved.status == 200 ? m_server.reaches(request, "verified") : approved.verdict();
    }

    QJsonObject policyWith(const QByteArray& from, const QByteArray& to) {
        const QJsonValue overview = m_server.getAs("admin", "/v1/admin").json;
        return {{"replaces", overview["policy_sha256"]},
                {"source", QString::fromUtf8(replaced(overview["policy"].toString().toUtf8(), from, to))}};
    }

private slots:
    void aRoleTakesASecondAdministratorWithFreshCredentials() {
        const QJsonValue request = propose("set_person", json("{'name': 'ops2', 'roles': ['ops', 'auditor']}")).json;
        QCOMPARE(request["card"]["dry_run"]["diff"]["records"][0]["after"]["roles"], "ops, auditor");
        QCOMPARE(m_server.reviewer("admin").approve(request).verdict(), "403 forbidden");
        QCOMPARE(m_server.reviewer("ops").approve(request).verdict(), "403 forbidden");
        QCOMPARE(m_server.reviewer("admin2").decide(request, "approve").verdict(), "401 step_up_required");
        QCOMPARE(m_server.reviewer("admin2").edit(request, {{"name", "admin2"}}).verdict(), "403 forbidden");
        QCOMPARE(m_server.claim(request).status, 403);
        QCOMPARE(m_server.getAs("ops2", "/v1/audit/export").status, 403);
        QCOMPARE(enact(request), "verified");
        QCOMPARE(m_server.getAs("ops2", "/v1/audit/export").status, 200);
        QVERIFY(m_server.trail(request).contains("account_changed"));
    }

    void noOneElseProposes() {
        const QJsonValue atTheirDesk = json(
            "{'tool': 'keyturn.reset_credentials', 'params': {'name': 'ops'}, 'reason': 'a', 'password': 'guessed'}");
        QCOMPARE(m_server.postAs("admin", "/v1/admin/changes", atTheirDesk.toObject()).verdict(),
                 "401 bad_credentials");
        QCOMPARE(propose("set_person", json("{'name': 'ops', 'roles': ['admin']}"), "ops").status, 403);
        QCOMPARE(m_server.submit(proposal("keyturn.set_person@v1", {{"name", "x"}, {"roles", QJsonArray()}})).verdict(),
                 "403 refused");
        const Answer shadowing = propose("set_policy", policyWith("name = 'manual'", "name = 'keyturn.set_person'"));
        QVERIFY(shadowing.json["errors"][0]["detail"].toString().contains("Keyturn's own"));
    }

    void aPolicyShowsItsDiffAndBacktestAndWorksThroughAFreeze() {
        m_server.reviewer("analyst").decide(m_server.file(refund(freshInvoice(), "80.00")), "reject",
                                            {{"note", "No."}});
        const QJsonValue request =
            propose("set_policy", policyWith("up_to = { USD = \"25.00\"", "up_to = { USD = \"99.00\"")).json;
        const QJsonValue rival = propose("set_policy", policyWith("max_records = 1000", "max_records = 5")).json;
        const QJsonValue dryRun = request["card"]["dry_run"];
        QCOMPARE(dryRun["diff"]["records"].toArray().size(), 1);
        QCOMPARE(dryRun["diff"]["records"][0]["after"]["ceiling"]["up_to"]["USD"], "99.00");
        QVERIFY2(dryRun["detail"].toString().contains("would run without review: 1."),
                 qPrintable(dryRun["detail"].toString()));

        m_server.postAs("admin", "/v1/freeze", {{"scope", "everything"}});
        QCOMPARE(enact(request), "verified");
        m_server.postAs("admin", "/v1/thaw", {{"scope", "everything"}});
        QCOMPARE(m_server.file(refund(freshInvoice(), "80.00"))["tier"], "auto");

        // It would undo the first without showing that.
        m_server.reviewer("admin2").approve(rival);
        KEYTURN_EVENTUALLY(m_server.reload(rival)["card"]["dry_run"]["status"] == "failed");
        QCOMPARE(m_server.file(refund(freshInvoice(), "80.00"))["tier"], "auto");
    }

    void aNewProgramGetsOneToken() {

        const QJsonValue request =
            propose("set_program",
                    json("{'name': 'bot', 'kind': 'agent', 'tools': ['manual'], 'expires_at': '2999-01-01T00:00:00Z'}"))
                .json;
        QCOMPARE(credential("bot").status, 409);
        QCOMPARE(enact(request), "verified");
        const QString token = credential("bot").json["secret"].toString();
        QCOMPARE(m_server.post(token, "/v1/requests", callOf("manual")).status, 201);
        QCOMPARE(QList({credential("bot").status, credential("analyst").status}), QList({409, 409}));
    }

    void aResetEndsAllCredentials() {
        const Reviewer& ops = m_server.reviewer("ops2");
        const QJsonValue approved = m_server.approved(callOf("manual"), {"ops2"});
        QCOMPARE(enact(propose("reset_credentials", json("{'name': 'ops2'}")).json), "verified");
        QCOMPARE(m_server.get(ops.token, "/v1/requests").status, 401);
        const SignInBody old{"ops2", m_server.access().passwords["ops2"], SigningKey::generate().publicKey().jwk()};
        QCOMPARE(m_server.post({}, "/v1/sign-in", wire::object(old)).status, 401);
        QCOMPARE(m_server.waitFor(approved, "pending")["card"]["occasion"], "authority_lost");
        QCOMPARE(m_server.postAs("admin", "/v1/accounts/ops2/credential", {{"password", "guessed"}}).status, 401);
        QVERIFY(Invitation::fromText(credential("ops2").json["secret"].toString()));
        // One administrator cannot replace an invitation that is on its way.
        QCOMPARE(credential("ops2").status, 409);
    }

    void revokingADeviceVoidsItsApprovals() {
        const Reviewer& ops = m_server.reviewer("ops");
        const QJsonValue request = m_server.approved(callOf("manual"), {"ops"});
        QCOMPARE(m_server.postAs("admin", "/v1/devices/" + ops.key.publicKey().id() + "/revoke").status, 200);
        QCOMPARE(m_server.claim(request).verdict(), "409 wrong_state");
        QCOMPARE(m_server.get(ops.token, "/v1/requests").status, 401);
        SignInBody body{"ops", m_server.access().passwords["ops"], ops.key.publicKey().jwk()};
        QCOMPARE(m_server.post({}, "/v1/sign-in", wire::object(body)).pointers(), QStringList{"/device_key"});
        body.deviceKey = SigningKey::generate().publicKey().jwk();
        const Reviewer withOldKey{
            &m_server, "ops", m_server.post({}, "/v1/sign-in", wire::object(body)).json["token"].toString(), ops.key};
        QCOMPARE(withOldKey.approve(m_server.reload(request)).verdict(), "403 forbidden");
    }

    void aRevokedAuthorsChangeFailsAndALoneAdministratorCannotPropose() {
        const QJsonValue request = propose("set_person", json("{'name': 'friend', 'roles': ['admin']}")).json;
        m_server.postAs("admin2", "/v1/accounts/admin/revoke");
        QCOMPARE(m_server.reaches(request, "failed agent_revoked"), "failed agent_revoked");
        QCOMPARE(propose("set_person", json("{'name': 'friend', 'roles': ['admin']}"), "admin2").verdict(),
                 "403 refused");
    }
};

KEYTURN_SUITE(AdministrationTest, "administration");

} // namespace keyturn::test

#include "administration_test.moc"
