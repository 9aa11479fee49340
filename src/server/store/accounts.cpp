#include "server/store/accounts.h"

#include "core/crypto/digest.h"

namespace keyturn::server::store {

std::optional<Account> account(const Scope& scope, const QString& name) {
    const auto row = scope.db.first("SELECT account FROM accounts WHERE tenant = ? AND name = ?", {scope.tenant, name});
    return row ? std::optional(fromColumn<Account>(row->at(0))) : std::nullopt;
}

QList<Account> people(const Scope& scope) {
    QList<Account> accounts;
    for (const Row& row : scope.db.query(
             "SELECT account FROM accounts WHERE tenant = ? AND kind = 'person' ORDER BY name", {scope.tenant})) {
        accounts.append(fromColumn<Account>(row[0]));
    }
    return accounts;
}

void saveAccount(const Scope& scope, const Account& account) {
    scope.db.execute("INSERT INTO accounts (tenant, name, kind, account) VALUES (?, ?, ?, ?) "
                     "ON CONFLICT (tenant, name) DO UPDATE SET account = excluded.account",
                     {scope.tenant, account.name, nameOf(account.kind), toColumn(account)});
}

std::optional<Login> login(const Scope& scope, const QString& name) {
    const auto row = scope.db.first("SELECT password_hash, failures, paused_until FROM accounts "
                                    "WHERE tenant = ? AND name = ? AND password_hash IS NOT NULL",
                                    {scope.tenant, name});
    if (!row) {
        return std::nullopt;
    }
    return Login{row->at(0).toString(), {row->at(1).toInt(), Instant(Duration(row->at(2).toLongLong()))}};
}

void saveLogin(const Scope& scope, const QString& name, const Login& login) {
    scope.db.execute(
        "UPDATE accounts SET password_hash = ?, failures = ?, paused_until = ? WHERE tenant = ? AND name = ?",
        {login.passwordHash, login.lockout.failures, epochMs(login.lockout.pausedUntil), scope.tenant, name});
}

std::optional<Caller> caller(Database& database, const QString& token, Instant now) {
    const auto row = database.first(
        "SELECT a.tenant, a.account FROM tokens t JOIN accounts a ON a.tenant = t.tenant AND a.name = t.account "
        "WHERE t.sha256 = ? AND (t.expires_at IS NULL OR t.expires_at > ?)",
        {sha256Hex(token.toUtf8()), epochMs(now)});
    if (!row) {
        return std::nullopt;
    }
    return Caller{row->at(0).toString(), fromColumn<Account>(row->at(1))};
}

void addToken(const Scope& scope, const QString& token, const QString& name, std::optional<Instant> expiresAt) {
    scope.db.execute(
        "INSERT INTO tokens (sha256, tenant, account, expires_at) VALUES (?, ?, ?, ?)",
        {sha256Hex(token.toUtf8()), scope.tenant, name, expiresAt ? QVariant(epochMs(*expiresAt)) : QVariant()});
}

void removeToken(const Scope& scope, const QString& token) {
    scope.db.execute("DELETE FROM tokens WHERE tenant = ? AND sha256 = ?", {scope.tenant, sha256Hex(token.toUtf8())});
}

std::optional<DeviceKey> deviceKey(const Scope& scope, const QString& keyId) {
    const auto row =
        scope.db.first("SELECT account, jwk FROM device_keys WHERE tenant = ? AND id = ?", {scope.tenant, keyId});
    const auto key = row ? PublicKey::fromJwk(fromColumn<QJsonObject>(row->at(1))) : std::nullopt;
    return row && key ? std::optional(DeviceKey{row->at(0).toString(), *key}) : std::nullopt;
}

void addDeviceKey(const Scope& scope, const DeviceKey& key) {
    scope.db.execute("INSERT INTO device_keys (tenant, id, account, jwk) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                     {scope.tenant, key.key.id(), key.owner, toColumn(key.key.jwk())});
}

std::optional<Challenge> challenge(const Scope& scope, const QString& token) {
    const auto row =
        scope.db.first("SELECT reviewer, digest, expires_at FROM challenges WHERE tenant = ? AND sha256 = ?",
                       {scope.tenant, sha256Hex(token.toUtf8())});
    if (!row) {
        return std::nullopt;
    }
    return Challenge{row->at(0).toString(), row->at(1).toString(), Instant(Duration(row->at(2).toLongLong()))};
}

void addChallenge(const Scope& scope, const QString& token, const Challenge& challenge) {
    scope.db.execute(
        "INSERT INTO challenges (tenant, sha256, reviewer, digest, expires_at) VALUES (?, ?, ?, ?, ?)",
        {scope.tenant, sha256Hex(token.toUtf8()), challenge.reviewer, challenge.digest, epochMs(challenge.expiresAt)});
}

void removeExpiredSecrets(const Scope& scope, Instant now) {
    scope.db.execute("DELETE FROM challenges WHERE tenant = ? AND expires_at < ?", {scope.tenant, epochMs(now)});
    scope.db.execute("DELETE FROM tokens WHERE tenant = ? AND expires_at < ?", {scope.tenant, epochMs(now)});
}

} // namespace keyturn::server::store
