#pragma once

#include "core/administration/overview.h"
#include "core/rules/facts.h"
#include "core/rules/sign_in.h"
#include "server/store/database.h"

/// Accounts, and what proves that someone is one. Tokens and challenges are kept only as their digests.
namespace keyturn::server::store {

struct Invitee {
    QString name;
    QByteArray encryptedTotpSecret;
};

struct Caller {
    QString tenant;
    Account account;
};

std::optional<Account> account(const Scope& scope, const QString& name);
QList<Account> people(const Scope& scope);
QList<Account> allAccounts(const Scope& scope);
void saveAccount(const Scope& scope, const Account& account);

std::optional<Login> login(const Scope& scope, const QString& name);
void saveLogin(const Scope& scope, const QString& name, const Login& login);

/// Format 1 stored the secrets of authenticators as they are. Says whether there were any.
bool encryptPlainTotpSecrets(const Scope& scope,
                             const std::function<QByteArray(const QByteArray& secret, const QString& name)>& encrypt);
/// Its password, code, invitation, tokens and devices.
void removeCredentials(const Scope& scope, const QString& name);

/// In place of the account's earlier one.
void saveInvitation(const Scope& scope, const QString& code, const Invitee& invitee, Instant expiresAt);
std::optional<Invitee> invitee(const Scope& scope, const QString& code, Instant now);
void removeInvitation(const Scope& scope, const QString& name);

/// Whose token this is, unless the token has expired.
std::optional<Caller> caller(Database& database, const QString& token, Instant now);
void addToken(const Scope& scope, const QString& token, const QString& name, std::optional<Instant> expiresAt,
              const std::optional<QString>& keyId);
void removeToken(const Scope& scope, const QString& token);

std::optional<DeviceKey> deviceKey(const Scope& scope, const QString& keyId);
/// Or notes that it was seen again.
void addDeviceKey(const Scope& scope, const DeviceKey& key, Instant now);
QList<Device> devices(const Scope& scope);
/// With the sign-ins that were made with it.
void revokeDeviceKey(const Scope& scope, const QString& keyId);

std::optional<Challenge> challenge(const Scope& scope, const QString& token);
void addChallenge(const Scope& scope, const QString& token, const Challenge& challenge);
void removeExpiredSecrets(const Scope& scope, Instant now);

} // namespace keyturn::server::store
