#pragma once

#include "core/rules/facts.h"
#include "core/rules/sign_in.h"
#include "server/store/database.h"

/// Accounts, and what proves that someone is one. Tokens and challenges are kept only as their digests.
namespace keyturn::server::store {

struct Login {
    QString passwordHash;
    Lockout lockout;
};

struct Caller {
    QString tenant;
    Account account;
};

std::optional<Account> account(const Scope& scope, const QString& name);
QList<Account> people(const Scope& scope);
void saveAccount(const Scope& scope, const Account& account);

std::optional<Login> login(const Scope& scope, const QString& name);
void saveLogin(const Scope& scope, const QString& name, const Login& login);

/// Whose token this is, unless the token has expired.
std::optional<Caller> caller(Database& database, const QString& token, Instant now);
void addToken(const Scope& scope, const QString& token, const QString& name, std::optional<Instant> expiresAt);
void removeToken(const Scope& scope, const QString& token);

std::optional<DeviceKey> deviceKey(const Scope& scope, const QString& keyId);
void addDeviceKey(const Scope& scope, const DeviceKey& key);

std::optional<Challenge> challenge(const Scope& scope, const QString& token);
void addChallenge(const Scope& scope, const QString& token, const Challenge& challenge);
void removeExpiredSecrets(const Scope& scope, Instant now);

} // namespace keyturn::server::store
