#include "server/store/accounts.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"
#include "server/store/columns.h"

namespace keyturn::server::store {

std::optional<Account> account(const Scope& scope, const QString& name) {
    const auto rows = scope.db.querySteady("accounts", "SELECT account FROM accounts WHERE tenant = ? AND name = ?",
                                           {scope.tenant, name});
    return rows.isEmpty() ? std::nullopt : std::optional(fromBusyColumn<Account>(rows[0][0]));
}

QList<Account> people(const Scope& scope) {
    QList<Account> accounts;
    for (const Row& row : scope.db.querySteady(
             "accounts", "SELECT account FROM accounts WHERE tenant = ? AND kind = 'person' ORDER BY name",
             {scope.tenant})) {
        accounts.append(fromBusyColumn<Account>(row[0]));
    }
    return accounts;
}

QList<Account> allAccounts(const Scope& scope) {
    QList<Account> accounts;
    scope.db.forEach("SELECT account FROM accounts WHERE tenant = ? ORDER BY name", {scope.tenant},
                     [&accounts](const Row& row) { accounts << fromColumn<Account>(row[0]); });
    return accounts;
}

void saveAccount(const Scope& scope, const Account& account) {
    scope.db.execute("INSERT INTO accounts (tenant, name, kind, account) VALUES (?, ?, ?, ?) "
                     "ON CONFLICT (tenant, name) DO UPDATE SET account = excluded.account",
                     {scope.tenant, account.name, nameOf(account.kind), toColumn(account)});
}

std::optional<Login> login(const Scope& scope, const QString& name) {
    const auto row =
        scope.db.first("SELECT password_hash, failures, paused_until, totp_secret, totp_step FROM accounts "
                       "WHERE tenant = ? AND name = ? AND password_hash IS NOT NULL",
                       {scope.tenant, name});
    if (!row) {
        return std::nullopt;
    }
    return Login{row->at(0).toString(),
                 {row->at(1).toInt(), instantIn(row->at(2))},
                 row->at(3).toByteArray(),
                 row->at(4).toLongLong()};
}

void saveLogin(const Scope& scope, const QString& name, const Login& login) {
    scope.db.execute(
        "UPDATE accounts SET password_hash = ?, failures = ?, paused_until = ?, totp_secret = ?, totp_step = ? "
        "WHERE tenant = ? AND name = ?",
        {login.passwordHash, login.lockout.failures, epochMs(login.lockout.pausedUntil), login.encryptedTotpSecret,
         login.totpStep, scope.tenant, name});
}

bool encryptPlainTotpSecrets(const Scope& scope,
                             const std::function<QByteArray(const QByteArray& secret, const QString& name)>& encrypt) {
    bool hasFoundAny = false;
    for (const auto& [table, name] : {std::pair<QString, QString>{"accounts", "name"}, {"invitations", "account"}}) {
        for (const Row& row :
             scope.db.query(QString("SELECT totp_secret, %2 FROM %1 WHERE tenant = ? AND length(totp_secret) = ?")
                                .arg(table, name),
                            {scope.tenant, totp::secretBytes})) {
            scope.db.execute(QString("UPDATE %1 SET totp_secret = ? WHERE tenant = ? AND %2 = ?").arg(table, name),
                             {encrypt(row[0].toByteArray(), row[1].toString()), scope.tenant, row[1]});
            hasFoundAny = true;
        }
    }
    return hasFoundAny;
}

void removeCredentials(const Scope& scope, const QString& name) {
    const QVariantList key{scope.tenant, name};
    scope.db.execute("UPDATE accounts SET password_hash = NULL, totp_secret = NULL WHERE tenant = ? AND name = ?", key);
    scope.db.execute("UPDATE device_keys SET revoked = 1 WHERE tenant = ? AND account = ?", key);
    scope.db.execute("DELETE FROM tokens WHERE tenant = ? AND account = ?", key);
    removeInvitation(scope, name);
}

void saveInvitation(const Scope& scope, const QString& code, const Invitee& invitee, Instant expiresAt) {
    removeInvitation(scope, invitee.name);
    scope.db.execute(
        "INSERT INTO invitations (tenant, account, sha256, totp_secret, expires_at) VALUES (?, ?, ?, ?, ?)",
        {scope.tenant, invitee.name, sha256Hex(code.toUtf8()), invitee.encryptedTotpSecret, epochMs(expiresAt)});
}

std::optional<Invitee> invitee(const Scope& scope, const QString& code, Instant now) {
    const auto row = scope.db.first(
        "SELECT account, totp_secret FROM invitations WHERE tenant = ? AND sha256 = ? AND expires_at > ?",
        {scope.tenant, sha256Hex(code.toUtf8()), epochMs(now)});
    return row ? std::optional(Invitee{row->at(0).toString(), row->at(1).toByteArray()}) : std::nullopt;
}

void removeInvitation(const Scope& scope, const QString& name) {
    scope.db.execute("DELETE FROM invitations WHERE tenant = ? AND account = ?", {scope.tenant, name});
}

std::optional<Caller> caller(Database& database, const QString& token, Instant now) {
    const auto row = database.first(
        "SELECT a.tenant, a.account FROM tokens t JOIN accounts a ON a.tenant = t.tenant AND a.name = t.account "
        "WHERE t.sha256 = ? AND (t.expires_at IS NULL OR t.expires_at > ?)",
        {sha256Hex(token.toUtf8()), epochMs(now)});
    if (!row) {
        return std::nullopt;
    }
    return Caller{row->at(0).toString(), fromBusyColumn<Account>(row->at(1))};
}

void addToken(const Scope& scope, const QString& token, const QString& name, std::optional<Instant> expiresAt,
              const std::optional<QString>& keyId) {
    scope.db.execute("INSERT INTO tokens (sha256, tenant, account, key_id, expires_at) VALUES (?, ?, ?, ?, ?)",
                     {sha256Hex(token.toUtf8()), scope.tenant, name, orNull(keyId),
                      expiresAt ? QVariant(epochMs(*expiresAt)) : QVariant()});
}

void removeToken(const Scope& scope, const QString& token) {
    scope.db.execute("DELETE FROM tokens WHERE tenant = ? AND sha256 = ?", {scope.tenant, sha256Hex(token.toUtf8())});
}

std::optional<DeviceKey> deviceKey(const Scope& scope, const QString& keyId) {
    const auto rows =
        scope.db.querySteady("device_keys", "SELECT account, jwk, revoked FROM device_keys WHERE tenant = ? AND id = ?",
                             {scope.tenant, keyId});
    if (rows.isEmpty()) {
        return std::nullopt;
    }
    const Row& row = rows[0];
    const auto key = Memo<std::optional<PublicKey>>::shared().recall(
        row[1].toByteArray(), [&row] { return PublicKey::fromJwk(fromColumn<QJsonObject>(row[1])); });
    return key ? std::optional(DeviceKey{row[0].toString(), *key, row[2].toBool()}) : std::nullopt;
}

void addDeviceKey(const Scope& scope, const DeviceKey& key, Instant now) {
    scope.db.execute(
        "INSERT INTO device_keys (tenant, id, account, jwk, first_seen, last_seen) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (tenant, id) DO UPDATE SET last_seen = excluded.last_seen",
        {scope.tenant, key.key.id(), key.owner, toColumn(key.key.jwk()), epochMs(now), epochMs(now)});
}

QList<Device> devices(const Scope& scope) {
    QList<Device> found;
    for (const Row& row : scope.db.query("SELECT id, account, jwk, first_seen, last_seen, revoked FROM device_keys "
                                         "WHERE tenant = ? ORDER BY account, last_seen DESC",
                                         {scope.tenant})) {
        found.push_back({row[0].toString(), row[1].toString(), fromColumn<QJsonObject>(row[2]), instantIn(row[3]),
                         instantIn(row[4]), row[5].toBool()});
    }
    return found;
}

void revokeDeviceKey(const Scope& scope, const QString& keyId) {
    scope.db.execute("UPDATE device_keys SET revoked = 1 WHERE tenant = ? AND id = ?", {scope.tenant, keyId});
    scope.db.execute("DELETE FROM tokens WHERE tenant = ? AND key_id = ?", {scope.tenant, keyId});
}

std::optional<Challenge> challenge(const Scope& scope, const QString& token) {
    const auto row =
        scope.db.first("SELECT reviewer, digest, expires_at FROM challenges WHERE tenant = ? AND sha256 = ?",
                       {scope.tenant, sha256Hex(token.toUtf8())});
    if (!row) {
        return std::nullopt;
    }
    return Challenge{row->at(0).toString(), row->at(1).toString(), instantIn(row->at(2))};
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
