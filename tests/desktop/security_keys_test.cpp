#include "client/account/fido_job.h"
#include "core/request/security.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/software_key.h"
#include "support/installed_server.h"
#include "support/program.h"
#include "support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace keyturn::test {

class SecurityKeysTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;
    DemoServer m_server{quickPolicy() + toolTable("wire", {{"tier", "'dual'"}, {"security_key", "true"}})};
    SoftwareKey m_key{"4711"};
    SoftwareKey m_fingerprintKey;
    std::unique_ptr<Desk> m_desk;

    QJsonValue fileWire() { return m_server.file(proposal("wire@v1", {{"id", freshInvoice()}})); }

    QString tokenOfOps() { return m_server.reviewer("ops").token; }

    static void openSecurity(Desk& desk) { desk.chooseInMenu({"&Account", "Security…"}); }

    /// `proof` is the field that takes the fresh credentials.
    static void addKey(Desk& desk, const QString& proof, const QString& secret, SoftwareKey& key, const QString& pin) {
        openSecurity(desk);
        desk.click("addKey");
        desk.type(proof, secret);
        desk.click("confirm");
        desk.get("newPin");
        key.plugIn();
        desk.type("newPin", pin);
        const QString name = desk.get<QLineEdit>("keyName")->text();
        desk.click("confirm");
        desk.expectText("factors", name);
        desk.click("close");
    }

    /// Ops's, made by hand.
    QJsonObject assertionFor(const QJsonValue& request, Purpose purpose = Purpose::Approve, const QString& url = {}) {
        const auto started =
            wire::decode<KeyStartAnswer>(m_server.post({}, "/v1/security-keys/start", {{"username", "ops"}}).json)
                .value();
        client::FidoJob job({webauthn::Ceremony::Get, webauthn::Site::of(url.isEmpty() ? m_server.access().url : url),
                             KeyChallenge{started.nonce, purpose, {request["digest"].toString()}}.bytes(),
                             started.credentialIds, "4711"});
        const auto answer = job.run();
        return answer ? wire::object(KeyAssertion{answer->credentialId, started.nonce, answer->response})
                      : QJsonObject();
    }

    Answer stepUp(const QJsonValue& request, const QJsonObject& assertion) {
        return m_server.post(tokenOfOps(), DemoServer::pathOf(request, "/challenges"),
                             {{"digest", request["digest"]}, {"security_key", assertion}});
    }

private slots:
    void initTestCase() {
        tokenOfOps();
        m_desk = std::make_unique<Desk>(m_server, "ops2");
    }

    void twoPeopleEnrolKeysAndApproveADualRequest() {
        Desk& desk = *m_desk;
        const QJsonValue request = fileWire();
        desk.open(request);
        desk.click("approve");
        desk.expectText("credentialsHint", "Policy demands a security key for this, and you have none.");
        QVERIFY(!desk.shows("password") && !desk.isOn("confirm"));
        desk.click("cancel");

        addKey(desk, "password", m_server.access().passwords["ops2"], m_fingerprintKey, {});
        desk.click("approve");
        desk.confirmAndClose();

        desk.switchTo(m_server, "ops");
        addKey(desk, "password", m_server.access().passwords["ops"], m_key, "4711");
        desk.showQueue("Second approval");
        desk.open(request);
        desk.click("approve");
        desk.type("pin", "4711");
        desk.confirmAndClose();
        QCOMPARE(m_server.waitFor(request, "approved")["state"], "approved");

        const QJsonValue receipt =
            m_server.get(m_server.reviewer("auditor").token, DemoServer::pathOf(request, "/receipt")).json;
        const auto verify = [this](const QJsonValue& given) {
            return Program("keyturn-cli",
                           {"verify", saved(m_server.path("receipt.json"), canonicalJson(given)), "--keys",
                            saved(m_server.path("public.json"), m_server.get({}, "/v1/keys").body)})
                .finish();
        };
        const Finished sound = verify(receipt);
        QVERIFY2(sound.out.contains("Valid assertions of security keys: 2."), sound.out + sound.err);
        const QJsonValue othersSignature = receipt["decisions"][0]["security_key"]["signature"];
        QVERIFY(verify(with(receipt, "/decisions/1/security_key/signature", othersSignature)).exitCode != 0);
    }

    void whatGoesWrongIsNamedAndLosesNoDraft() {
        Desk& desk = *m_desk;
        const QJsonValue request = fileWire();
        desk.showQueue("Inbox");
        desk.open(request);
        desk.click("approve");
        desk.type("approvalNote", "Rang the bank.");
        const auto attempt = [&desk](const QString& pin) {
            desk.type("pin", pin);
            desk.click("confirm");
        };

        attempt("0000");
        desk.expectText("problem", "The PIN is wrong. The key allows 7 more attempts.");
        attempt({});
        desk.expectText("problem", "Type the key's PIN.");
        SoftwareKey::unplug();
        attempt("4711");
        desk.expectText("problem", "No security key is plugged in.");
        m_fingerprintKey.plugIn();
        attempt("4711");
        desk.expectText("problem", "does not belong to this account");
        m_key.plugIn();
        m_key.setFinger(SoftwareKey::Finger::PullsItOut);
        attempt("4711");
        desk.expectText("problem", "The security key was unplugged");
        // The window takes a click while the key waits.
        m_key.setFinger(SoftwareKey::Finger::StaysAway);
        attempt("4711");
        desk.expectText("credentialsHint", "Touch your security key.");
        desk.click("stopWaiting");
        desk.expectText("problem", "You stopped waiting.");
        QCOMPARE(m_server.reload(request)["approvals"], QJsonArray());

        m_key.setFinger(SoftwareKey::Finger::Touches);
        desk.type("pin", "4711");
        desk.confirmAndClose();
        QCOMPARE(m_server.get(tokenOfOps(), DemoServer::pathOf(request)).json["team"]["comments"][0]["text"],
                 "Rang the bank.");
    }

    void anAssertionServesOneDigestOnce() {
        const QJsonValue request = fileWire();
        const QJsonObject assertion = assertionFor(request);
        QCOMPARE(stepUp(fileWire(), assertion).json["detail"], "The key's answer was given for something else.");
        QCOMPARE(stepUp(request, assertion).status, 200);
        QVERIFY(stepUp(request, assertion).json["detail"].toString().contains("used already"));
        m_server.restart();
        QCOMPARE(stepUp(request, assertion).json["code"], "security_key_refused");

        QCOMPARE(stepUp(request, assertionFor(request, Purpose::Unlock)).json["code"], "security_key_refused");
        QVERIFY(stepUp(request, assertionFor(request, Purpose::Approve, "https://127.0.0.1:1"))
                    .json["detail"]
                    .toString()
                    .contains("another address"));
    }

    void aStolenTokenDeviceKeyAndPasswordDoNothing() {
        const Reviewer& thief = m_server.reviewer("ops");
        QCOMPARE(thief.approve(fileWire()).json["detail"], "Policy demands a security key for this approval.");
        QCOMPARE(
            m_server.post(thief.token, "/v1/account/challenges", {{"password", m_server.access().passwords["ops"]}})
                .json["detail"],
            "This needs your security key.");
    }

    void aKeyUnlocksAndSignsIn() {
        Desk& desk = *m_desk;
        desk.expectText("link", "Live");
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.type("pin", "4711");
        desk.click("unlock");
        desk.get("queues");
        desk.click("signOut");
        desk.click("useKey");
        desk.type("password", m_server.access().passwords["ops"]);
        desk.type("code", "0000");
        desk.click("signIn");
        desk.expectText("signInProblem", "The PIN is wrong.");
        desk.type("password", m_server.access().passwords["ops"]);
        desk.type("code", "4711");
        desk.click("signIn");
        desk.expectText("link", "Live");
    }

    void aSecondKeyTakesTheFirstAndCanRemoveIt() {
        Desk& desk = *m_desk;
        SoftwareKey spare("2468");
        addKey(desk, "pin", "4711", spare, "2468");
        openSecurity(desk);
        desk.waitUntil([&] { return desk.all("removeKey").size() == 2; }, "for both keys");
        m_key.plugIn();
        for (QWidget* remove : desk.all("removeKey")) {
            if (remove->accessibleName() == "Remove Security key 2") {
                QTest::mouseClick(remove, Qt::LeftButton);
            }
        }
        desk.type("pin", "4711");
        desk.click("confirm");
        desk.waitUntil([&] { return desk.all("removeKey").size() == 1; }, "for one key to go");
        QVERIFY(desk.text("factors").contains("Security key 1"));
        desk.click("close");
    }

    void aCopiedKeyIsRefusedAndALostOneIsRevoked() {
        m_key.plugIn();
        const QJsonValue request = fileWire();
        const QJsonValue challenge = stepUp(request, assertionFor(request)).json["challenge"];
        QCOMPARE(m_server.reviewer("ops").decide(request, "approve", {{"challenge", challenge}}).status, 200);
        m_key.turnCounterBack();
        QVERIFY(stepUp(request, assertionFor(request)).json["detail"].toString().contains("may have been copied"));

        const QString keyId = m_server.get(tokenOfOps(), "/v1/changes").json["security"]["keys"][0]["id"].toString();
        QCOMPARE(m_server.post(m_server.reviewer("admin").token, "/v1/devices/" + keyId + "/revoke").status, 200);
        m_desk->waitUntil([&] { return m_server.reload(request)["approvals"] == QJsonArray(); },
                          "for the approval to fall");
        SoftwareKey replacement("1357");
        m_desk->expectText("accountNotice", "An administrator revoked a security key of yours");
        addKey(*m_desk, "password", m_server.access().passwords["ops"], replacement, "1357");
        m_desk->expectText("accountNotice", "Your account is not confirmed yet.");
        const QString code = QRegularExpression(R"(\d{4}\s\d{4})").match(m_desk->text("accountNotice")).captured();
        const auto obstacle = [&] { return m_server.get(tokenOfOps(), DemoServer::pathOf(request)).json["obstacle"]; };
        QCOMPARE(obstacle(), "unconfirmed");

        m_desk->switchTo(m_server, "admin2");
        m_desk->showQueue("Administration");
        m_desk->expectText("adminTable", "not confirmed");
        m_desk->clickRow("adminTable",
                         static_cast<int>(m_desk->text("adminTable").section("not confirmed", 0, 0).count('\n')));
        m_desk->click("confirmPerson");
        m_desk->type("confirmationCode", code);
        m_desk->type("password", m_server.access().passwords["admin2"]);
        m_desk->confirmAndClose();
        QVERIFY(obstacle().isNull());
    }

    void anAdministratorWhoHasAKeyApprovesChangesWithIt() {
        SoftwareKey key("8642");
        addKey(*m_desk, "password", m_server.access().passwords["admin2"], key, "8642");
        const QJsonObject change =
            json("{'tool': 'keyturn.set_person', 'params': {'name': 'friend', 'roles': ['ops']}, 'reason': 'Joins.'}")
                .toObject();
        const QJsonValue request = m_server
                                       .post(m_server.reviewer("admin").token, "/v1/admin/changes",
                                             with(change, "/password", m_server.access().passwords["admin"]))
                                       .json;
        QCOMPARE(m_server.reviewer("admin2").approve(request).json["detail"], "This needs your security key.");
        m_desk->showQueue("Inbox");
        m_desk->open(request);
        m_desk->click("approve");
        m_desk->type("pin", "8642");
        QVERIFY(!m_desk->shows("otherProof"));
        m_desk->confirmAndClose();
        QCOMPARE(m_server.waitFor(request, "verified")["state"], "verified");
    }

    void cleanupTestCase() { m_desk.reset(); }
};

KEYTURN_SUITE(SecurityKeysTest, "security_keys");

} // namespace keyturn::test

#include "security_keys_test.moc"
