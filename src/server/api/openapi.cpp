#include "server/api/openapi.h"

#include "core/administration/overview.h"
#include "core/audit/receipt.h"
#include "core/insights/insights.h"
#include "core/json/strict.h"
#include "core/policy/policy_draft.h"
#include "core/proposal/example.h"
#include "core/request/delegation.h"
#include "server/api/shapes.h"
#include "server/base/private_file.h"

namespace keyturn::server {
namespace {

QJsonObject answerShapes() {
    using namespace shapes;
    return {{"Request", ofMembers<RequestView>()},
            {"Binding", ofMembers<Binding>()},
            {"Card", ofMembers<Card>()},
            {"Decision", ofMembers<Decision>()},
            {"Event", ofMembers<Event>()},
            {"Problem", of<Problem>()},
            {"RequestPage", of<RequestPage>()},
            {"Changes", of<Changes>()},
            {"Versions", of<VersionList>()},
            {"Tools", of<ToolList>()},
            {"Keys", of<KeySet>()},
            {"SignIn", of<SignInAnswer>()},
            {"Challenge", of<ChallengeAnswer>()},
            {"Claim", of<ClaimAnswer>()},
            {"Recheck", of<RecheckAnswer>()},
            {"Freezes", of<FreezeList>()},
            {"LogState", of<LogState>()},
            {"ProvenEntries", of<ProvenEntries>()},
            {"Receipt", of<Receipt>()},
            {"Insights", of<Insights>()},
            {"Overview", of<Overview>()},
            {"PolicyCheck", of<PolicyCheck>()},
            {"Credential", of<CredentialAnswer>()},
            {"SsoStart", of<SsoStartAnswer>()},
            {"KeyProof", of<KeyProof>()},
            {"Invitation", of<InvitationAnswer>()},
            {"Comments", of<CommentList>()},
            {"People", of<CoworkerList>()},
            {"Delegation", of<Delegation>()},
            {"Delegations", of<DelegationList>()},
            {"KeyStart", of<KeyStartAnswer>()},
            {"SecurityKey", of<SecurityKey>()},
            {"EntryPage", of<EntryPage>()},
            {"Object", of<QJsonObject>()}};
}

QJsonObject bodyShape(const QString& schemaName) {
    QJsonObject schema = Schema::builtIn(schemaName).expanded().toObject();
    schema.remove("$schema");
    schema.remove("definitions");
    return schema;
}

QJsonObject contentOf(const QString& type, const QJsonObject& schema) {
    return {{type, QJsonObject{{"schema", schema}}}};
}

QJsonObject responsesOf(const QJsonValue& words) {
    const QString answer = words["answer"].toString("Object");
    const QJsonObject content = answer.contains('/')
                                    ? contentOf(answer, {{"type", "string"}})
                                    : contentOf("application/json", shapes::referenceTo(answer.toStdString()));
    const auto problem = [](const QString& description) {
        return QJsonObject{{"description", description},
                           {"content", contentOf("application/problem+json", shapes::referenceTo("Problem"))}};
    };
    QJsonObject responses{
        {"200", QJsonObject{{"description", "Done."}, {"content", content}}},
        {"default",
         problem("Any route may answer unauthenticated, forbidden, malformed, too_large, busy or internal.")}};
    const QJsonObject others = words["statuses"].toObject();
    for (const QString& status : others.keys()) {
        responses[status] = status.startsWith('2') ? QJsonObject{{"description", others[status]}, {"content", content}}
                                                   : problem(others[status].toString());
    }
    return responses;
}

QJsonObject operationOf(const Route& route, const QJsonValue& words, const QJsonValue& parameters) {
    QJsonArray used;
    if (route.path.contains("{id}")) {
        used << parameters["id"];
    }
    for (const auto& name : words["parameters"].toArray()) {
        used << parameters[name.toString()];
    }
    QJsonObject operation{{"operationId", words["id"]},
                          {"summary", words["summary"]},
                          {"tags", QJsonArray{nameOf(route.audience)}},
                          {"parameters", used},
                          {"responses", responsesOf(words)}};
    if (route.audience == Audience::Anyone) {
        operation["security"] = QJsonArray();
    }
    QJsonArray bodies;
    for (const auto& name : words["body"].toArray()) {
        bodies << bodyShape(name.toString());
    }
    if (!bodies.isEmpty()) {
        const QJsonObject schema = bodies.size() == 1 ? bodies.first().toObject() : QJsonObject{{"oneOf", bodies}};
        operation["requestBody"] = QJsonObject{{"required", true}, {"content", contentOf("application/json", schema)}};
    }
    return operation;
}

} // namespace

QJsonObject openApiDocument(const Routes& routes) {
    const QJsonValue words = parseOwnJson(readFile(":/api/operations.json"));
    QJsonObject paths;
    for (const Route& route : routes) {
        QJsonObject methods = paths[route.path].toObject();
        methods[route.method.toLower()] =
            operationOf(route, words["operations"][route.method + ' ' + route.path], words["parameters"]);
        paths[route.path] = methods;
    }
    const QJsonObject bearer{{"type", "http"}, {"scheme", "bearer"}};
    return {
        {"openapi", "3.1.0"},
        {"info",
         QJsonObject{{"title", "Keyturn"}, {"version", KEYTURN_VERSION}, {"description", words["description"]}}},
        {"security", QJsonArray{QJsonObject{{"token", QJsonArray()}}}},
        {"servers",
         QJsonArray{QJsonObject{{"url", ".."}, {"description", "Relative, so that it holds behind any prefix."}}}},
        {"paths", paths},
        {"components", QJsonObject{{"schemas", answerShapes()}, {"securitySchemes", QJsonObject{{"token", bearer}}}}}};
}

} // namespace keyturn::server
