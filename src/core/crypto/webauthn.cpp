#include "core/crypto/webauthn.h"

#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QCborMap>
#include <QCborValue>
#include <QtEndian>

namespace keyturn::webauthn {

namespace {

// The places in authenticator data, by section 6.1 of WebAuthn.
constexpr qsizetype flagsAt = 32;
constexpr qsizetype counterAt = 33;
constexpr qsizetype headerBytes = 37;
constexpr qsizetype idLengthAt = 53;
constexpr qsizetype idAt = 55;
constexpr int userPresent = 0x01;
constexpr int userVerified = 0x04;
constexpr int hasCredential = 0x40;

Problem keyRefused(const QString& reason) {
    return {Code::KeyRefused, reason};
}

QJsonValue clientDataOf(const Response& response) {
    const auto json = parseJson(fromBase64Url(response.clientData));
    return json ? *json : QJsonValue();
}

Result<qint64> counterIfSound(const Response& response, Ceremony ceremony, const QByteArray& challenge,
                              const Site& site) {
    const QJsonValue client = clientDataOf(response);
    const QByteArray data = fromBase64Url(response.authenticatorData);
    if (data.size() < headerBytes || client["type"] != nameOf(ceremony) ||
        client["challenge"] != base64Url(challenge)) {
        return keyRefused("The key's answer was given for something else.");
    }
    if (client["origin"] != site.origin || data.first(flagsAt) != sha256(site.rpId.toUtf8())) {
        return keyRefused("The key's answer is for another address. Connect to this server as " + site.origin + '.');
    }
    if ((data[flagsAt] & userPresent) == 0 || (data[flagsAt] & userVerified) == 0) {
        return keyRefused("The key did not check a touch together with a PIN or a fingerprint.");
    }
    return qint64{qFromBigEndian<quint32>(data.sliced(counterAt).constData())};
}

/// Of a COSE key, by RFC 9053.
std::optional<PublicKey> es256KeyIn(const QByteArray& cbor) {
    QCborParserError parsed;
    const QCborMap cose = QCborValue::fromCbor(cbor, &parsed).toMap();
    // After an error, Qt's map may end in a key with no value, and a lookup would read past its end.
    if (parsed.error != QCborError::NoError) {
        return std::nullopt;
    }
    constexpr int algorithm = 3;
    constexpr int es256 = -7;
    const auto coordinate = [&cose](qint64 label) { return base64Url(cose.value(label).toByteArray()); };
    return cose.value(algorithm) != es256
               ? std::nullopt
               : PublicKey::fromJwk({{"kty", "EC"}, {"crv", "P-256"}, {"x", coordinate(-2)}, {"y", coordinate(-3)}});
}

} // namespace

Site Site::of(const QUrl& url) {
    constexpr int httpsPort = 443;
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    origin.setPort(url.port() == httpsPort ? -1 : url.port());
    return {url.host(QUrl::FullyEncoded), origin.toString(QUrl::FullyEncoded)};
}

QByteArray clientDataFor(Ceremony ceremony, const QByteArray& challenge, const Site& site) {
    return canonicalJson(
        QJsonObject{{"type", nameOf(ceremony)}, {"challenge", base64Url(challenge)}, {"origin", site.origin}});
}

Site claimedSite(const Response& response) {
    return Site::of(QUrl(clientDataOf(response)["origin"].toString()));
}

Result<Credential> readNewCredential(const Response& response, const QByteArray& challenge, const Site& site) {
    const auto counter = counterIfSound(response, Ceremony::Create, challenge, site);
    if (!counter) {
        return counter.error();
    }
    const QByteArray data = fromBase64Url(response.authenticatorData);
    const bool hasId = data.size() > idAt && (data[flagsAt] & hasCredential) != 0;
    const qsizetype idLength = hasId ? qFromBigEndian<quint16>(data.sliced(idLengthAt).constData()) : 0;
    const auto key = es256KeyIn(data.mid(idAt + idLength));
    if (idLength == 0 || !key) {
        return keyRefused("The key's answer holds no ES256 credential.");
    }
    return Credential{base64Url(data.mid(idAt, idLength)), *key, *counter};
}

Result<qint64> verifyAssertion(const Response& response, const PublicKey& key, const QByteArray& challenge,
                               const Site& site) {
    const QByteArray message = fromBase64Url(response.authenticatorData) + sha256(fromBase64Url(response.clientData));
    if (!key.verifies(message, fromBase64Url(response.signature))) {
        return keyRefused("This is not one of your security keys.");
    }
    return counterIfSound(response, Ceremony::Get, challenge, site);
}

} // namespace keyturn::webauthn
