#include "core/rules/access.h"
#include "core/rules/signatures.h"
#include "core/rules/undo.h"
#include "server/api/call.h"

namespace keyturn::server {
namespace {

Result<Request> reviewedRequest(const Call& call) {
    const auto stored = call.reader.request(call.id);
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
    return body ? call.apply(decisionBy(call.caller.name, body->statement, call.reader))
                : call.logged(EventKind::DecisionRefused, body.error());
}

Reply recheckRecords(const Call& call) {
    const auto request = reviewedRequest(call);
    if (!request) {
        return request.error();
    }
    const RecheckAnswer notChecked{.checkedAt = call.reader.now, .digest = request->current.digest()};
    if (request->state() != State::Pending || !request->current.intact()) {
        return http::Response::json(notChecked);
    }
    const auto compare = [notChecked, version = request->current.number()](const Call& next, const Fetched& fetched) {
        const RecordsFinding unchanged =
            fetched.preview.given() ? RecordsFinding::Unchanged : RecordsFinding::NotChecked;
        return next.apply(command::Recheck{version, fetched.preview}, [=](const Call&, const Applied& applied) {
            RecheckAnswer answer = notChecked;
            answer.records = applied.verdict.proceed ? unchanged : RecordsFinding::Changed;
            answer.changedFacts = applied.verdict.changedFacts;
            return http::Response::json(answer);
        });
    };
    return call.fetch(FetchPlan::of(call.reader, *request), compare);
}

Reply fileUndo(const Call& call) {
    const auto original = reviewedRequest(call);
    if (!original) {
        return original.error();
    }
    const auto file = [original](const Call& next, const Fetched& fetched) {
        return next.apply(command::Undo{next.caller.name, *original, fetched.preview}, &Call::showFiled);
    };
    const auto plan = undoPlan(original->current, call.reader.policy());
    return plan ? call.fetch(plan->tool, plan->params, {}, file) : file(call, {});
}

Reply setPresence(const Call& call) {
    const auto body = call.body<PresenceBody>("presence");
    if (!body) {
        return body.error();
    }
    const auto stored = body->requestId ? call.reader.request(*body->requestId) : std::nullopt;
    const bool reviews = stored && isReviewerOf(call.caller, stored->request.status);
    call.services.presence.set(call.reader.tenant(), call.caller.name,
                               reviews ? std::optional(stored->request) : std::nullopt, call.reader.now);
    return http::Response::json(QJsonObject());
}

Reply acknowledge(const Call& call) {
    return call.apply(command::Acknowledge{call.caller.name});
}

} // namespace

Routes reviewerRoutes() {
    return {{"POST", "/v1/requests/{id}/challenges", Audience::People, Lane::Password, issueChallenge},
            {"POST", "/v1/requests/{id}/decisions", Audience::People, Lane::Command, takeDecision,
             EventKind::DecisionRefused},
            {"POST", "/v1/requests/{id}/recheck", Audience::People, Lane::Plain, recheckRecords},
            {"POST", "/v1/requests/{id}/undo", Audience::People, Lane::Plain, fileUndo},
            {"POST", "/v1/requests/{id}/acknowledge", Audience::People, Lane::Command, acknowledge},
            {"POST", "/v1/presence", Audience::People, Lane::Plain, setPresence}};
}

} // namespace keyturn::server
