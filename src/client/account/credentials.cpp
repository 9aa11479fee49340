#include "client/account/credentials.h"

#include "client/account/encryption.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QJsonArray>

namespace keyturn::client {

QString Profile::id() const {
    return digestOf(QJsonArray{server.url.toString(), username.trimmed().toCaseFolded()}).left(32);
}

Credentials Credentials::generate() {
    return {SigningKey::generate(), randomBytes(encryptionKeyBytes), {}};
}

std::optional<Credentials> Credentials::fromBytes(const QByteArray& bytes) {
    const QJsonValue json = parseOwnJson(bytes);
    const auto key = SigningKey::fromJwk(json["key"].toObject());
    const QByteArray cacheKey = QByteArray::fromHex(json["cache_key"].toString().toLatin1());
    if (!key || cacheKey.size() != encryptionKeyBytes) {
        return std::nullopt;
    }
    return Credentials{*key, cacheKey, json["token"].toString()};
}

QByteArray Credentials::toBytes() const {
    return canonicalJson(
        QJsonObject{{"key", key.privateJwk()}, {"cache_key", QString::fromLatin1(cacheKey.toHex())}, {"token", token}});
}

} // namespace keyturn::client
