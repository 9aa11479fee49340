#include "server/api/call.h"
#include "server/engine/credentials.h"
#include "server/views/log.h"

namespace keyturn::server {
namespace {

Reply postSignIn(const Call& call) {
    const auto body = call.body<SignInBody>("sign-in");
    return replyWith(body ? call.authenticator().signIn(*body) : body.error());
}

Reply postSignOut(const Call& call) {
    call.write([&](Write& write) {
        credentials::removeToken(write, call.http.bearerToken());
        write.append({.kind = EventKind::SignedOut, .actor = call.caller.name});
    });
    return http::Response::json(QJsonObject());
}

Reply postUnlock(const Call& call) {
    const auto body = call.body<FreshCredentials>("unlock");
    const auto account = body ? call.authenticator().confirm(call.caller, *body, Purpose::Unlock) : body.error();
    return account ? Reply(http::Response::json(QJsonObject())) : account.error();
}

Reply postSsoStart(const Call& call) {
    const auto body = call.body<SsoStartBody>("sso-start");
    return replyWith(body ? call.authenticator().startSso(*body) : body.error());
}

Reply getKeyProof(const Call& call) {
    return http::Response::json(keyProofOf(call.reader));
}

Reply openInvitation(const Call& call) {
    const auto body = call.body<InvitationBody>("invitation");
    const auto invitee = body ? credentials::invitationWith(call.reader, body->code) : std::nullopt;
    if (!invitee) {
        return body ? noSuchInvitation() : body.error();
    }
    const QByteArray secret =
        call.reader.keys().secrets.decrypt(invitee->encryptedTotpSecret, call.reader.tenant(), invitee->account);
    return http::Response::json(InvitationAnswer{invitee->account, secret.toHex()});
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
