#include "server/identity/provider.h"

#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/base/addresses.h"
#include "server/http/outgoing.h"
#include "server/identity/id_token.h"

#include <QMessageAuthenticationCode>

namespace keyturn::server {
namespace {

QString ticketOf(const SsoAttempt& attempt, const ServerKeys& keys) {
    const QByteArray text = canonicalJson(wire::object(attempt));
    return base64Url(text) + '.' +
           base64Url(QMessageAuthenticationCode::hash(text, sha256("keyturn sso " + keys.checkpoint),
                                                      QCryptographicHash::Sha256));
}

Result<QJsonValue> askProvider(const IdentityProvider& provider, const QString& address, http::Outgoing call = {}) {
    const QUrl url(address, QUrl::StrictMode);
    call.timeout = 5s;
    const http::CallResult answer = isSafeAddress(url)
                                        ? http::send({url, {}, provider.authorities}, call)
                                        : http::CallResult{.failure = "It names an address without HTTPS."};
    if (answer.isSuccess() && answer.json.isObject()) {
        return answer.json;
    }
    const QString cause = answer.json["error"].toString(answer.cause()).left(200);
    qWarning("The identity provider %s: %s", qPrintable(provider.rules.issuer), qPrintable(cause));
    return Problem{Code::SsoRefused, "The identity provider did not answer as it should: " + cause};
}

Result<QJsonValue> discover(const IdentityProvider& provider) {
    const QString& issuer = provider.rules.issuer;
    auto found =
        askProvider(provider, issuer.chopped(issuer.endsWith('/') ? 1 : 0) + "/.well-known/openid-configuration");
    if (found && (*found)["issuer"] != issuer) {
        return Problem{Code::SsoRefused, "The provider calls itself " + (*found)["issuer"].toString().left(200) +
                                             ". The server's sso.issuer must be exactly that."};
    }
    return found;
}

} // namespace

Result<SsoStartAnswer> IdentityProvider::start(const QString& tenant, const SsoStartBody& body,
                                               const ServerKeys& keys) const {
    const auto endpoints = discover(*this);
    if (!endpoints) {
        return endpoints.error();
    }
    const SsoAttempt attempt{tenant, body.redirectUri, body.digest, systemTime(), randomHex(16)};
    const QString address = (*endpoints)["authorization_endpoint"].toString();
    // Also to sign in: with a browser's lasting session, anyone at the desk could get past the idle lock.
    const QByteArray query = http::formOf({{"response_type", "code"},
                                           {"client_id", rules.clientId},
                                           {"scope", scopes},
                                           {"redirect_uri", body.redirectUri},
                                           {"state", body.state},
                                           {"nonce", attempt.nonce()},
                                           {"code_challenge", body.codeChallenge},
                                           {"code_challenge_method", "S256"},
                                           {"max_age", "0"},
                                           {"prompt", "login"}});
    return SsoStartAnswer{address + (address.contains('?') ? '&' : '?') + query, ticketOf(attempt, keys)};
}

Result<Account> IdentityProvider::redeem(const QString& tenant, const SsoProof& proof,
                                         const std::optional<QString>& digest, const ServerKeys& keys) const {
    const auto attempt = wire::decode<SsoAttempt>(parseOwnJson(fromBase64Url(proof.ticket.section('.', 0, 0))));
    // By digest, so that the time of the comparison tells nothing of the MAC.
    if (!attempt || sha256(ticketOf(*attempt, keys).toUtf8()) != sha256(proof.ticket.toUtf8()) ||
        attempt->tenant != tenant || attempt->digest != digest) {
        return Problem{Code::SsoRefused, "This attempt was started for something else."};
    }
    http::Outgoing call{.rawBody = http::formOf({{"grant_type", "authorization_code"},
                                                 {"code", proof.code},
                                                 {"code_verifier", proof.codeVerifier},
                                                 {"redirect_uri", attempt->redirectUri},
                                                 {"client_id", rules.clientId}}),
                        .headers = {{"Content-Type", http::formType}}};
    if (!clientSecret.isEmpty()) {
        call.headers["Authorization"] =
            "Basic " +
            (QUrl::toPercentEncoding(rules.clientId) + ':' + QUrl::toPercentEncoding(clientSecret)).toBase64();
    }
    const auto endpoints = discover(*this);
    const auto tokens = endpoints ? askProvider(*this, (*endpoints)["token_endpoint"].toString(), call) : endpoints;
    const auto published = tokens ? askProvider(*this, (*endpoints)["jwks_uri"].toString()) : tokens;
    if (!published) {
        return published.error();
    }
    const auto claims = verifyWithKeySet((*tokens)["id_token"].toString(), (*published)["keys"].toArray());
    if (!claims) {
        return Problem{Code::SsoRefused,
                       "The ID token is not signed with RS256, PS256 or ES256 by a key of the provider."};
    }
    return personOf(parseOwnJson(*claims), rules, *attempt, systemTime());
}

} // namespace keyturn::server
