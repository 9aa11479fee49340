#pragma once

#include "core/base/time.h"
#include "core/crypto/digest.h"
#include "core/crypto/webauthn.h"
#include "core/json/canonical.h"
#include "core/json/wire.h"

namespace keyturn {

/// What fresh credentials are given for. `Administer` also covers naming a stand-in.
enum class Purpose { SignIn, Unlock, Approve, Administer, ChangeCredentials };
constexpr auto namesOf(Purpose) {
    return std::array{"sign_in", "unlock", "approve", "administer", "change_credentials"};
}

/// What a security key is asked to sign. The nonce is the server's, and is good once and for one account.
struct KeyChallenge {
    QString nonce;
    Purpose purpose = Purpose::Approve;
    QStringList digests;

    QByteArray bytes() const { return sha256(canonicalJson(wire::encode(*this))); }

    static void fields(auto& self, auto&& field) {
        field("nonce", self.nonce);

        field("purpose", self.purpose);
        field("digests", self.digests);
    }
};

struct KeyAssertion {
    QString credentialId;
    QString nonce;
    webauthn::Response response;

    static void fields(auto& self, auto&& field) {
        field("credential_id", self.credentialId);
        field("nonce", self.nonce);
        webauthn::Response::fields(self.response, field);
    }
};

/// An assertion that the server took for an approval, with all that it takes to check it again.
struct KeyEvidence {
    KeyAssertion assertion;
    QStringList digests;
    QJsonObject publicKey;
    /// The thumbprint of that key.
    QString keyId;

    static void fields(auto& self, auto&& field) {
        KeyAssertion::fields(self.assertion, field);
        field("digests", self.digests);
        field("public_key", self.publicKey);
        field("key_id", self.keyId);
    }
};

struct SecurityKey {
    /// The thumbprint of its public key.
    QString id;
    QString owner;
    /// What its owner calls it.
    QString name;
    Instant addedAt;
    std::optional<Instant> lastUsedAt;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("owner", self.owner);
        field("name", self.name);
        field("added_at", self.addedAt);
        field("last_used_at", self.lastUsedAt);
    }
};

/// What a person is told of their own account.
struct OwnSecurity {
    QList<SecurityKey> keys;
    bool hasAuthenticator = false;
    /// When each of their latest devices first signed in, by its key's id.
    QMap<QString, Instant> devices;
    /// While an administrator could confirm them. No one else gets it.
    std::optional<QString> confirmationCode;

    static void fields(auto& self, auto&& field) {
        field("keys", self.keys);
        field("authenticator", self.hasAuthenticator);
        field("devices", self.devices);
        field("confirmation_code", self.confirmationCode);
    }
};

struct KeyStartBody {
    QString username;

    static void fields(auto& self, auto&& field) { field("username", self.username); }
};

struct KeyStartAnswer {
    QString nonce;
    QStringList credentialIds;

    static void fields(auto& self, auto&& field) {
        field("nonce", self.nonce);
        field("credential_ids", self.credentialIds);
    }
};

/// These three take the challenge of `POST /v1/account/challenges`.
struct NewKeyBody {
    QString challenge;
    QString name;
    webauthn::Response response;

    static void fields(auto& self, auto&& field) {
        field("challenge", self.challenge);
        field("name", self.name);
        webauthn::Response::fields(self.response, field);
    }
};

struct KeyRemovalBody {
    QString challenge;

    static void fields(auto& self, auto&& field) { field("challenge", self.challenge); }
};

struct NewAuthenticatorBody {
    QString challenge;
    /// In hex.
    QString secret;
    QString totp;

    static void fields(auto& self, auto&& field) {
        field("challenge", self.challenge);
        field("secret", self.secret);
        field("totp", self.totp);
    }
};

} // namespace keyturn
