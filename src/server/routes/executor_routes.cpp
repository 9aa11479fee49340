#include "server/audit/log.h"
#include "server/routes/call.h"

namespace keyturn::server {
namespace {

command::FreshPreview previewForClaim(const Call& call) {
    const qint64 afterEntry = audit::head(call.scope);
    const auto stored = call.visibleRequest();
    if (!stored || stored->request.state() != State::Approved || stored->request.status.runByKeyturn ||
        !stored->request.current.intact()) {
        return {};
    }
    const Binding& binding = stored->request.binding();
    return {binding.version, afterEntry,
            call.preview(stored->request.status.connector, {binding.tool, binding.params})};
}

Reply claim(const Call& call) {
    const auto key = call.idempotencyKey();
    const auto body = key ? call.body<ToolCall>("claim") : key.error();
    if (!body) {
        return call.logged(EventKind::ClaimRefused, body.error());
    }
    const Verdict verdict = call.apply(command::Claim{call.caller.name, *body, *key, previewForClaim(call)}).verdict;
    if (verdict.refusal) {
        return *verdict.refusal;
    }
    const Request& request = verdict.request.value();
    return http::Response::json(wire::object(ClaimAnswer{request.status.run.value().grant, request.idempotencyKey()}));
}

Reply report(const Call& call) {
    const auto body = call.body<ReportBody>("report");
    return body ? call.answer(call.apply(command::Report{call.caller.name, *body})) : body.error();
}

} // namespace

Routes executorRoutes() {
    return {{"POST", "/v1/requests/{id}/claim", Audience::Executors, Lane::Connector, claim, EventKind::ClaimRefused},
            {"POST", "/v1/requests/{id}/outcome", Audience::Executors, Lane::Plain, report, EventKind::ReportRefused}};
}

} // namespace keyturn::server
