#include "core/rules/access.h"
#include "core/rules/signatures.h"
#include "core/rules/undo.h"
#include "server/api/call.h"

namespace keyturn::server {
namespace {

Reply issueChallenge(const Call& call) {
    const auto stored = call.reviewedRequest();
    const auto body = stored ? call.body<ChallengeBody>("challenge") : stored.error();
    return replyWith(body ? call.authenticator().stepUp(call.caller, call.id, *body) : body.error());
}

Reply issueRunChallenge(const Call& call) {
    if (!reviewsAnything(call.caller, call.reader.policy())) {
        return notAReviewer();
    }
    const auto body = call.body<RunChallengeBody>("run-challenge");
    return replyWith(body ? call.authenticator().stepUp(call.caller, *body) : body.error());
}

Reply takeDecision(const Call& call) {
    const auto body = call.body<DecisionBody>("decision");
    if (!body) {
        return call.logged(EventKind::DecisionRefused, body.error());
    }
    command::Decide decision = decisionBy(call.caller.name, body->statement, call.reader);
    decision.comment = body->comment.value_or(QString());
    return call.apply(std::move(decision));
}

Reply recheckRecords(const Call& call) {
    const auto stored = call.reviewedRequest();
    if (!stored) {
        return stored.error();
    }
    const RecheckAnswer notChecked{.checkedAt = call.reader.now, .digest = stored->request.current.digest()};
    if (stored->request.state() != State::Pending || !stored->request.current.intact()) {
        return http::Response::json(notChecked);
    }
    const auto compare = [notChecked, version = stored->request.current.number()](const Call& next,
                                                                                  const Fetched& fetched) {
        const RecordsFinding unchanged =
            fetched.preview.given() ? RecordsFinding::Unchanged : RecordsFinding::NotChecked;
        return next.apply(command::Recheck{version, fetched.preview}, [=](const Call&, const Applied& applied) {
            RecheckAnswer answer = notChecked;
            answer.records = applied.verdict.proceed ? unchanged : RecordsFinding::Changed;
            answer.changedFacts = applied.verdict.changedFacts;
            return http::Response::json(answer);
        });
    };
    return call.fetch(FetchPlan::of(call.reader, stored->request), compare);
}

Reply fileUndo(const Call& call) {
    const auto original = call.reviewedRequest();
    if (!original) {
        return original.error();
    }
    const auto file = [original](const Call& next, const Fetched& fetched) {
        return next.apply(command::Undo{next.caller.name, original->request, fetched.preview}, &Call::showFiled);
    };
    const auto plan = undoPlan(original->request.current, call.reader.policy());
    return plan ? call.fetch(plan->tool, plan->params, {}, file) : file(call, {});
}

Reply setPresence(const Call& call) {
    const auto body = call.body<PresenceBody>("presence");
    if (!body) {
        return body.error();
    }
    const auto stored = body->requestId ? call.reader.request(*body->requestId) : std::nullopt;
    const bool reviews = stored && isReviewerOf(call.caller, stored->request.status);
    call.services.presence.set(call.reader.tenant(), call.caller,
                               reviews ? std::optional(stored->request) : std::nullopt, call.reader.now);
    return http::Response::json(QJsonObject());
}

Reply acknowledge(const Call& call) {
    const auto stored = call.reviewedRequest();
    const auto body = stored ? call.bodyOrEmpty<CommentBody>("remark") : stored.error();
    return body ? call.apply(command::Acknowledge{call.caller.name, body->text}) : body.error();
}

} // namespace

Routes reviewerRoutes() {
    return {{"POST", "/v1/requests/{id}/challenges", Audience::People, Lane::Password, issueChallenge},
            {"POST", "/v1/challenges", Audience::People, Lane::Password, issueRunChallenge},
            {"POST", "/v1/requests/{id}/decisions", Audience::People, Lane::Command, takeDecision,
             EventKind::DecisionRefused},
            {"POST", "/v1/requests/{id}/recheck", Audience::People, Lane::Plain, recheckRecords},
            {"POST", "/v1/requests/{id}/undo", Audience::People, Lane::Plain, fileUndo},
            {"POST", "/v1/requests/{id}/acknowledge", Audience::People, Lane::Command, acknowledge},
            {"POST", "/v1/presence", Audience::People, Lane::Plain, setPresence}};
}

} // namespace keyturn::server
