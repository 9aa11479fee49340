#include "core/rules/grants.h"
#include "server/api/call.h"
#include "server/engine/recovery.h"

namespace keyturn::server {
namespace {

Reply showGrant(const Call&, const Applied& applied) {
    if (applied.verdict.refusal) {
        return *applied.verdict.refusal;
    }
    const Request& request = applied.verdict.request.value();
    return http::Response::json(ClaimAnswer{applied.verdict.grant, request.idempotencyKey()});
}

Reply claim(const Call& call) {
    const auto key = call.idempotencyKey();
    const auto body = key ? call.body<ToolCall>("claim") : key.error();
    if (!body) {
        return call.logged(EventKind::ClaimRefused, body.error());
    }
    command::Claim claim{call.caller.name, *body, *key, {}};
    const auto stored = call.visibleRequest();
    if (!stored || stored->request.state() != State::Approved || stored->request.status.runByKeyturn ||
        !stored->request.current.intact()) {
        return call.apply(claim, showGrant);
    }
    claim.prepared = prepareGrant(stored->request, call.reader.context());
    auto withPreview = [claim = std::move(claim), request = stored->request,
                        afterEntry = call.reader.state().head.entry](const Call& next, const Fetched& fetched) {
        if (fetched.isKeyKnown) {
            next.write([&](Write& write) { noteSentBefore(write, request); });
        }
        command::Claim previewed = claim;
        previewed.fresh = command::FreshPreview::of(request, afterEntry, fetched.preview);
        return next.apply(std::move(previewed), showGrant);
    };
    return call.fetch(FetchPlan::beforeStart(call.reader, *stored), std::move(withPreview));
}

Reply report(const Call& call) {
    const auto body = call.body<ReportBody>("report");
    return body ? call.apply(command::Report{call.caller.name, *body}) : body.error();
}

} // namespace

Routes executorRoutes() {
    return {
        {"POST", "/v1/requests/{id}/claim", Audience::Executors, Lane::Command, claim, EventKind::ClaimRefused},
        {"POST", "/v1/requests/{id}/outcome", Audience::Executors, Lane::Command, report, EventKind::ReportRefused}};
}

} // namespace keyturn::server
