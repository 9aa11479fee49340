#pragma once

#include "core/rules/facts.h"
#include "core/rules/sign_in.h"
#include "server/store/signed_table.h"

namespace keyturn::server::store {

struct AccountRow {
    Account account;
    std::optional<Login> login;

    static const SignedTable table;
    QString key() const { return account.name; }
    Row toRow() const;
    static std::optional<AccountRow> fromRow(const Row& row);
};

/// Tokens, invitations and challenges are kept only as their digests.
struct TokenRow {
    QString sha256;
    QString account;
    /// The device of a person's sign-in.
    std::optional<QString> keyId;
    std::optional<Instant> expiresAt;

    static const SignedTable table;
    QString key() const { return sha256; }
    Row toRow() const;
    static std::optional<TokenRow> fromRow(const Row& row);
};

struct InvitationRow {
    QString account;
    QString sha256;
    QByteArray encryptedTotpSecret;
    Instant expiresAt;

    static const SignedTable table;
    QString key() const { return account; }
    Row toRow() const;
    static std::optional<InvitationRow> fromRow(const Row& row);
};

struct DeviceRow {
    DeviceKey device;
    Instant firstSeen;
    Instant lastSeen;

    static const SignedTable table;
    QString key() const { return device.key.id(); }
    Row toRow() const;
    static std::optional<DeviceRow> fromRow(const Row& row);
};

struct SecurityKeyRow {
    SecurityKey info;
    QString credentialId;
    QJsonObject publicKey;
    qint64 counter = 0;
    /// When the nonce of its last assertion was made. Only a later one is taken, which also stops a replay from a key
    /// that does not count.
    Instant lastNonceAt = {};

    static const SignedTable table;
    QString key() const { return info.id; }
    Row toRow() const;
    static std::optional<SecurityKeyRow> fromRow(const Row& row);

    static void fields(auto& self, auto&& field) {
        SecurityKey::fields(self.info, field);
        field("credential_id", self.credentialId);
        field("public_key", self.publicKey);
        field("counter", self.counter);
        field("last_nonce_at", self.lastNonceAt);
    }
};

/// With it, the identity provider is asked again while a sign-in lasts.
struct ProviderSessionRow {
    QString account;
    QByteArray encryptedRefreshToken;
    Instant checkedAt;
    Instant expiresAt;

    static const SignedTable table;
    QString key() const { return account; }
    Row toRow() const;
    static std::optional<ProviderSessionRow> fromRow(const Row& row);
};

struct ChallengeRow {
    QString sha256;
    Challenge challenge;

    static const SignedTable table;
    QString key() const { return sha256; }
    Row toRow() const;
    static std::optional<ChallengeRow> fromRow(const Row& row);
};

struct DelegationRow {
    Delegation delegation;

    static const SignedTable table;
    QString key() const { return delegation.id; }
    Row toRow() const;
    static std::optional<DelegationRow> fromRow(const Row& row);
};

struct FreezeRow {
    Freeze freeze;

    static const SignedTable table;
    QString key() const { return nameOf(freeze.scope) + ' ' + freeze.name; }
    Row toRow() const;
    static std::optional<FreezeRow> fromRow(const Row& row);
};

struct PolicyRow {
    qint64 activatedEntry = 0;
    std::optional<qint64> retiredEntry;
    QString sha256;
    /// It is not kept in memory once the policy is retired.
    QByteArray source;

    static const SignedTable table;
    QString key() const { return QString::number(activatedEntry).rightJustified(19, '0'); }
    Row toRow() const;
    static std::optional<PolicyRow> fromRow(const Row& row);
};

/// None if the stored text no longer has the row's digest.
std::optional<QByteArray> sourceOf(const Scope& scope, const PolicyRow& policy);

} // namespace keyturn::server::store
