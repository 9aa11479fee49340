#include "server/keys/server_keys.h"

#include "core/crypto/digest.h"
#include "core/crypto/ed25519.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/json/wire.h"
#include "server/base/private_file.h"

namespace keyturn::server {
namespace {

QByteArray fileOfKeysAfter(const ServerKeys* earlier) {
    const SigningKey grant = SigningKey::generate();
    const QByteArray checkpoint = randomBytes(ed25519::keyBytes);
    QJsonObject grantJwk = grant.publicKey().jwk();
    grantJwk["kid"] = grant.publicKey().id();
    grantJwk["alg"] = "ES256";
    grantJwk["use"] = "sig";
    QJsonObject checkpointJwk = LogKeys::jwkOf(ed25519::publicKeyOf(checkpoint));
    KeySet published;
    if (earlier != nullptr) {
        grantJwk["endorsement"] = earlier->grant.sign({{"endorses", grant.publicKey().id()}});
        checkpointJwk["endorsement"] =
            base64Url(ed25519::sign(earlier->checkpoint, LogKeys::endorsementText(checkpointJwk)));
        published = earlier->published;
    }
    published.keys = QList{grantJwk, checkpointJwk} + published.keys;
    return canonicalJson(QJsonObject{
        {"grant", grant.privateJwk()},
        {"checkpoint", base64Url(checkpoint)},
        {"secrets", base64Url(earlier != nullptr ? earlier->secrets.key() : randomBytes(SecretBox::keyBytes))},
        {"published", wire::encode(published)}});
}

} // namespace

ServerKeys ServerKeys::in(const QString& path) {
    const QJsonValue json = parseOwnJson(readOrCreatePrivateFile(path, [] { return fileOfKeysAfter(nullptr); }));
    const auto grant = SigningKey::fromJwk(json["grant"].toObject());
    const auto published = wire::decode<KeySet>(json["published"]);
    const QByteArray checkpoint = fromBase64Url(json["checkpoint"].toString());
    // A file of format 1 has no such key. Each node must arrive at the same one, so it is derived and not drawn.
    const QByteArray secrets = json["secrets"].isString() ? fromBase64Url(json["secrets"].toString())
                                                          : sha256("keyturn secrets " + checkpoint);
    if (!grant || secrets.size() != SecretBox::keyBytes || !published || published->keys.size() < 2 ||
        checkpoint.size() != ed25519::keyBytes) {
        throw std::runtime_error(path.toStdString() + " is damaged.");
    }
    return {*grant, checkpoint, *published, SecretBox(secrets)};
}

void ServerKeys::rotate(const QString& path) {
    readFile(path);
    const ServerKeys earlier = in(path);
    writePrivateFile(path, fileOfKeysAfter(&earlier));
}

} // namespace keyturn::server
