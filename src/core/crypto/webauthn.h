#pragma once

#include "core/base/problem.h"
#include "core/crypto/jws.h"

#include <QUrl>

namespace keyturn::webauthn {

/// Whom a key's credential is for. A desktop takes it from the address that it connects to, and never from an answer,
/// so that one server cannot obtain an assertion for another.
struct Site {
    QString rpId;
    QString origin;

    static Site of(const QUrl& url);
};

enum class Ceremony { Create, Get };
constexpr auto namesOf(Ceremony) {
    return std::array{"webauthn.create", "webauthn.get"};
}

/// A key's answer. Bytes are in Base64url.
struct Response {
    QString clientData;
    QString authenticatorData;
    /// Empty for a new credential. Keyturn asks for no attestation.
    QString signature;

    static void fields(auto& self, auto&& field) {
        field("client_data", self.clientData);
        field("authenticator_data", self.authenticatorData);
        field("signature", self.signature);
    }
};

struct Credential {
    QString id;
    PublicKey key;
    qint64 counter = 0;
};

QByteArray clientDataFor(Ceremony ceremony, const QByteArray& challenge, const Site& site);
/// The site that a response says it is for.
Site claimedSite(const Response& response);

/// Both demand a touch, and a PIN or a fingerprint.
Result<Credential> readNewCredential(const Response& response, const QByteArray& challenge, const Site& site);
/// Gives the key's counter.
Result<qint64> verifyAssertion(const Response& response, const PublicKey& key, const QByteArray& challenge,
                               const Site& site);

} // namespace keyturn::webauthn
