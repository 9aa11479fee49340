#pragma once

#include "server/engine/write.h"

namespace keyturn::server::credentials {

/// Accounts, and what proves that someone is one. These make no audit entries.

QString newToken();

std::optional<Login> loginOf(const TenantReader& reader, const QString& name);
std::optional<store::InvitationRow> invitationWith(const TenantReader& reader, const QString& code);
QList<Account> allAccounts(const TenantReader& reader);
QList<store::SecurityKeyRow> securityKeysOf(const TenantReader& reader, const QString& name);
/// What only this account's person is shown, and reads out to an administrator. It changes with the credentials.
QString confirmationCodeOf(const TenantReader& reader, const Account& person);
OwnSecurity securityOf(const TenantReader& reader, const Account& person);

/// Its login stays as it is.
void saveAccount(Write& write, const Account& account);
void saveLogin(Write& write, const Account& account, const Login& login);
/// Saves the account without its password, code, keys, invitation and devices. Its tokens end after the overlap.
void removeAll(Write& write, const Account& account, Duration overlap = {});
void endSignIns(Write& write, const QString& name);

void addToken(Write& write, const QString& token, const QString& name, const std::optional<QString>& keyId = {},
              std::optional<Instant> expiresAt = {});
void removeToken(Write& write, const QString& token);
void removeInvitation(Write& write, const QString& name);
/// Or notes that it was seen again.
void addDevice(Write& write, const DeviceKey& device);
/// With the sign-ins that were made with it.
void revokeDevice(Write& write, const QString& keyId);
void addChallenge(Write& write, const QString& token, const Challenge& challenge);
/// Uses up a challenge for a change of this person's credentials.
std::optional<Problem> spendChallenge(Write& write, const QString& token, const QString& name);
void removeExpired(Write& write);
/// Format 1 stored the secrets of authenticators as they are.
void encryptPlainSecrets(Write& write);

} // namespace keyturn::server::credentials
