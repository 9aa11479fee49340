#include "core/rules/access.h"
#include "core/rules/delegating.h"
#include "core/rules/discussing.h"
#include "core/rules/freezing.h"
#include "server/api/call.h"
#include "server/engine/controls.h"

namespace keyturn::server {

namespace {

Reply listComments(const Call& call) {
    const auto stored = call.visibleRequest();
    return stored ? Reply(http::Response::json(CommentList{stored->request.discussion().comments})) : stored.error();
}

Reply listCoworkers(const Call& call) {
    const auto stored = call.visibleRequest();
    return stored ? Reply(http::Response::json(CoworkerList{coworkersOn(stored->request, call.reader.context())}))
                  : stored.error();
}

Reply discuss(const Call& call, CommentKind kind, int status) {
    const auto stored = call.reviewedRequest();
    const auto body = stored ? call.bodyOrEmpty<AssignmentBody>(kind == CommentKind::Assigned ? "assignment" : "remark")
                             : stored.error();
    if (!body) {
        return body.error();
    }
    return call.apply(command::Discuss{call.caller.name, kind, body->text, body->to},
                      [status](const Call& next, const Applied& applied) { return next.show(applied, status); });
}

Reply markAsRead(const Call& call) {
    const auto stored = call.visibleRequest();
    return stored ? call.apply(command::MarkAsRead{call.caller.name}) : stored.error();
}

Reply listDelegations(const Call& call) {
    return http::Response::json(delegationsSeenBy(call.caller, call.reader.context()));
}

Reply addDelegation(const Call& call) {
    if (!reviewsAnything(call.caller, call.reader.policy())) {
        return notAReviewer();
    }
    const auto body = call.body<DelegationBody>("delegation");
    const auto principal =
        body ? call.authenticator().confirm(call.caller, body->credentials, Purpose::Administer) : body.error();
    if (!principal) {
        return principal.error();
    }
    const auto made = call.write([&](Write& write) -> Result<Delegation> {
        const auto refusal = alarmRefusal(write.freezes());
        auto delegation = refusal ? *refusal : planDelegation(principal->account, *body, write.context());
        if (delegation) {
            controls::delegate(write, *delegation);
        }
        return delegation;
    });
    return made ? Reply(http::Response::json(*made, 201)) : made.error();
}

Reply endDelegation(const Call& call) {
    const auto refusal = call.write([&](Write& write) -> std::optional<Problem> {
        const QList<Delegation> all = write.delegations();
        const auto found = std::ranges::find(all, call.id, &Delegation::id);
        if (found == all.end()) {
            return Problem{Code::NotFound, "There is no such delegation, or it has ended."};
        }
        if (!mayEnd(call.caller, *found)) {
            return Problem{Code::Forbidden, "Only its two people and administrators end a delegation."};
        }
        controls::endDelegations(write, call.caller.name,
                                 [&](const Delegation& delegation) { return delegation.id == call.id; });
        return std::nullopt;
    });
    return doneUnless(refusal);
}

} // namespace

Routes teamRoutes() {
    constexpr Audience people = Audience::People;
    const auto adding = [](CommentKind kind, int status = 200) {
        return [=](const Call& call) { return discuss(call, kind, status); };
    };
    return {{"GET", "/v1/requests/{id}/comments", people, Lane::Plain, listComments},
            {"POST", "/v1/requests/{id}/comments", people, Lane::Plain, adding(CommentKind::Comment, 201)},
            {"POST", "/v1/requests/{id}/read", people, Lane::Plain, markAsRead},
            {"GET", "/v1/requests/{id}/people", people, Lane::Plain, listCoworkers},
            {"POST", "/v1/requests/{id}/assign", people, Lane::Plain, adding(CommentKind::Assigned)},
            {"POST", "/v1/requests/{id}/hold", people, Lane::Plain, adding(CommentKind::Held)},
            {"POST", "/v1/requests/{id}/release", people, Lane::Plain, adding(CommentKind::Released)},
            {"GET", "/v1/delegations", people, Lane::Plain, listDelegations},
            {"POST", "/v1/delegations", people, Lane::Password, addDelegation},
            {"DELETE", "/v1/delegations/{id}", people, Lane::Plain, endDelegation}};
}

} // namespace keyturn::server
