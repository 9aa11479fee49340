#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/suite.h"

namespace keyturn::test {

/// Everything of the tenant "main" has the word "quill" in it.
class TenantsTest : public QObject {
    Q_OBJECT
    FakeConnector m_connector;
    InstalledServer m_server{m_connector.configuration()};
    QJsonValue m_request;
    QStringList m_strangers;

    qint64 head() const { return m_server.sql("SELECT entry FROM heads WHERE tenant = 'main'")[0][0].toLongLong(); }

    /// One that would work for the tenant's own people.
    QJsonObject bodyFor(const QString& operation) {
        const Reviewer& stranger = m_server.reviewer("stranger");
        const QJsonObject call{{"tool", "billing.refund"}, {"params", m_request["binding"]["params"]}};
        return QMap<QString, QJsonObject>{
            {"fileRequest", refund("INV-1")},
            {"addVersion",
             {{"base_version", 1}, {"params", with(call["params"], "/amount", "1.00")}, {"note", "Less."}}},
            {"stepUp", {{"digest", m_request["digest"]}, {"password", m_server.access().passwords["stranger"]}}},
            {"decide", {{"statement", stranger.statement(m_request, "approve")}}},
            {"issueCredential", {{"password", m_server.access().passwords["stranger"]}}},
            {"claim", call},
            {"report", {{"status", "failed"}}},
            {"setPresence", {{"request_id", m_request["id"]}}},
            {"signIn", wire::object(SignInBody{"quill", m_server.access().passwords["quill"],
                                               SigningKey::generate().publicKey().jwk(), m_server.codeOf("quill")})},
            {"freeze", {{"scope", "everything"}}},
            {"thaw", {{"scope", "everything"}}},
            {"backtest", {{"policy", "format = 1"}}},
            {"proposeChange", json("{'tool': 'keyturn.reset_credentials', 'params': {'name': 'quill'}, 'reason': 'a', "
                                   "'password': 'the password of stranger'}")
                                  .toObject()}}
            .value(operation);
    }

private slots:
    void initTestCase() {
        m_server.restart(quickPolicy());
        m_server.addPerson("quill", "finance");
        m_request = m_server.file(with(refund("INV-1"), "/reason/summary", "Quillfeather asked."));
        QVERIFY(m_server.consoleOutput({"tenant", "add", "other"}).endsWith("/t/other"));
        m_strangers = {
            m_server.consoleOutput({"agent", "add", "agent", "--tools", "*", "--tenant", "other"}),
            m_server.consoleOutput({"agent", "add", "executor", "--executor", "--tools", "*", "--tenant", "other"}),
            m_server.addPerson("stranger", "finance,auditor,admin", "other").token};
    }

    void noRouteReadsOrChangesAnotherTenant() {
        const qint64 before = head();
        const QJsonObject paths = m_server.get({}, "/v1/openapi.json").json["paths"].toObject();
        QStringList ordered = paths.keys();
        ordered.move(ordered.indexOf("/v1/sign-out"), ordered.size() - 1);
        for (const QString& pattern : ordered) {
            const QString device = m_server.reviewer("quill").key.publicKey().id();
            const QString id = pattern.contains("accounts")
                                   ? "quill"
                                   : (pattern.contains("devices") ? device : m_request["id"].toString());
            const QString path = QString(pattern).replace("{id}", id);
            for (const QString& method : paths[pattern].toObject().keys()) {
                const QJsonValue operation = paths[pattern][method];
                const auto body = method == "get"
                                      ? std::nullopt
                                      : std::optional(canonicalJson(bodyFor(operation["operationId"].toString())));
                const auto send = [&](const QString& token, const QString& to) {
                    return method == "delete" ? m_server.remove(token, to) : m_server.call(token, to, body);
                };
                for (const QString& token : std::as_const(m_strangers)) {
                    const bool isOpenToAll = operation["security"].isArray();
                    QVERIFY2(isOpenToAll || send(token, "/t/main" + path).status == 401, qPrintable(path));
                    const Answer answer = send(token, (isOpenToAll ? "/t/other" : "") + path);
                    QVERIFY2(answer.status > 0 && answer.status < 500, qPrintable(path));
                    QVERIFY2(!answer.body.toLower().contains("quill") &&
                                 !answer.body.contains(m_request["digest"].toString().toLatin1()) &&
                                 !answer.body.contains(m_request["id"].toString().toLatin1()),
                             path.toUtf8() + answer.body);
                    QVERIFY2(!pattern.contains("{id}") || answer.status >= 400 || answer.json["items"] == QJsonArray(),
                             qPrintable(path));
                }
            }
        }
        QCOMPARE(head(), before);
        QCOMPARE(m_server.reload(m_request), m_request);
        QCOMPARE(m_server.get({}, "/t/none/v1/keys").status, 404);
    }

    void aConnectorServesItsOwnTenantOnly() {
        const Finished refused =
            m_server.console({"policy", "activate", saved(m_server.path("draft"), quickPolicy()), "--tenant", "other"});
        QVERIFY2(refused.err.contains("has no connector sandbox"), refused.err);
        QCOMPARE(m_connector.callsTo("/preview").size(), 1);
    }
};

KEYTURN_SUITE(TenantsTest, "tenants");

} // namespace keyturn::test

#include "tenants_test.moc"
