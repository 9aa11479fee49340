#include "server/identity/id_token.h"

#include "core/base/names.h"
#include "core/crypto/jws.h"
#include "core/json/canonical.h"

#include <cjose/cjose.h>

namespace keyturn::server {
namespace {

bool isSignedBy(const QJsonObject& jwk, const QByteArray& jws) {
    const QByteArray text = canonicalJson(jwk);
    const std::unique_ptr<cjose_jwk_t, decltype(&cjose_jwk_release)> key(
        cjose_jwk_import(text.constData(), static_cast<std::size_t>(text.size()), nullptr), cjose_jwk_release);
    const std::unique_ptr<cjose_jws_t, decltype(&cjose_jws_release)> token(
        cjose_jws_import(jws.constData(), static_cast<std::size_t>(jws.size()), nullptr), cjose_jws_release);
    return key && token && cjose_jws_verify(token.get(), key.get(), nullptr);
}

} // namespace

std::optional<QByteArray> verifyWithKeySet(const QString& jws, const QJsonArray& keys) {
    // The library would follow whichever algorithm the token names.
    const QString algorithm = claimedHeader(jws).value("alg").toString();
    const QString kind = algorithm == "ES256" ? "EC" : "RSA";
    for (const auto& listed : isOneOf(algorithm, "RS256", "PS256", "ES256") ? keys : QJsonArray()) {
        if (const QJsonObject jwk = listed.toObject(); jwk["kty"] == kind && isSignedBy(jwk, jws.toLatin1())) {
            return claimedPayload(jws);
        }
    }
    return std::nullopt;
}

} // namespace keyturn::server
