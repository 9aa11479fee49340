#include "server/api/call.h"
#include "server/identity/second_factors.h"

namespace keyturn::server {

namespace {

Reply startSecurityKey(const Call& call) {
    const auto body = call.body<KeyStartBody>("key-start");
    return body ? Reply(http::Response::json(secondFactors::start(call.reader, body->username))) : body.error();
}

Reply stepUpForCredentials(const Call& call) {
    const auto body = call.body<FreshCredentials>("unlock");
    return replyWith(body ? call.authenticator().stepUpForCredentials(call.caller, *body) : body.error());
}

Reply addSecurityKey(const Call& call) {
    const auto body = call.body<NewKeyBody>("new-key");
    const auto added = !body ? body.error() : call.write([&](Write& write) {
        return secondFactors::add(write, call.caller.name, *body, call.site());
    });
    return added ? Reply(http::Response::json(*added, 201)) : added.error();
}

Reply removeSecurityKey(const Call& call) {
    const auto body = call.body<KeyRemovalBody>("key-removal");
    return doneUnless(!body ? body.error() : call.write([&](Write& write) {
        return secondFactors::remove(write, call.caller.name, call.id, *body);
    }));
}

Reply addAuthenticator(const Call& call) {
    const auto body = call.body<NewAuthenticatorBody>("new-authenticator");
    return doneUnless(!body ? body.error() : call.write([&](Write& write) {
        return secondFactors::addAuthenticator(write, call.caller.name, *body);
    }));
}

} // namespace

Routes accountRoutes() {
    return {{"POST", "/v1/security-keys/start", Audience::Anyone, Lane::Plain, startSecurityKey},
            {"POST", "/v1/account/challenges", Audience::People, Lane::Password, stepUpForCredentials},
            {"POST", "/v1/security-keys", Audience::People, Lane::Plain, addSecurityKey},
            {"POST", "/v1/security-keys/{id}/remove", Audience::People, Lane::Plain, removeSecurityKey},
            {"POST", "/v1/account/authenticator", Audience::People, Lane::Plain, addAuthenticator}};
}

} // namespace keyturn::server
