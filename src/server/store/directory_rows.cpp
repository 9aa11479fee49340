#include "server/store/directory_rows.h"

#include "core/crypto/digest.h"
#include "server/store/columns.h"

namespace keyturn::server::store {

const SignedTable AccountRow::table{
    QLatin1String("accounts"),
    {"name", "kind", "account", "password_hash", "failures", "paused_until", "totp_secret", "totp_step"}};

Row AccountRow::toRow() const {
    const Login given = login.value_or(Login());
    return {account.name,
            nameOf(account.kind),
            toColumn(account),
            login ? QVariant(given.passwordHash) : QVariant(),
            given.lockout.failures,
            epochMs(given.lockout.pausedUntil),
            login ? QVariant(given.encryptedTotpSecret) : QVariant(),
            given.totpStep};
}

std::optional<AccountRow> AccountRow::fromRow(const Row& row) {
    const auto account = fromColumn<Account>(row[2]);
    const Login login{
        row[3].toString(), {row[4].toInt(), instantIn(row[5])}, row[6].toByteArray(), row[7].toLongLong()};
    return account ? std::optional(AccountRow{*account, row[3].isNull() ? std::nullopt : std::optional(login)})
                   : std::nullopt;
}

const SignedTable TokenRow::table{QLatin1String("tokens"), {"sha256", "account", "key_id", "expires_at"}, 1, true};

Row TokenRow::toRow() const {
    return {sha256, account, orNull(keyId), orNull(expiresAt)};
}

std::optional<TokenRow> TokenRow::fromRow(const Row& row) {
    return TokenRow{row[0].toString(), row[1].toString(), optionalTextIn(row[2]), optionalInstantIn(row[3])};
}

const SignedTable InvitationRow::table{QLatin1String("invitations"),
                                       {"account", "sha256", "totp_secret", "expires_at"}};

Row InvitationRow::toRow() const {
    return {account, sha256, encryptedTotpSecret, epochMs(expiresAt)};
}

std::optional<InvitationRow> InvitationRow::fromRow(const Row& row) {
    return InvitationRow{row[0].toString(), row[1].toString(), row[2].toByteArray(), instantIn(row[3])};
}

const SignedTable DeviceRow::table{QLatin1String("device_keys"),
                                   {"id", "account", "jwk", "revoked", "first_seen", "last_seen"}};

Row DeviceRow::toRow() const {
    return {
        key(), device.owner, toColumn(device.key.jwk()), int{device.revoked}, epochMs(firstSeen), epochMs(lastSeen)};
}

std::optional<DeviceRow> DeviceRow::fromRow(const Row& row) {
    const auto key = PublicKey::fromJwk(fromColumn<QJsonObject>(row[2]).value_or(QJsonObject()));
    return key ? std::optional(
                     DeviceRow{{row[1].toString(), *key, row[3].toBool()}, instantIn(row[4]), instantIn(row[5])})
               : std::nullopt;
}

const SignedTable ChallengeRow::table{QLatin1String("challenges"), {"sha256", "reviewer", "digest", "expires_at"}};

// The column `digest` holds the rest as JSON. A challenge of format 1 has one digest there, and is good for nothing.
Row ChallengeRow::toRow() const {
    return {sha256, challenge.reviewer, QString::fromUtf8(toColumn(challenge)), epochMs(challenge.expiresAt)};
}

std::optional<ChallengeRow> ChallengeRow::fromRow(const Row& row) {
    Challenge challenge = fromColumn<Challenge>(row[2]).value_or(Challenge());
    challenge.reviewer = row[1].toString();
    challenge.expiresAt = instantIn(row[3]);
    return ChallengeRow{row[0].toString(), challenge};
}

const SignedTable SecurityKeyRow::table{QLatin1String("security_keys"), {"id", "body"}};

Row SecurityKeyRow::toRow() const {
    return {info.id, toColumn(*this)};
}

std::optional<SecurityKeyRow> SecurityKeyRow::fromRow(const Row& row) {
    return fromColumn<SecurityKeyRow>(row[1]);
}

const SignedTable ProviderSessionRow::table{QLatin1String("provider_sessions"),
                                            {"account", "refresh_token", "checked_at", "expires_at"}};

Row ProviderSessionRow::toRow() const {
    return {account, encryptedRefreshToken, epochMs(checkedAt), epochMs(expiresAt)};
}

std::optional<ProviderSessionRow> ProviderSessionRow::fromRow(const Row& row) {
    return ProviderSessionRow{row[0].toString(), row[1].toByteArray(), instantIn(row[2]), instantIn(row[3])};
}

const SignedTable DelegationRow::table{QLatin1String("delegations"), {"id", "body"}};

Row DelegationRow::toRow() const {
    return {delegation.id, toColumn(delegation)};
}

std::optional<DelegationRow> DelegationRow::fromRow(const Row& row) {
    const auto delegation = fromColumn<Delegation>(row[1]);
    return delegation ? std::optional(DelegationRow{*delegation}) : std::nullopt;
}

const SignedTable FreezeRow::table{QLatin1String("freezes"), {"scope", "name", "body"}, 2};

Row FreezeRow::toRow() const {
    return {nameOf(freeze.scope), freeze.name, toColumn(freeze)};
}

std::optional<FreezeRow> FreezeRow::fromRow(const Row& row) {
    const auto freeze = fromColumn<Freeze>(row[2]);
    return freeze ? std::optional(FreezeRow{*freeze}) : std::nullopt;
}

const SignedTable PolicyRow::table{QLatin1String("policies"), {"activated_entry", "retired_entry", "sha256", "source"}};

Row PolicyRow::toRow() const {
    return {activatedEntry, orNull(retiredEntry), sha256, source};
}

std::optional<PolicyRow> PolicyRow::fromRow(const Row& row) {
    if (row[1].isNull()) {
        return PolicyRow{row[0].toLongLong(), std::nullopt, row[2].toString(), row[3].toByteArray()};
    }
    return PolicyRow{row[0].toLongLong(), row[1].toLongLong(), row[2].toString(), {}};
}

std::optional<QByteArray> sourceOf(const Scope& scope, const PolicyRow& policy) {
    const QByteArray source = scope.db
                                  .first("SELECT source FROM policies WHERE tenant = ? AND activated_entry = ?",
                                         {scope.tenant, policy.activatedEntry})
                                  .value_or(Row(1))
                                  .at(0)
                                  .toByteArray();
    return sha256Hex(source) == policy.sha256 ? std::optional(source) : std::nullopt;
}

} // namespace keyturn::server::store
