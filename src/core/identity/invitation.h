#pragma once

#include "core/audit/checkpoint.h"
#include "core/base/time.h"

namespace keyturn {

constexpr Duration invitationLifetime = 7 * 24h;
constexpr qsizetype shortestPassword = 12;

/// All that a desktop needs to trust a server it has never met, and the secret that lets one person enrol.
struct Invitation {
    QString url;
    /// The whole certificate and not its fingerprint, so that not even a first connection goes unverified. Empty
    /// where a public CA vouches for the server.
    QString authorityPem;
    /// The public checkpoint key, in Base64url.
    QString logKey;
    QString code;

    QString toText() const;
    /// As it comes out of a mail or a chat: wrapped, quoted, or among other words.
    static std::optional<Invitation> fromText(const QString& pasted);

    static void fields(auto& self, auto&& field) {
        field("url", self.url);
        field("ca", self.authorityPem);
        field("log_key", self.logKey);
        field("code", self.code);
    }
};

/// Whether this checkpoint is by that key, or by one that followed it.
bool isByPinnedKey(const QString& checkpoint, const KeySet& offered, const QString& logKey);
KeySet pinnedKeys(const QString& logKey);

struct InvitationBody {
    QString code;

    static void fields(auto& self, auto&& field) { field("code", self.code); }
};

struct InvitationAnswer {
    QString username;
    /// In hex.
    QString totpSecret;

    static void fields(auto& self, auto&& field) {
        field("username", self.username);
        field("totp_secret", self.totpSecret);
    }
};

/// What anyone may learn of the log: that the server holds its key.
struct KeyProof {
    QString checkpoint;
    KeySet keys;

    static void fields(auto& self, auto&& field) {
        field("checkpoint", self.checkpoint);
        KeySet::fields(self.keys, field);
    }
};

struct EnrolmentBody {
    QString code;
    QString password;
    QString totp;
    QJsonObject deviceKey;

    static void fields(auto& self, auto&& field) {
        field("code", self.code);
        field("password", self.password);
        field("totp", self.totp);
        field("device_key", self.deviceKey);
    }
};

} // namespace keyturn
