#include "server/audit/log.h"
#include "server/identity/credentials.h"
#include "server/review/controls.h"
#include "server/routes/call.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

Reply postSignIn(const Call& call) {
    const auto body = call.body<SignInBody>("sign-in");
    const auto answer = body ? signIn(call.scope, call.services.writer, *body) : body.error();
    return answer ? Reply(http::Response::json(wire::object(*answer))) : answer.error();
}

Reply postSignOut(const Call& call) {
    call.services.writer.run(call.scope.tenant, [&](Write& write) {
        store::removeToken(write.scope, call.http.bearerToken());
        audit::append(write, {.kind = EventKind::SignedOut, .actor = call.caller.name});
    });
    return http::Response::json(QJsonObject());
}

Reply postUnlock(const Call& call) {
    const auto body = call.body<UnlockBody>("unlock");
    const auto account =
        body ? confirmPassword(call.scope, call.services.writer, call.caller.name, body->password) : body.error();
    return account ? Reply(http::Response::json(QJsonObject())) : account.error();
}

Reply revoke(const Call& call) {
    const bool exists = call.services.writer.run(
        call.scope.tenant, [&](Write& write) { return controls::revokeAccount(write, call.id, call.caller.name); });
    return exists ? Reply(http::Response::json(QJsonObject())) : Problem{Code::NotFound, "There is no such account."};
}

Reply listFreezes(const Call& call) {
    const FreezeList list{
        call.services.review.read(call.scope, [](const World& world) { return world.facts.freezes(); })};
    return http::Response::json(wire::object(list));
}

/// In an emergency, a misspelt name must not look like a freeze that worked.
bool namesSomething(const Call& call, const Freeze& freeze) {
    switch (freeze.scope) {
    case FreezeScope::Agent: {
        const auto account = store::account(call.scope, freeze.name);
        return account && account->kind == AccountKind::Agent;
    }
    case FreezeScope::Tool: {
        const Policies policies = call.policies();
        return std::ranges::any_of(QList{policies.current} + policies.earlier,
                                   [&](const auto& policy) { return policy->toolByName(freeze.name) != nullptr; });
    }
    case FreezeScope::Everything:
        break;
    }
    return freeze.name.isEmpty();
}

Reply changeFreeze(const Call& call, bool freezes) {
    auto freeze = call.body<Freeze>("freeze");
    if (!freeze) {
        return freeze.error();
    }
    if (freezes && !namesSomething(call, *freeze)) {
        return invalid({{"/name", freeze->scope == FreezeScope::Everything
                                      ? "Leave the name out."
                                      : "There is no " + nameOf(freeze->scope) + " of this name."}});
    }
    freeze->by = call.caller.name;
    call.services.writer.run(call.scope.tenant, [&](Write& write) {
        freezes ? controls::freeze(write, *freeze) : controls::thaw(write, *freeze);
    });
    return listFreezes(call);
}

} // namespace

Routes accountRoutes() {
    return {{"POST", "/v1/sign-in", Audience::Anyone, Lane::Password, postSignIn},
            {"POST", "/v1/unlock", Audience::People, Lane::Password, postUnlock},
            {"POST", "/v1/sign-out", Audience::People, Lane::Plain, postSignOut},
            {"POST", "/v1/accounts/{id}/revoke", Audience::Administrators, Lane::Plain, revoke},
            {"GET", "/v1/freezes", Audience::Accounts, Lane::Plain, listFreezes},
            {"POST", "/v1/freeze", Audience::Administrators, Lane::Plain,
             [](const Call& call) { return changeFreeze(call, true); }},
            {"POST", "/v1/thaw", Audience::Administrators, Lane::Plain,
             [](const Call& call) { return changeFreeze(call, false); }}};
}

} // namespace keyturn::server
