#include "core/crypto/jws.h"

#include "core/base/memo.h"
#include "core/base/names.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QRegularExpression>

#include <cjose/cjose.h>

namespace keyturn {

struct JoseKey {
    std::unique_ptr<cjose_jwk_t, decltype(&cjose_jwk_release)> handle;
};

namespace {

using JwsHandle = std::unique_ptr<cjose_jws_t, decltype(&cjose_jws_release)>;

std::shared_ptr<const JoseKey> adopt(cjose_jwk_t* key) {
    return key != nullptr ? std::make_shared<JoseKey>(JoseKey{{key, cjose_jwk_release}}) : nullptr;
}

std::shared_ptr<const JoseKey> importKey(const QJsonObject& jwk) {
    const QByteArray text = canonicalJson(jwk);
    return adopt(cjose_jwk_import(text.constData(), static_cast<std::size_t>(text.size()), nullptr));
}

QJsonObject exportKey(const JoseKey& key, bool withPrivatePart) {
    const std::unique_ptr<char, cjose_dealloc_fn_t> text(cjose_jwk_to_json(key.handle.get(), withPrivatePart, nullptr),
                                                         cjose_get_dealloc());
    return parseOwnJson(text.get()).toObject();
}

QJsonObject thumbprintMembers(const QJsonObject& jwk) {
    return {{"crv", jwk["crv"]}, {"kty", jwk["kty"]}, {"x", jwk["x"]}, {"y", jwk["y"]}};
}

QJsonObject headerOf(const QString& jws) {
    const auto header =
        parseJson(QByteArray::fromBase64(jws.section('.', 0, 0).toLatin1(), QByteArray::Base64UrlEncoding));
    return header ? header->toObject() : QJsonObject();
}

std::optional<QByteArray> payloadSignedBy(const JoseKey& key, const QString& jws) {
    const QByteArray text = jws.toLatin1();
    const JwsHandle token(cjose_jws_import(text.constData(), static_cast<std::size_t>(text.size()), nullptr),
                          cjose_jws_release);
    std::uint8_t* payload = nullptr;
    std::size_t length = 0;
    if (!token || !cjose_jws_verify(token.get(), key.handle.get(), nullptr) ||
        !cjose_jws_get_plaintext(token.get(), &payload, &length, nullptr)) {
        return std::nullopt;
    }
    return QByteArray(reinterpret_cast<const char*>(payload), static_cast<qsizetype>(length));
}

} // namespace

std::optional<PublicKey> PublicKey::fromJwk(const QJsonObject& jwk) {
    static const QRegularExpression coordinate(R"(\A[\w-]{43}\z)");
    if (jwk["kty"] != "EC" || jwk["crv"] != "P-256" || jwk.contains("d") ||
        !coordinate.match(jwk["x"].toString()).hasMatch() || !coordinate.match(jwk["y"].toString()).hasMatch()) {
        return std::nullopt;
    }
    const auto key = importKey(thumbprintMembers(jwk));
    if (!key) {
        return std::nullopt;
    }
    // Exported again, so that one key has one id however its coordinates were spelled.
    return PublicKey(key, thumbprintMembers(exportKey(*key, false)));
}

PublicKey::PublicKey(std::shared_ptr<const JoseKey> key, QJsonObject jwk)
    : m_key(std::move(key)), m_jwk(std::move(jwk)), m_id(base64Url(sha256(canonicalJson(m_jwk)))) {}

std::optional<QByteArray> PublicKey::verify(const QString& jws) const {
    static const QRegularExpression compact(R"(\A[\w-]++\.[\w-]++\.[\w-]{86}\z)");
    // A statement is checked when it is given and again when it is used, often moments later.
    return Memo<std::optional<QByteArray>>::shared().recall((m_id + jws).toUtf8(), [&] {
        const QJsonObject header = headerOf(jws);
        // The library would follow whichever algorithm the token names.
        const bool isEs256 = compact.match(jws).hasMatch() && header["alg"] == "ES256" && !header.contains("crit");
        return isEs256 ? payloadSignedBy(*m_key, jws) : std::nullopt;
    });
}

SigningKey SigningKey::generate() {
    const auto key = adopt(cjose_jwk_create_EC_random(CJOSE_JWK_EC_P_256, nullptr));
    const auto generated = key ? fromJwk(exportKey(*key, true)) : std::nullopt;
    if (!generated) {
        qFatal("No P-256 key could be made.");
    }
    return *generated;
}

std::optional<SigningKey> SigningKey::fromJwk(const QJsonObject& privateJwk) {
    const auto publicKey = PublicKey::fromJwk(thumbprintMembers(privateJwk));
    const auto key = publicKey && privateJwk["d"].isString() ? importKey(privateJwk) : nullptr;
    if (!key || !publicKey) {
        return std::nullopt;
    }
    return SigningKey(key, *publicKey);
}

QJsonObject SigningKey::privateJwk() const {
    return exportKey(*m_key, true);
}

QString SigningKey::sign(const QJsonObject& payload) const {
    return signText(canonicalJson(payload));
}

QString SigningKey::signText(const QByteArray& text) const {
    const std::unique_ptr<cjose_header_t, decltype(&cjose_header_release)> header(cjose_header_new(nullptr),
                                                                                  cjose_header_release);
    cjose_header_set(header.get(), CJOSE_HDR_ALG, CJOSE_HDR_ALG_ES256, nullptr);
    cjose_header_set(header.get(), CJOSE_HDR_KID, qPrintable(m_public.id()), nullptr);
    const JwsHandle token(cjose_jws_sign(m_key->handle.get(), header.get(),
                                         reinterpret_cast<const std::uint8_t*>(text.constData()),
                                         static_cast<std::size_t>(text.size()), nullptr),
                          cjose_jws_release);
    const char* compact = nullptr;
    if (!token || !cjose_jws_export(token.get(), &compact, nullptr)) {
        qFatal("Signing with a valid P-256 key failed.");
    }
    return QString::fromLatin1(compact);
}

std::optional<QByteArray> verifyWithKeySet(const QString& jws, const QJsonArray& keys) {
    const QJsonObject header = headerOf(jws);
    const QString kind = header["alg"] == "ES256" ? "EC" : "RSA";
    for (const auto& listed : isOneOf(header["alg"].toString(), "RS256", "PS256", "ES256") ? keys : QJsonArray()) {
        const QJsonObject jwk = listed.toObject();
        const auto key = jwk["kty"] == kind ? importKey(jwk) : nullptr;
        if (auto payload = key ? payloadSignedBy(*key, jws) : std::nullopt) {
            return payload;
        }
    }
    return std::nullopt;
}

QByteArray claimedPayload(const QString& jws) {
    return fromBase64Url(jws.section('.', 1, 1));
}

QString claimedKeyId(const QString& jws) {
    return headerOf(jws).value("kid").toString();
}

} // namespace keyturn
