#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/suite.h"

#include <QClipboard>
#include <QListWidget>

namespace keyturn::test {

class AdministrationPageTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;
    DemoServer m_server{quickPolicy() + toolTable("manual")};

    static void choose(Desk& desk, int section, const QString& start) {
        desk.showQueue("Administration");
        desk.clickRow("sections", section);
        desk.expectText("adminTable", start);
        const QStringList lines = desk.text("adminTable").split('\n');
        desk.clickRow("adminTable", static_cast<int>(lines.indexOf(lines.filter(start).first())));
    }

    void propose(Desk& desk) {
        desk.type("password", m_server.access().passwords["admin"]);
        desk.type("reason", "Agreed on Monday.");
        desk.confirmAndClose();
        desk.expectText("standing", "another administrator must approve it");
    }

    void approveAsSecond() {
        const QJsonValue request =
            m_server.get(m_server.reviewer("admin2").token, "/v1/requests?state=pending").json["items"][0];
        QCOMPARE(m_server.waitFor(m_server.reviewer("admin2").approve(request).json, "verified")["state"], "verified");
    }

private slots:
    void onlyAnAdministratorHasThePage() {
        Desk desk(m_server, "auditor");
        QVERIFY(desk.get<QListWidget>("queues")->isRowHidden(8));
        desk.press(Qt::Key_8, Qt::ControlModifier);
        QVERIFY(!desk.shows("sections"));
    }

    void aPersonAndAnAgentAreAddedByTwo() {
        Desk desk(m_server, "admin");
        choose(desk, 0, "ops2 |");
        QVERIFY(!desk.isOn("credential"));
        desk.click("add");
        desk.type("name", "analyst3");
        desk.click("role.finance");
        propose(desk);
        approveAsSecond();
        choose(desk, 0, "analyst3 |  |  | finance | Not yet invited");
        desk.click("credential");
        desk.type("password", m_server.access().passwords["admin"]);
        desk.confirmAndClose();
        desk.get("secret");
        desk.confirmAndClose();
        QCOMPARE(Invitation::fromText(QApplication::clipboard()->text()).value().url, m_server.access().url);

        desk.clickRow("sections", 1);
        desk.click("add");
        desk.type("name", "bot");
        desk.type("tools", "manual, billing.refund");
        propose(desk);
        approveAsSecond();
        choose(desk, 1, "bot | Agent | manual, billing.refund");
        desk.click("credential");
        desk.type("password", m_server.access().passwords["admin"]);
        desk.confirmAndClose();
        desk.get("secret");
        desk.confirmAndClose();
        QCOMPARE(m_server.get(QApplication::clipboard()->text(), "/v1/tools").json["items"].toArray().size(), 2);
    }

    void aPolicyIsApprovedOnTheOrdinaryCard() {
        Desk desk(m_server, "admin");
        desk.showQueue("Administration");
        desk.clickRow("sections", 5);
        desk.click("savePolicy");
        desk.chooseFile(m_server.path("draft.toml"));
        const QByteArray draft =
            replaced(contentOf(m_server.path("draft.toml")), "max_records = 1000", "max_records = 7");
        desk.click("proposePolicy");
        desk.chooseFile(saved(m_server.path("draft.toml"), draft + "oops = 1\n"));
        desk.type("reason", "Fewer.");
        desk.click("confirm");
        desk.expectText("problem", "tools.oops: Unknown key");
        saved(m_server.path("draft.toml"), draft);
        propose(desk);

        desk.switchTo(m_server, "admin2");
        desk.expectText("dryRun", "max_records");
        desk.expectText("dryRun", "Past requests replayed");
        QVERIFY(!desk.shows("edit"));
        desk.click("approve");
        desk.type("password", m_server.access().passwords["admin2"]);
        desk.confirmAndClose();
        desk.showQueue("Administration");
        desk.clickRow("sections", 5);
        desk.expectText("policyText", "max_records = 7");
    }

    void revokingTakesEffectAtOnce() {
        const QJsonValue request = m_server.approved(proposal("manual@v1", {{"id", "a"}}), {"ops"});
        Desk desk(m_server, "admin");
        choose(desk, 2, "ops |");
        desk.click("revoke");
        desk.confirmAndClose();
        QCOMPARE(m_server.waitFor(request, "pending")["version"], 2);
        choose(desk, 1, "scripted-agent |");
        desk.click("revoke");
        desk.confirmAndClose();
        choose(desk, 6, "admin | Account revoked | scripted-agent");
    }
};

KEYTURN_SUITE(AdministrationPageTest, "administration");

} // namespace keyturn::test

#include "administration_test.moc"
