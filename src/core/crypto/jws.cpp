#include "core/crypto/jws.h"

#include "core/base/remembered.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QRegularExpression>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>
#include <span>

namespace keyturn {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

constexpr int scalarBytes = 32;
/// In base64url.
constexpr qsizetype signatureCharacters = 86;

const unsigned char* bytesOf(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

QByteArray scalarOf(const BIGNUM* number) {
    QByteArray bytes(scalarBytes, Qt::Uninitialized);
    BN_bn2binpad(number, reinterpret_cast<unsigned char*>(bytes.data()), scalarBytes);
    return bytes;
}

QString jwkMemberOf(const EVP_PKEY* key, const char* parameter) {
    BIGNUM* found = nullptr;
    EVP_PKEY_get_bn_param(key, parameter, &found);
    return base64Url(scalarOf(Owned<BIGNUM>(found, BN_clear_free).get()));
}

QJsonObject publicJwkOf(const EVP_PKEY* key) {
    return {{"crv", "P-256"},
            {"kty", "EC"},
            {"x", jwkMemberOf(key, OSSL_PKEY_PARAM_EC_PUB_X)},
            {"y", jwkMemberOf(key, OSSL_PKEY_PARAM_EC_PUB_Y)}};
}

/// With its private part, if it has one. Null unless it is a point on P-256.
std::shared_ptr<EVP_PKEY> importKey(const QJsonObject& jwk) {
    static const QRegularExpression coordinate(R"(\A[\w-]{43}\z)");
    if (jwk["kty"] != "EC" || jwk["crv"] != "P-256" || !coordinate.match(jwk["x"].toString()).hasMatch() ||
        !coordinate.match(jwk["y"].toString()).hasMatch()) {
        return nullptr;
    }
    const QByteArray point = '\x04' + fromBase64Url(jwk["x"].toString()) + fromBase64Url(jwk["y"].toString());
    const QByteArray secret = fromBase64Url(jwk["d"].toString());
    const Owned<BIGNUM> scalar(BN_bin2bn(bytesOf(secret), static_cast<int>(secret.size()), nullptr), BN_clear_free);
    const Owned<OSSL_PARAM_BLD> builder(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
    OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
    OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.constData(),
                                     static_cast<std::size_t>(point.size()));
    if (!secret.isEmpty()) {
        OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, scalar.get());
    }
    const Owned<OSSL_PARAM> parameters(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);
    const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
    EVP_PKEY* key = nullptr;
    const bool isImported = EVP_PKEY_fromdata_init(context.get()) == 1 &&
                            EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) == 1;
    return isImported ? std::shared_ptr<EVP_PKEY>(key, EVP_PKEY_free) : nullptr;
}

/// Copying a context that is ready takes much less time than setting one up.
std::shared_ptr<const EVP_PKEY_CTX> contextFor(EVP_PKEY* key, int (*begin)(EVP_PKEY_CTX*)) {
    const std::shared_ptr<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new_from_pkey(nullptr, key, nullptr), EVP_PKEY_CTX_free);
    begin(context.get());
    return context;
}

bool isDerSignatureOf(const EVP_PKEY_CTX* verifier, std::span<const unsigned char> der, const QByteArray& digest) {
    const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_dup(verifier), EVP_PKEY_CTX_free);
    return EVP_PKEY_verify(context.get(), der.data(), der.size(), bytesOf(digest), scalarBytes) == 1;
}

/// A JWS has the two numbers of a signature side by side, and OpenSSL takes them in DER.
bool isSignatureOf(const EVP_PKEY_CTX* verifier, const QByteArray& signature, const QByteArray& digest) {
    const Owned<ECDSA_SIG> numbers(ECDSA_SIG_new(), ECDSA_SIG_free);
    ECDSA_SIG_set0(numbers.get(), BN_bin2bn(bytesOf(signature), scalarBytes, nullptr),
                   BN_bin2bn(bytesOf(signature) + scalarBytes, scalarBytes, nullptr));
    std::array<unsigned char, 80> der{};
    unsigned char* end = der.data();
    const auto length = static_cast<std::size_t>(i2d_ECDSA_SIG(numbers.get(), &end));
    return isDerSignatureOf(verifier, {der.data(), length}, digest);
}

QByteArray signatureOf(const EVP_PKEY_CTX* signer, const QByteArray& digest) {
    const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_dup(signer), EVP_PKEY_CTX_free);
    std::array<unsigned char, 80> der{};
    std::size_t length = der.size();
    if (EVP_PKEY_sign(context.get(), der.data(), &length, bytesOf(digest), scalarBytes) != 1) {
        qFatal("Signing with a valid P-256 key failed.");
    }
    const unsigned char* start = der.data();
    const Owned<ECDSA_SIG> numbers(d2i_ECDSA_SIG(nullptr, &start, static_cast<long>(length)), ECDSA_SIG_free);
    return scalarOf(ECDSA_SIG_get0_r(numbers.get())) + scalarOf(ECDSA_SIG_get0_s(numbers.get()));
}

QJsonObject decodeHeader(const QString& encoded) {
    const auto header = parseJson(fromBase64Url(encoded));
    return header ? header->toObject() : QJsonObject();
}

} // namespace

std::optional<PublicKey> PublicKey::fromJwk(const QJsonObject& jwk) {
    const auto key = jwk.contains("d") ? nullptr : importKey(jwk);
    return key ? std::optional(PublicKey(key)) : std::nullopt;
}

// The JWK is exported again, so that one key has one id however its coordinates were spelled.
PublicKey::PublicKey(std::shared_ptr<EVP_PKEY> key)
    : m_key(std::move(key)), m_verifier(contextFor(m_key.get(), EVP_PKEY_verify_init)), m_jwk(publicJwkOf(m_key.get())),
      m_id(base64Url(sha256(canonicalJson(m_jwk)))) {}

std::optional<QByteArray> PublicKey::verify(const QString& jws) const {
    static const QRegularExpression compact(R"(\A[\w-]++\.[\w-]++\.[\w-]{86}\z)");
    const QJsonObject header = claimedHeader(jws);
    if (!compact.match(jws).hasMatch() || header["alg"] != "ES256" || header.contains("crit") ||
        !isSignatureOf(m_verifier.get(), fromBase64Url(jws.last(signatureCharacters)),
                       sha256(QStringView(jws).chopped(signatureCharacters + 1).toLatin1()))) {
        return std::nullopt;
    }
    return claimedPayload(jws);
}

bool PublicKey::verifies(const QByteArray& message, const QByteArray& signature) const {
    return isDerSignatureOf(m_verifier.get(), {bytesOf(signature), static_cast<std::size_t>(signature.size())},
                            sha256(message));
}

SigningKey::SigningKey(std::shared_ptr<EVP_PKEY> key)
    : m_public(std::move(key)), m_signer(contextFor(m_public.m_key.get(), EVP_PKEY_sign_init)) {}

SigningKey SigningKey::generate() {
    EVP_PKEY* key = EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256");
    if (key == nullptr) {
        qFatal("No P-256 key could be made.");
    }
    return SigningKey({key, EVP_PKEY_free});
}

std::optional<SigningKey> SigningKey::fromJwk(const QJsonObject& privateJwk) {
    const auto key = fromBase64Url(privateJwk["d"].toString()).size() == scalarBytes ? importKey(privateJwk) : nullptr;
    return key ? std::optional(SigningKey(key)) : std::nullopt;
}

QJsonObject SigningKey::privateJwk() const {
    QJsonObject jwk = m_public.jwk();
    jwk["d"] = jwkMemberOf(m_public.m_key.get(), OSSL_PKEY_PARAM_PRIV_KEY);
    return jwk;
}

QString SigningKey::sign(const QJsonObject& payload) const {
    return signText(canonicalJson(payload));
}

QString SigningKey::signText(const QByteArray& text) const {
    const auto encoded = [](const QByteArray& bytes) {
        return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    };
    const QByteArray content =
        encoded(R"({"alg":"ES256","kid":")" + m_public.id().toLatin1() + "\"}") + '.' + encoded(text);
    return QString::fromLatin1(content + '.' + encoded(signatureOf(m_signer.get(), sha256(content))));
}

QJsonObject claimedHeader(const QString& jws) {
    return remembered<decodeHeader>(jws.left(jws.indexOf('.')));
}

QByteArray claimedPayload(const QString& jws) {
    return fromBase64Url(jws.section('.', 1, 1));
}

QString claimedKeyId(const QString& jws) {
    return claimedHeader(jws).value("kid").toString();
}

QString withoutPayload(const QString& jws) {
    return jws.left(jws.indexOf('.') + 1) + jws.mid(jws.lastIndexOf('.'));
}

QString withPayload(const QString& jws, const QByteArray& payload) {
    return QString(jws).replace(QLatin1String(".."), '.' + base64Url(payload) + '.');
}

} // namespace keyturn
