#pragma once

#include <QJsonObject>

#include <QJsonArray>
#include <memory>
#include <optional>

namespace keyturn {

struct JoseKey;

/// A public P-256 key. Its id is its RFC 7638 thumbprint.
class PublicKey {
public:
    /// Refuses any other curve or kind of key, and a JWK that holds a private part.
    static std::optional<PublicKey> fromJwk(const QJsonObject& jwk);

    QJsonObject jwk() const { return m_jwk; }
    QString id() const { return m_id; }
    /// The payload of a compact JWS, if this key signed it with ES256.
    std::optional<QByteArray> verify(const QString& jws) const;

private:
    PublicKey(std::shared_ptr<const JoseKey> key, QJsonObject jwk);

    std::shared_ptr<const JoseKey> m_key;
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
    SigningKey(std::shared_ptr<const JoseKey> key, PublicKey publicKey)
        : m_key(std::move(key)), m_public(std::move(publicKey)) {}

    std::shared_ptr<const JoseKey> m_key;
    PublicKey m_public;
};

/// The payload of another party's token, if one of its published keys signed it with RS256, PS256 or ES256.
std::optional<QByteArray> verifyWithKeySet(const QString& jws, const QJsonArray& keys);

/// The `kid` that a compact JWS claims, before any check.
QString claimedKeyId(const QString& jws);
/// Its payload, likewise.
QByteArray claimedPayload(const QString& jws);

} // namespace keyturn
