#include "server/driver.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class ConfirmingTest : public QObject {
    Q_OBJECT

    InstalledServer m_server;

    Answer asAdministrator(const QString& name, const QString& path, const QJsonObject& body = {}) {
        return m_server.post(m_server.reviewer(name).token, path,
                             with(body, "/password", m_server.access().passwords[name]));
    }

    Answer propose(const QString& author, const QString& tool, const QJsonValue& params) {
        return asAdministrator(author, "/v1/admin/changes",
                               {{"tool", "keyturn." + tool}, {"params", params}, {"reason", "Agreed."}});
    }

    /// "admin" proposes it, and opens the invitation.
    void enactAndEnrol(const QString& tool, const QJsonValue& params) {
        const QString name = params["name"].toString();
        m_server.waitFor(m_server.reviewer("second").approve(propose("admin", tool, params).json).json, "verified");
        m_server.enrol(name,
                       asAdministrator("admin", "/v1/accounts/" + name + "/credential").json["secret"].toString());
    }

    QString codeOnScreenOf(const QString& name) {
        return m_server.get(m_server.reviewer(name).token, "/v1/changes")
            .json["security"]["confirmation_code"]
            .toString();
    }

    Answer confirm(const QString& administrator, const QString& name, const QString& code) {
        return asAdministrator(administrator, "/v1/accounts/" + name + "/confirm", {{"code", code}});
    }

private slots:
    void initTestCase() {
        m_server.kill();
        m_server.moveIfUnderPostgres();
        m_server.restart("format = 1\n[roles.ops]\n" + toolTable("small") + toolTable("large", {{"tier", "'dual'"}}));
        m_server.consoleOutput({"user", "set", "admin", "--roles", "admin,ops"});
        m_server.enrol("admin", m_server.firstInvitation());
        m_server.addPerson("second", "admin");
        m_server.addPerson("colleague", "ops");
    }

    void accountsFromTheCommandLineCountAsConfirmed() {
        QCOMPARE(m_server.approved(callOf("large"), {"admin", "colleague"})["state"], "approved");
        QCOMPARE(codeOnScreenOf("colleague"), "");
    }

    void anAdministratorWhoOpensAColleaguesInvitationIsStillOnePerson() {
        enactAndEnrol("reset_credentials", json("{'name': 'colleague'}"));
        const Reviewer& disguise = m_server.reviewer("colleague");
        QCOMPARE(disguise.approve(m_server.file(callOf("small"))).json["state"], "approved");

        const QJsonValue request = m_server.reviewer("admin").approve(m_server.file(callOf("large"))).json;
        QVERIFY(disguise.approve(request).json["detail"].toString().contains("has not yet confirmed your account"));
        QCOMPARE(disguise.approve(m_server.file(callOf("large"))).status, 403);
        const QString code = codeOnScreenOf("colleague");
        QVERIFY(confirm("admin", "colleague", code).json["detail"].toString().contains("needs another administrator"));
        QVERIFY(!m_server.get(m_server.reviewer("second").token, "/v1/admin").body.contains(code.toUtf8()));
        QVERIFY(confirm("second", "colleague", "0000 0000")
                    .json["detail"]
                    .toString()
                    .contains("not the code of colleague"));

        QCOMPARE(confirm("second", "colleague", ' ' + QString(code).remove(' ')).status, 200);
        QCOMPARE(disguise.approve(request).json["state"], "approved");
        const QJsonValue receipt = m_server.get(disguise.token, DemoServer::pathOf(request, "/receipt")).json;
        QCOMPARE(receipt["decisions"][1]["confirmed_by"], QJsonArray{"second"});
    }

    void aNewAdministratorIsNoSecondOneUntilConfirmed() {
        enactAndEnrol("set_person", json("{'name': 'third', 'roles': ['admin']}"));
        const QJsonValue change = json("{'name': 'friend', 'roles': ['ops']}");
        const QJsonValue request = propose("admin", "set_person", change).json;
        QCOMPARE(m_server.reviewer("third").approve(request).status, 403);
        QCOMPARE(propose("third", "set_person", change).status, 403);
        QCOMPARE(confirm("third", "third", codeOnScreenOf("third")).status, 403);

        for (const char* path :
             {"/v1/accounts/second/revoke", "/v1/devices/any/revoke", "/v1/thaw", "/v1/audit/acknowledge-break"}) {
            QCOMPARE(m_server.post(m_server.reviewer("third").token, path).json["detail"],
                     "Another administrator must first confirm your account.");
        }

        m_server.consoleOutput(QStringList{"user", "confirm", "third"} + codeOnScreenOf("third").split(' '));
        QCOMPARE(m_server.reviewer("third").approve(request).status, 200);
    }
};

KEYTURN_SUITE(ConfirmingTest, "confirming");

} // namespace keyturn::test

#include "confirming_test.moc"
