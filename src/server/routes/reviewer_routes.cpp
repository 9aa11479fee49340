#include "core/rules/access.h"
#include "core/rules/undo.h"
#include "server/identity/authenticator.h"
#include "server/routes/call.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

Result<Request> reviewedRequest(const Call& call) {
    const auto stored = store::request(call.scope, call.id);
    if (!stored) {
        return noSuchRequest();
    }
    if (!isReviewerOf(call.caller, stored->request.status)) {
        return notAReviewer();
    }
    return stored->request;
}

Reply issueChallenge(const Call& call) {
    const auto request = reviewedRequest(call);
    const auto body = request ? call.body<ChallengeBody>("challenge") : request.error();
    return replyWith(body ? call.authenticator().stepUp(call.caller, call.id, *body) : body.error());
}

Reply takeDecision(const Call& call) {
    const auto body = call.body<DecisionBody>("decision");
    if (!body) {
        return call.logged(EventKind::DecisionRefused, body.error());
    }
    // Only so that the writer, which all calls share, finds the answer remembered.
    if (const auto device = store::deviceKey(call.scope, claimedKeyId(body->statement))) {
        device->key.verify(body->statement);
    }
    return replyWith(call.apply(command::Decide{call.caller.name, body->statement}));
}

Reply recheckRecords(const Call& call) {
    const auto request = reviewedRequest(call);
    if (!request) {
        return request.error();
    }
    RecheckAnswer answer{.checkedAt = call.services.review.now(), .digest = request->current.digest()};
    if (request->state() == State::Pending && request->current.intact()) {
        const Preview fetched = call.fetch(*request);
        const Verdict verdict = call.apply(command::Recheck{request->current.number(), fetched}).verdict;
        const RecordsFinding unchanged = fetched.given() ? RecordsFinding::Unchanged : RecordsFinding::NotChecked;
        answer.records = verdict.proceed ? unchanged : RecordsFinding::Changed;
        answer.changedFacts = verdict.changedFacts;
    }
    return http::Response::json(answer);
}

Reply fileUndo(const Call& call) {
    const auto original = reviewedRequest(call);
    if (!original) {
        return original.error();
    }
    command::Undo undo{call.caller.name, *original, {}};
    if (const auto plan = undoPlan(original->current, *call.policies().current)) {
        undo.preview = call.fetch(plan->tool, plan->params, {});
    }
    const Applied applied = call.apply(undo);
    return replyWith(applied, applied.verdict.newVersions.isEmpty() ? 200 : 201);
}

Reply setPresence(const Call& call) {
    const auto body = call.body<PresenceBody>("presence");
    if (!body) {
        return body.error();
    }
    const auto stored = body->requestId ? store::request(call.scope, *body->requestId) : std::nullopt;
    const bool reviews = stored && isReviewerOf(call.caller, stored->request.status);
    call.services.presence.set(call.scope.tenant, call.caller.name,
                               reviews ? std::optional(stored->request) : std::nullopt, call.services.review.now());
    return http::Response::json(QJsonObject());
}

Reply acknowledge(const Call& call) {
    return replyWith(call.apply(command::Acknowledge{call.caller.name}));
}

} // namespace

Routes reviewerRoutes() {
    return {{"POST", "/v1/requests/{id}/challenges", Audience::People, Lane::Password, issueChallenge},
            {"POST", "/v1/requests/{id}/decisions", Audience::People, Lane::Plain, takeDecision,
             EventKind::DecisionRefused},
            {"POST", "/v1/requests/{id}/recheck", Audience::People, Lane::Connector, recheckRecords},
            {"POST", "/v1/requests/{id}/undo", Audience::People, Lane::Connector, fileUndo},
            {"POST", "/v1/requests/{id}/acknowledge", Audience::People, Lane::Plain, acknowledge},
            {"POST", "/v1/presence", Audience::People, Lane::Plain, setPresence}};
}

} // namespace keyturn::server
