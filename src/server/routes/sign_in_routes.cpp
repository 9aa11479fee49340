#include "server/audit/log.h"
#include "server/routes/call.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

Reply postSignIn(const Call& call) {
    const auto body = call.body<SignInBody>("sign-in");
    return replyWith(body ? call.authenticator().signIn(*body) : body.error());
}

Reply postSignOut(const Call& call) {
    call.services.writer.run(call.scope.tenant, [&](Write& write) {
        store::removeToken(write.scope, call.http.bearerToken());
        audit::append(write, {.kind = EventKind::SignedOut, .actor = call.caller.name});
    });
    return http::Response::json(QJsonObject());
}

Reply postUnlock(const Call& call) {
    const auto body = call.body<FreshCredentials>("unlock");
    const auto account = body ? call.authenticator().confirm(call.caller, *body, std::nullopt) : body.error();
    return account ? Reply(http::Response::json(QJsonObject())) : account.error();
}

Reply postSsoStart(const Call& call) {
    const auto body = call.body<SsoStartBody>("sso-start");
    return replyWith(body ? call.authenticator().startSso(*body) : body.error());
}

/// Of the log's first entry alone, so that a stranger does not learn how busy it is.
Reply getKeyProof(const Call& call) {
    const LogState state = audit::stateAt(call.scope, 1, 0, call.services.keys);
    return http::Response::json(KeyProof{state.checkpoint, state.keys});
}

Reply openInvitation(const Call& call) {
    const auto body = call.body<InvitationBody>("invitation");
    const auto invitee = body ? store::invitee(call.scope, body->code, call.services.review.now()) : std::nullopt;
    if (!invitee) {
        return body ? noSuchInvitation() : body.error();
    }
    const QByteArray secret =
        call.services.keys.secrets.decrypt(invitee->encryptedTotpSecret, call.scope.tenant, invitee->name);
    return http::Response::json(InvitationAnswer{invitee->name, secret.toHex()});
}

Reply acceptInvitation(const Call& call) {
    const auto body = call.body<EnrolmentBody>("enrolment");
    return replyWith(body ? call.authenticator().enrol(*body) : body.error());
}

} // namespace

Routes signInRoutes() {
    return {{"POST", "/v1/sign-in", Audience::Anyone, Lane::Password, postSignIn},
            {"POST", "/v1/unlock", Audience::People, Lane::Password, postUnlock},
            {"POST", "/v1/sign-out", Audience::People, Lane::Plain, postSignOut},
            {"POST", "/v1/sso/start", Audience::Anyone, Lane::Provider, postSsoStart},
            {"GET", "/v1/keys/proof", Audience::Anyone, Lane::Plain, getKeyProof},
            {"POST", "/v1/invitation/open", Audience::Anyone, Lane::Plain, openInvitation},
            {"POST", "/v1/invitation/accept", Audience::Anyone, Lane::Password, acceptInvitation}};
}

} // namespace keyturn::server
