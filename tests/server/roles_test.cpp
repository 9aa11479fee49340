#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

/// Every route of the server's own description is called by every kind of caller, about a request that ops review.
class RolesTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("own")};

    static inline const QStringList callers{"nobody", "agent", "executor", "ops", "analyst", "auditor", "admin"};

    /// Who is not turned away. "analyst" reviews other tools.
    static QString admittedTo(const QString& operation) {
        const QString accounts = "agent executor ops analyst auditor admin";
        const QMap<QString, QString> operationsByCallers{
            {"nobody " + accounts,
             "listKeys getKeyProof getOpenApi signIn startSecurityKey startSso openInvitation acceptInvitation"},
            {accounts, "listTools listRequests search getChanges listFreezes getCheckpoint"},
            {"ops analyst auditor admin",
             "stepUpForCredentials addSecurityKey removeSecurityKey addAuthenticator "
             "unlock signOut setPresence getInsights getOwnEntries reportBreak listDelegations"},
            {"agent executor ops auditor", "getRequest listVersions"},
            {"agent", "fileRequest withdraw"},
            {"agent ops", "addVersion"},
            {"executor", "claim report"},
            {"ops", "decide stepUp recheck undo acknowledge comment markAsRead assign hold release"},
            {"ops analyst", "stepUpForRun delegate"},
            {"ops analyst auditor", "getReport"},
            {"ops analyst admin", "freeze"},
            // No one finds a delegation that does not exist.
            {"", "endDelegation"},
            {"ops auditor", "getReceipt listComments listPeople"},
            {"auditor", "exportLog followLog getDataset"},
            {"auditor admin", "backtest checkPolicy"},
            {"admin",
             "confirmAccount getOverview proposeChange issueCredential revoke revokeDevice thaw acknowledgeBreak"}};
        for (const QString& admitted : operationsByCallers.keys()) {
            if (operationsByCallers[admitted].split(' ').contains(operation)) {
                return admitted;
            }
        }
        return "This test does not know the route.";
    }

    QString tokenOf(const QString& caller) {
        const QMap<QString, QString> programs{
            {"nobody", ""}, {"agent", m_server.access().agentToken}, {"executor", m_server.access().executorToken}};
        return programs.contains(caller) ? programs[caller] : m_server.reviewer(caller).token;
    }

    /// One that gets past the check of its form, wherever that comes before the check of the caller.
    QJsonObject bodyFor(const QString& operation, const QString& caller, const QJsonValue& request) {
        const QString password = m_server.access().passwords.value(caller, "none");
        const QString signer = m_server.access().passwords.contains(caller) ? caller : "ops";
        return QMap<QString, QJsonObject>{
            {"addVersion", {{"base_version", 1}, {"params", QJsonObject{{"id", "other"}}}, {"note", "Less."}}},
            {"stepUp", {{"digest", request["digest"]}, {"password", password}}},
            {"decide", {{"statement", m_server.reviewer(signer).statement(request, "approve")}}}}
            .value(operation);
    }

private slots:
    void eachRouteAdmitsItsCallersAndNoOthers() {
        const QJsonObject paths = m_server.get({}, "/v1/openapi.json").json["paths"].toObject();
        QStringList ordered = paths.keys();
        ordered.move(ordered.indexOf("/v1/sign-out"), ordered.size() - 1);
        for (const QString& pattern : ordered) {
            for (const QString& method : paths[pattern].toObject().keys()) {
                const QString operation = paths[pattern][method]["operationId"].toString();
                const QJsonValue request = m_server.file(callOf("own"));
                const QMap<QString, QString> ids{{"delegations", "none"},
                                                 {"security-keys", "none"},
                                                 {"requests", request["id"].toString()},
                                                 {"accounts", "analyst2"},
                                                 {"devices", m_server.reviewer("ops2").key.publicKey().id()}};
                const QString path = QString(pattern).replace("{id}", ids.value(pattern.section('/', 2, 2)));
                QStringList admitted;
                for (const QString& caller : callers) {
                    const auto body = method == "get"
                                          ? std::nullopt
                                          : std::optional(canonicalJson(bodyFor(operation, caller, request)));
                    const int status = (method == "delete" ? m_server.remove(tokenOf(caller), path)
                                                           : m_server.call(tokenOf(caller), path, body))
                                           .status;
                    QVERIFY2(status > 0 && status < 500, qPrintable(operation + ' ' + caller));
                    admitted += isOneOf(status, 401, 403, 404) ? QStringList() : QStringList{caller};
                }
                QCOMPARE(operation + ": " + admitted.join(' '), operation + ": " + admittedTo(operation));
            }
        }
    }

    void noRouteShowsARequestToTheRolesOfAStepThatItLacks() {
        Driver server(
            quickPolicy() +
            toolTable(
                "own",
                {{"reviewers", "['finance_lead']"},
                 {"steps",
                  R"([{name = 'A', roles = ['ops'], when = "params.id == 'quill'"}, {name = 'B', roles = ['finance'], when = "params.id != 'quill'"}])"}}));
        const QJsonValue request = server.file(proposal("own@v1", {{"id", "quill"}}));
        const Reviewer& outsider = server.reviewer("analyst");
        QCOMPARE(server.getAs("ops", DemoServer::pathOf(request)).status, 200);
        const QMap<QString, QJsonObject> bodies{
            {"addVersion", {{"base_version", 1}, {"params", QJsonObject{{"id", "other"}}}, {"note", "Less."}}},
            {"stepUp", {{"digest", request["digest"]}, {"password", server.access().passwords["analyst"]}}},
            {"decide", {{"statement", outsider.statement(request, "reject", {{"note", "No."}})}}},
            {"assign", {{"to", "analyst"}}}};
        const QJsonObject paths = server.get({}, "/v1/openapi.json").json["paths"].toObject();
        int tried = 0;
        for (const QString& pattern : paths.keys()) {
            const bool isAboutRequest = pattern.startsWith("/v1/requests/{id}");
            const QString path = QString(pattern).replace("{id}", request["id"].toString());
            if (paths[pattern]["get"].isObject()) {
                const Answer answer = server.get(outsider.token, path);
                QVERIFY2(!answer.body.contains("quill") && !answer.body.contains(request["digest"].toString().toUtf8()),
                         qPrintable(pattern));
                // One's own entries are here only the refusals of the other calls.
                QVERIFY2(!isAboutRequest || answer.status == 404 || pattern.endsWith("/own-entries"),
                         qPrintable(pattern));
            }
            if (const QJsonValue post = paths[pattern]["post"]; post.isObject() && isAboutRequest) {
                const Answer answer = server.post(outsider.token, path,
                                                  bodies.value(post["operationId"].toString(), {{"text", "Hello."}}));
                QVERIFY2(isOneOf(answer.status, 403, 404), qPrintable(pattern + ' ' + answer.verdict()));
                ++tried;
            }
        }
        QVERIFY(tried > 10);
        QCOMPARE(server.reload(request)["sequence"], request["sequence"]);
    }

    void listsHoldOnlyWhatTheCallerMaySee() {
        Driver server(quickPolicy() + toolTable("own"));
        server.file(callOf("own"));
        for (const QString& path : QStringList{"/v1/requests", "/v1/search", "/v1/changes"}) {
            QList<qsizetype> counts;
            for (const QString& person : callers.mid(3)) {
                counts << server.getAs(person, path).json["items"].toArray().size();
            }
            QCOMPARE(counts, (QList<qsizetype>{1, 0, 1, 0}));
        }
    }
};

KEYTURN_SUITE(RolesTest, "roles");

} // namespace keyturn::test

#include "roles_test.moc"
