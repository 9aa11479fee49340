#include "server/audit/log.h"
#include "server/routes/call.h"

namespace keyturn::server {
namespace {

command::FreshPreview previewForClaim(const Call& call) {
    const auto stored = call.visibleRequest();
    if (!stored || stored->request.state() != State::Approved || stored->request.status.runByKeyturn ||
        !stored->request.current.intact()) {
        return {};
    }
    const Binding& binding = stored->request.binding();
    const auto& connector = stored->request.status.connector;
    const qint64 afterEntry = connector ? audit::head(call.scope) : 0;
    return {binding.version, afterEntry, call.fetch(stored->request)};
}

Reply claim(const Call& call) {
    const auto key = call.idempotencyKey();
    const auto body = key ? call.body<ToolCall>("claim") : key.error();
    if (!body) {
        return call.logged(EventKind::ClaimRefused, body.error());
    }
    const command::Claim claim{call.caller.name, *body, *key, previewForClaim(call)};
    const Verdict verdict = call.services.review.apply(call.scope.tenant, call.id, claim).verdict;
    if (verdict.refusal) {
        return *verdict.refusal;
    }
    const Request& request = verdict.request.value();
    return http::Response::json(ClaimAnswer{request.status.run.value().grant, request.idempotencyKey()});
}

Reply report(const Call& call) {
    const auto body = call.body<ReportBody>("report");
    return body ? replyWith(call.apply(command::Report{call.caller.name, *body})) : body.error();
}

} // namespace

Routes executorRoutes() {
    return {{"POST", "/v1/requests/{id}/claim", Audience::Executors, Lane::Connector, claim, EventKind::ClaimRefused},
            {"POST", "/v1/requests/{id}/outcome", Audience::Executors, Lane::Plain, report, EventKind::ReportRefused}};
}

} // namespace keyturn::server
