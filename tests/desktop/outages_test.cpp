#include "desktop/desk.h"
#include "desktop/workspace.h"
#include "support/relay.h"
#include "support/suite.h"

#include <QLineEdit>

namespace keyturn::test {

class OutagesTest : public QObject {
    Q_OBJECT

    DemoServer m_server;

    void signInThrough(Desk& desk, const Relay& relay, const QString& name) {
        desk.submitSignIn(relay.access(), name, m_server.access().passwords[name]);
        desk.expectText("link", "Live");
    }

private slots:
    void aCallThatIsDroppedWhileItConnectsHoldsUpNoOther() {
        DemoServer server;
        const auto address = client::ServerAddress::from(server.access().url, server.access().caPath);
        for (int microseconds = 0; microseconds < 6000; microseconds += 200) {
            client::Api api(*address, server.access().agentToken);
            auto owner = std::make_unique<QObject>();
            api.tools({owner.get(), [](const Result<ToolList>&) {}});
            QThread::usleep(microseconds);
            owner.reset();
            std::optional<Result<ToolList>> answer;
            api.tools({this, [&answer](const Result<ToolList>& tools) { answer = tools; }});
            QTRY_VERIFY_WITH_TIMEOUT(answer.has_value(), timeoutMs);
            QCOMPARE(answer.value() ? QString() : answer.value().error().detail, "");
        }
    }

    void init() { Desk::forgetAccounts(); }

    void withoutAKeychainTheAlarmOutlastsASignIn() {
        DemoServer server;
        Desk desk(server, "analyst");
        const client::Witness& witness = desk.window.findChild<desktop::Workspace*>()->session().witness();
        desk.waitUntil([&] { return witness.record().size == server.entries().size(); }, "for the witness");
        server.kill();
        server.sql("DELETE FROM entries WHERE number = (SELECT entry FROM heads)");
        server.sql("UPDATE heads SET entry = entry - 1");
        server.restart();
        desk.expectText("witness", "The server's history has been changed.");
        desk.switchTo(server, "analyst");
        desk.expectText("witness", "The server's history has been changed.");
    }

    void theEditorAsksAgainForAPreviewThatFailed() {
        Relay proxy(m_server);
        Desk desk;
        signInThrough(desk, proxy, "analyst");
        desk.open(m_server.file(refund(freshInvoice())));
        desk.click("edit");
        proxy.fails = [](const QString& path) { return path.contains("/versions"); };
        desk.type("param.amount", "48.00");
        desk.expectText("preview", "This cannot be saved.");
        proxy.fails = nullptr;
        desk.waitUntil([&] { return desk.isOn("confirm"); }, "for the preview to come by itself");
    }

    void administrationLoadsOnceMoreForAllThatChangedMeanwhile() {
        Relay proxy(m_server);
        Desk desk;
        signInThrough(desk, proxy, "admin");
        desk.showQueue("Administration");
        desk.expectText("adminTable", "analyst2");
        const auto loads = [&proxy] { return proxy.paths.filter("/v1/admin").size(); };
        proxy.holds = [](const QString& path) { return path.contains("/v1/admin"); };
        const qsizetype before = loads();
        const QString token = m_server.reviewer("admin2").token;
        for (const char* tool : {"billing.refund", "payment.release", "deploy.set_config"}) {
            QCOMPARE(m_server.post(token, "/v1/freeze", {{"scope", "tool"}, {"name", tool}}).status, 200);
            desk.expectText("frozen", tool);
        }
        QCOMPARE(m_server.post(token, "/v1/accounts/ops2/revoke").status, 200);
        QCOMPARE(m_server.post(token, "/v1/thaw", {{"scope", "tool"}, {"name", "deploy.set_config"}}).status, 200);
        desk.waitUntil([&] { return !desk.text("frozen").contains("deploy.set_config"); }, "for the last change");
        QVERIFY(loads() <= before + 1);
        proxy.release();
        desk.waitUntil([&] { return desk.text("adminTable").contains("revoked", Qt::CaseInsensitive); },
                       "for the last state");
    }
};

KEYTURN_SUITE(OutagesTest, "outages");

} // namespace keyturn::test

#include "outages_test.moc"
