#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QDesktopServices>
#include <QNetworkProxy>

namespace keyturn::test {

/// Against npm's oidc-provider. The browser is one that follows redirects and keeps cookies.
class SingleSignOnTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;
    QProcess m_provider;
    QString m_issuer;
    std::unique_ptr<InstalledServer> m_server;
    std::unique_ptr<Desk> m_desk;
    QUrl m_lastPage;
    bool m_isBrowserAway = false;

    static int visit(const QUrl& url) {
        PendingCall call{std::make_unique<QNetworkAccessManager>(), {}};
        call.network->setProxy(QNetworkProxy::NoProxy);
        call.reply.reset(call.network->get(QNetworkRequest(url)));
        return call.answer().status;
    }

    void nextAtProvider(const QString& query) { QCOMPARE(visit(m_issuer + "/next?" + query), 200); }

    void signIn(const QString& query) {
        nextAtProvider(query);
        m_desk->type("server", m_server->access().url);
        m_desk->type("authority", m_server->access().caPath);
        m_desk->click("singleSignOn");
    }

    QJsonValue beginHighImpactApproval(const QString& query) {
        nextAtProvider(query);
        const QJsonValue request = m_server->file(refund(freshInvoice(), "2000.00"));
        m_desk->open(request);
        m_desk->click("approve");
        m_desk->get("credentialsHint");
        m_desk->click("confirm");
        return request;
    }

public slots:
    void browse(const QUrl& url) {
        m_lastPage = url;
        if (!m_isBrowserAway) {
            QTimer::singleShot(0, this, [url] { visit(url); });
        }
    }

private slots:
    void initTestCase() {
        m_provider.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_provider.start("node", {KEYTURN_SOURCE_DIR "/tests/interop/support/provider.mjs"});
        while (!m_issuer.startsWith("http") && (m_provider.canReadLine() || m_provider.waitForReadyRead(60'000))) {
            m_issuer = m_provider.readLine().trimmed();
        }
        QVERIFY(m_issuer.startsWith("http"));
        m_server = std::make_unique<InstalledServer>(
            "[tenants.main.sso]\nclient_id = 'keyturn'\nroles = {money = ['finance'], it = ['ops']}\nissuer = '" +
            m_issuer.toUtf8() + "'\n");
        QDesktopServices::setUrlHandler("http", this, "browse");
        Desk::forgetAccounts();
        m_desk = std::make_unique<Desk>();
    }

    void whoMayNotComeInIsToldWhy() {
        signIn("");
        m_desk->expectText("signInProblem", "access_denied");
        signIn("who=guest&groups=chess");
        m_desk->expectText("signInProblem", "None of your groups or application roles has a role");
        signIn("who=admin&groups=money");
        m_desk->expectText("signInProblem", "Another account is called admin");
        signIn("who=chief&groups=money");
        m_desk->expectText("signInProblem", "cannot tell you from admin");
        m_server->consoleOutput({"user", "set", "admin", "--email", "chief@example.com"});
        signIn("who=chief&groups=money");
        m_desk->expectText("signInProblem", "One person has one account");
        signIn("who=first&groups=money&lazy");
        m_desk->expectText("signInProblem", "It must honour max_age=0");
    }

    void groupsBecomeRoles() {
        signIn("who=first&groups=money,chess");
        m_desk->expectText("identity", "first · finance · ");
        const QUrlQuery asked(m_lastPage);
        QCOMPARE(QStringList({asked.queryItemValue("code_challenge_method"), asked.queryItemValue("max_age")}),
                 QStringList({"S256", "0"}));
    }

    void aStepUpGoesThroughTheBrowser() {
        const QJsonValue approval =
            m_server->waitFor(beginHighImpactApproval("who=first&groups=money,it"), "approved")["approvals"][0];
        QCOMPARE(QJsonArray({approval["authentication"], approval["stepped_up"], approval["roles"]}),
                 json("['sso', true, ['finance', 'ops']]").toArray());
        m_desk->waitUntil([] { return QApplication::activeModalWidget() == nullptr; }, "for the dialog to close");
    }

    void aProviderThatIgnoresMaxAgeOrAnotherPersonApprovesNothing() {
        for (const auto& [query, message] :
             QList<std::pair<QString, QString>>{{"who=first&groups=money&lazy", "did not ask for fresh credentials"},
                                                {"who=second&groups=money", "Someone else signed in"}}) {
            const QJsonValue request = beginHighImpactApproval(query);
            m_desk->expectText("problem", message);
            m_desk->click("cancel");
            QCOMPARE(m_server->reload(request)["state"], "pending");
        }
    }

    void aCancelledStepUpAndAStrangersRedirectApproveNothing() {
        m_isBrowserAway = true;
        m_lastPage.clear();
        const QJsonValue request = beginHighImpactApproval("who=first&groups=money");
        m_desk->waitUntil([this] { return !m_lastPage.isEmpty(); }, "for the browser");
        QCOMPARE(
            visit(QUrlQuery(m_lastPage).queryItemValue("redirect_uri", QUrl::FullyDecoded) + "?code=x&state=guessed"),
            404);
        m_desk->click("cancel");
        QVERIFY(visit(m_lastPage) != 200);
        QCOMPARE(m_server->reload(request)["state"], "pending");
        m_isBrowserAway = false;
    }

    void aProofServesOnlyTheDigestThatItWasStartedFor() {
        const Reviewer& local = m_server->enrol(
            "local",
            m_server->consoleOutput({"user", "add", "local", "--roles", "finance", "--email", "local@example.com"}));
        const QJsonValue request = m_server->file(refund(freshInvoice(), "2000.00"));
        const SsoStartBody start{"http://127.0.0.1:1/callback", QString(43, 'a'), QString(16, 's'), "another digest"};
        const SsoProof proof{m_server->post({}, "/v1/sso/start", wire::object(start)).json["ticket"].toString(), "code",
                             "verifier"};
        const Answer answer = m_server->post(local.token, DemoServer::pathOf(request, "/challenges"),
                                             {{"digest", request["digest"]}, {"sso", wire::object(proof)}});
        QCOMPARE(answer.json["detail"], "This attempt was started for something else.");
    }

    void unlockingAndSigningInAgainKeepOneDevice() {
        m_desk->press(Qt::Key_L, Qt::ControlModifier);
        m_desk->click("unlock");
        m_desk->get("queues");
        m_desk->click("signOut");
        signIn("who=first&groups=money");
        m_desk->expectText("link", "Live");
        QCOMPARE(m_server->sql("SELECT id FROM device_keys WHERE account = 'first'").size(), 1);
        m_desk->click("signOut");
        signIn("who=second&groups=it");
        m_desk->expectText("identity", "second · ops · ");
    }

    void aLocalAccountMovesOverAndAnOddNameIsNoObstacle() {
        m_server->consoleOutput({"user", "sso", "admin"});
        for (const auto& [query, identity] :
             QList<std::pair<QString, QString>>{{"who=chief&groups=it", "admin · ops · "},
                                                {"who=third&name=jürgen&groups=it", "third@example.com · "}}) {
            m_desk->click("signOut");
            signIn(query);
            m_desk->expectText("identity", identity);
        }
    }

    void anAccountIsLinkedAnewAfterItsSubjectChanged() {
        m_desk->click("signOut");
        m_server->sqlWithKeys("UPDATE accounts SET account = CAST(replace(account, ' second\"', ' gone\"') AS BLOB)");
        signIn("who=second&groups=it");
        m_desk->expectText("signInProblem", "Another account is called second.");

        m_server->consoleOutput({"user", "sso", "second"});
        signIn("who=second&groups=it");
        m_desk->expectText("identity", "second · ops · ");
    }

    void cleanupTestCase() {
        m_desk.reset();
        QDesktopServices::unsetUrlHandler("http");
        m_provider.closeWriteChannel();
        m_provider.waitForFinished();
    }
};

KEYTURN_SUITE(SingleSignOnTest, "single_sign_on");

} // namespace keyturn::test

#include "single_sign_on_test.moc"
