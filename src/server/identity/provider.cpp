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

Result<QJsonValue> objectIn(const http::CallResult& answer, const IdentityProvider& provider) {
    if (answer.isSuccess() && answer.json.isObject()) {
        return answer.json;
    }
    const QString cause = describeFailure(answer);
    qWarning("The identity provider %s: %s", qPrintable(provider.rules.issuer), qUtf8Printable(cause));
    return Problem{Code::SsoRefused, (answer.status == 0 ? "The identity provider cannot be reached: "
                                                         : "The identity provider did not answer as it should: ") +
                                         cause};
}

Result<QJsonValue> claimsIn(const QJsonValue& tokens, const QJsonValue& metadata, const IdentityProvider& provider) {
    const auto published = objectIn(provider.ask(metadata["jwks_uri"].toString()), provider);
    if (!published) {
        return published.error();
    }
    const auto claims = verifyWithKeySet(tokens["id_token"].toString(), (*published)["keys"].toArray());
    return claims ? Result<QJsonValue>(parseOwnJson(*claims))
                  : Problem{Code::SsoRefused,
                            "The ID token is not signed with RS256, PS256 or ES256 by a key of the provider."};
}

/// Where that endpoint fails, missing groups are unknown, and must not be taken for none.
Result<ProviderAnswer> completed(const QJsonValue& claims, const QJsonValue& tokens, const QJsonValue& metadata,
                                 const IdentityProvider& provider, bool wantsAddress) {
    ProviderAnswer answer{claims.toObject(), tokens["refresh_token"].toString()};
    const bool needsGroups = lacksGroups(claims, provider.rules);
    if (!metadata["userinfo_endpoint"].isString() || (!needsGroups && !wantsAddress)) {
        return answer;
    }
    const auto userinfo =
        objectIn(provider.ask(metadata["userinfo_endpoint"].toString(),
                              {.headers = {{"Authorization", "Bearer " + tokens["access_token"].toString()}}}),
                 provider);
    if (userinfo && (*userinfo)["sub"] == claims["sub"]) {
        answer.claims = withUserinfo(answer.claims, *userinfo, provider.rules);
    } else if (needsGroups) {
        return userinfo ? Problem{Code::SsoRefused, "The provider's userinfo endpoint names another person."}
                        : userinfo.error();
    }
    return answer;
}

} // namespace

QString describeFailure(const http::CallResult& answer) {
    const QString words =
        (answer.json["error"].toString() + ": " + answer.json["error_description"].toString()).simplified();
    return answer.json["error"].isString() ? words.chopped(words.endsWith(':') ? 1 : 0).left(400) : answer.cause();
}

http::CallResult IdentityProvider::ask(const QString& address, http::Outgoing call) const {
    const QUrl url(address, QUrl::StrictMode);
    call.timeout = 5s;
    return isSafeAddress(url) ? http::send({url, {}, authorities}, call)
                              : http::CallResult{.failure = "It names an address without HTTPS."};
}

// Okta refuses a call that names its client both in the header and in the body.
http::CallResult IdentityProvider::askForTokens(const QJsonValue& metadata,
                                                QList<std::pair<QString, QString>> form) const {
    http::Outgoing call{.headers = {{"Content-Type", http::formType}}};
    if (clientSecret.isEmpty()) {
        form.emplace_back("client_id", rules.clientId);
    } else {
        call.headers["Authorization"] =
            "Basic " +
            (QUrl::toPercentEncoding(rules.clientId) + ':' + QUrl::toPercentEncoding(clientSecret)).toBase64();
    }
    call.rawBody = http::formOf(form);
    return ask(metadata["token_endpoint"].toString(), call);
}

Result<QJsonValue> IdentityProvider::discover() const {
    const QString& issuer = rules.issuer;
    auto found =
        objectIn(ask(issuer.chopped(issuer.endsWith('/') ? 1 : 0) + "/.well-known/openid-configuration"), *this);
    const QString named = found ? (*found)["issuer"].toString().left(200) : issuer;
    if (named != issuer) {
        return Problem{Code::SsoRefused,
                       named.contains("{tenantid}")
                           ? "sso.issuer must hold your tenant's id, and not common or organizations."
                           : "The provider calls itself " + named + ". The server's sso.issuer must be exactly that."};
    }
    return found;
}

QStringList IdentityProvider::scopesFor(const QJsonValue& metadata) const {
    QStringList asked = scopes.value_or("openid profile email").split(' ', Qt::SkipEmptyParts);
    // Keycloak lists scopes that it refuses to a client or a person, and gives a refresh token without any.
    if (scopes || rules.issuer.contains("/realms/")) {
        return asked;
    }
    const QStringList offered = metadata["scopes_supported"].toVariant().toStringList();
    if (offered.contains("groups") && !rules.rolesByGroup.isEmpty()) {
        asked << "groups";
    }
    return offered.contains("offline_access") ? asked << "offline_access" : asked;
}

Result<SsoStartAnswer> IdentityProvider::start(const QString& tenant, const SsoStartBody& body,
                                               const ServerKeys& keys) const {
    if (!ports.isEmpty() && !ports.contains(QUrl(body.redirectUri).port())) {
        return SsoStartAnswer{.ports = ports};
    }
    const auto metadata = discover();
    if (!metadata) {
        return metadata.error();
    }
    const SsoAttempt attempt{tenant, body.redirectUri, body.digest, systemTime(), randomHex(16)};
    const QString address = (*metadata)["authorization_endpoint"].toString();
    // Also to sign in: with a browser's lasting session, anyone at the desk could get past the idle lock.
    const QByteArray query = http::formOf({{"response_type", "code"},
                                           {"client_id", rules.clientId},
                                           {"scope", scopesFor(*metadata).join(' ')},
                                           {"redirect_uri", body.redirectUri},
                                           {"state", body.state},
                                           {"nonce", attempt.nonce()},
                                           {"code_challenge", body.codeChallenge},
                                           {"code_challenge_method", "S256"},
                                           {"max_age", rules.reauthenticates ? "0" : ""},
                                           {"prompt", rules.reauthenticates ? "login" : "select_account"},
                                           {"hd", rules.domain}});
    return SsoStartAnswer{address + (address.contains('?') ? '&' : '?') + query, ticketOf(attempt, keys)};
}

Result<ProviderAnswer> IdentityProvider::redeem(const QString& tenant, const SsoProof& proof,
                                                const std::optional<QString>& digest, const ServerKeys& keys) const {
    const auto attempt = wire::decode<SsoAttempt>(parseOwnJson(fromBase64Url(proof.ticket.section('.', 0, 0))));
    // By digest, so that the time of the comparison tells nothing of the MAC.
    if (!attempt || sha256(ticketOf(*attempt, keys).toUtf8()) != sha256(proof.ticket.toUtf8()) ||
        attempt->tenant != tenant || attempt->digest != digest) {
        return Problem{Code::SsoRefused, "This attempt was started for something else."};
    }
    const auto metadata = discover();
    const auto tokens = !metadata ? metadata
                                  : objectIn(askForTokens(*metadata, {{"grant_type", "authorization_code"},
                                                                      {"code", proof.code},
                                                                      {"code_verifier", proof.codeVerifier},
                                                                      {"redirect_uri", attempt->redirectUri}}),
                                             *this);
    const auto claims = tokens ? claimsIn(*tokens, *metadata, *this) : tokens;
    if (const auto refusal = claims ? attemptRefusal(*claims, rules, *attempt, systemTime()) : claims.error()) {
        return *refusal;
    }
    return completed(*claims, *tokens, *metadata, *this, !digest && (*claims)["email_verified"].isUndefined());
}

Result<ProviderAnswer> IdentityProvider::refresh(const QString& refreshToken, const QString& subject) const {
    const auto metadata = discover();
    if (!metadata) {
        return metadata.error();
    }
    const http::CallResult answer = askForTokens(
        *metadata,
        {{"grant_type", "refresh_token"}, {"refresh_token", refreshToken}, {"scope", scopesFor(*metadata).join(' ')}});
    if (answer.json["error"] == "invalid_grant") {
        return Problem{Code::Unauthenticated, describeFailure(answer)};
    }
    const auto tokens = objectIn(answer, *this);
    // An ID token is optional here. Without one, the roles stay as they are.
    if (tokens && !(*tokens)["id_token"].isString()) {
        return ProviderAnswer{{}, (*tokens)["refresh_token"].toString()};
    }
    const auto claims = tokens ? claimsIn(*tokens, *metadata, *this) : tokens;
    const bool isSound = claims && !issuerRefusal(*claims, rules) && subjectIn(*claims, rules) == subject;
    const auto whole = isSound ? completed(*claims, *tokens, *metadata, *this, false) : Problem{Code::SsoRefused, {}};
    // The old refresh token may be spent by now, so the new one is kept whatever else has failed.
    return whole || !tokens ? whole : ProviderAnswer{{}, (*tokens)["refresh_token"].toString()};
}

} // namespace keyturn::server
