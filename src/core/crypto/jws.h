#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <memory>
#include <optional>

struct evp_pkey_ctx_st;
struct evp_pkey_st;

namespace keyturn {

/// A public P-256 key. Its id is its RFC 7638 thumbprint.
class PublicKey {
public:
    /// Refuses any other curve or kind of key, and a JWK that holds a private part.
    static std::optional<PublicKey> fromJwk(const QJsonObject& jwk);

    QJsonObject jwk() const { return m_jwk; }
    QString id() const { return m_id; }
    /// The payload of a compact JWS, if this key signed it with ES256.
    std::optional<QByteArray> verify(const QString& jws) const;
    /// For a signature in DER, as a security key gives it.
    bool verifies(const QByteArray& message, const QByteArray& signature) const;

private:
    friend class SigningKey;

    explicit PublicKey(std::shared_ptr<evp_pkey_st> key);

    std::shared_ptr<evp_pkey_st> m_key;
    std::shared_ptr<const evp_pkey_ctx_st> m_verifier;
    QJsonObject m_jwk;
    QString m_id;
};

class SigningKey {
public:
    static SigningKey generate();
    static std::optional<SigningKey> fromJwk(const QJsonObject& privateJwk);

    QJsonObject privateJwk() const;
    const PublicKey& publicKey() const { return m_public; }
    /// A compact JWS, ES256, over the canonical form of the payload.
    QString sign(const QJsonObject& payload) const;
    QString signText(const QByteArray& text) const;

private:
    explicit SigningKey(std::shared_ptr<evp_pkey_st> key);

    PublicKey m_public;
    std::shared_ptr<const evp_pkey_ctx_st> m_signer;
};

/// What a compact JWS claims, before any check.
QJsonObject claimedHeader(const QString& jws);
QString claimedKeyId(const QString& jws);
QByteArray claimedPayload(const QString& jws);

/// RFC 7515, appendix F: a JWS whose payload is kept apart. `withPayload` leaves one that has its payload as it is.
QString withoutPayload(const QString& jws);
QString withPayload(const QString& jws, const QByteArray& payload);

} // namespace keyturn
