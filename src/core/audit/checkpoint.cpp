#include "core/audit/checkpoint.h"

#include "core/crypto/digest.h"
#include "core/crypto/ed25519.h"
#include "core/json/canonical.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

const QString signatureMark = "— ";

QByteArray checkpointKeyIn(const QJsonObject& jwk) {
    return jwk["crv"] == "Ed25519" ? fromBase64Url(jwk["x"].toString()) : QByteArray();
}

/// A signed note names its key by four bytes; 0x01 stands for Ed25519.
QByteArray noteKeyId(const QString& name, const QByteArray& publicKey) {
    return sha256(name.toUtf8() + "\n\1" + publicKey).left(4);
}

} // namespace

LogKeys::LogKeys(const KeySet& trusted) {
    std::ranges::transform(trusted.keys, std::back_inserter(m_keys), checkpointKeyIn);
    m_keys.removeAll(QByteArray());
}

QJsonObject LogKeys::jwkOf(const QByteArray& publicKey) {
    QJsonObject jwk{{"kty", "OKP"}, {"crv", "Ed25519"}, {"x", base64Url(publicKey)}};
    jwk["kid"] = base64Url(sha256(canonicalJson(jwk)));
    jwk["alg"] = "EdDSA";
    jwk["use"] = "sig";
    return jwk;
}

QByteArray LogKeys::endorsementText(const QJsonObject& jwk) {
    return "keyturn key " + jwk["x"].toString().toLatin1();
}

LogKeys LogKeys::extendedBy(const KeySet& offered) const {
    LogKeys extended = *this;
    for (auto jwk = offered.keys.rbegin(); jwk != offered.keys.rend(); ++jwk) {
        const QByteArray key = checkpointKeyIn(*jwk);
        if (!key.isEmpty() && !extended.m_keys.contains(key) &&
            extended.newest().verifies(endorsementText(*jwk), jwk->value("endorsement").toString())) {
            extended.m_keys.prepend(key);
        }
    }
    return extended;
}

LogKeys LogKeys::newest() const {
    LogKeys only;
    only.m_keys = m_keys.mid(0, 1);
    return only;
}

KeySet LogKeys::toKeySet() const {
    KeySet set;
    std::ranges::transform(m_keys, std::back_inserter(set.keys), jwkOf);
    return set;
}

bool LogKeys::verifies(const QByteArray& message, const QString& base64UrlSignature) const {
    const QByteArray signature = fromBase64Url(base64UrlSignature);
    return base64Url(signature) == base64UrlSignature &&
           std::ranges::any_of(m_keys, [&](const QByteArray& key) { return ed25519::verify(key, message, signature); });
}

QString Checkpoint::signedWith(const QByteArray& privateKey) const {
    const QString text = origin + '\n' + QString::number(size) + '\n' + root.toBase64() + '\n';
    const QByteArray signature =
        noteKeyId(origin, ed25519::publicKeyOf(privateKey)) + ed25519::sign(privateKey, text.toUtf8());
    return text + '\n' + signatureMark + origin + ' ' + signature.toBase64() + '\n';
}

Result<Checkpoint> Checkpoint::open(const QString& note, const LogKeys& keys) {
    static const QRegularExpression shape(
        R"(\A(([^\n]{1,300})\n(0|[1-9][0-9]{0,17})\n([A-Za-z0-9+/]{43}=)\n)\n((?:— [^\n]{1,500}\n){1,16})\z)");
    const auto parts = shape.match(note);
    if (!parts.hasMatch()) {
        return Problem{Code::Malformed, "The checkpoint is not a signed note of origin, size and root."};
    }
    const Checkpoint checkpoint{parts.captured(2), parts.captured(3).toULongLong(),
                                QByteArray::fromBase64(parts.captured(4).toLatin1())};
    for (const QString& line : parts.captured(5).split('\n', Qt::SkipEmptyParts)) {
        const QByteArray signature = QByteArray::fromBase64(line.section(' ', 2).toLatin1());
        for (const QByteArray& key : keys.publicKeys()) {
            if (line == signatureMark + checkpoint.origin + ' ' + signature.toBase64() &&
                signature.startsWith(noteKeyId(checkpoint.origin, key)) &&
                ed25519::verify(key, parts.captured(1).toUtf8(), signature.mid(4))) {
                return checkpoint;
            }
        }
    }
    return Problem{Code::Untrusted, "The checkpoint was changed, or is not signed by one of the keys."};
}

} // namespace keyturn
