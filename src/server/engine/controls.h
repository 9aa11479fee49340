#pragma once

#include "core/policy/policy.h"
#include "core/request/account.h"
#include "server/engine/write.h"

/// Changes that bear on many requests at once. Each is an entry, and has the requests that it affects checked again.
namespace keyturn::server::controls {

/// Who makes a change, and by which request if it took one.
struct Author {
    Author(QString name, std::optional<QString> request = std::nullopt)
        : actor(std::move(name)), requestId(std::move(request)) {}

    QString actor;
    std::optional<QString> requestId;
};

/// `source` is the text that `policy` was parsed from. The policy in force again changes nothing.
void activatePolicy(Write& write, const Policy& policy, const QByteArray& source, const Author& author);

/// Puts the present signing keys on record, unless they are already.
void noteKeys(Write& write);

void saveAccount(Write& write, const Account& account, const Author& author);
void resetCredentials(Write& write, Account account, const Author& author, Duration overlap = {});
/// `code` is as it was typed. With no administrator, the command line confirms.
std::optional<Problem> confirm(Write& write, const QString& name, const QString& code,
                               const std::optional<Account>& administrator);
/// False if there is no such account.
bool revokeAccount(Write& write, const QString& name, const QString& actor);

/// Or a security key.
bool revokeDevice(Write& write, const QString& keyId, const QString& actor);
void removeSecurityKey(Write& write, const QString& owner, const QString& keyId, const QString& actor);

void delegate(Write& write, const Delegation& delegation);
/// Ends the delegations that `isEnded` takes. Approvals that were given under them, and have not run, become void.
void endDelegations(Write& write, const QString& actor, const std::function<bool(const Delegation&)>& isEnded);

void freeze(Write& write, Freeze freeze);
/// Refused while it is not known what ran after a restored backup was made.
std::optional<Problem> thaw(Write& write, const Freeze& freeze);

} // namespace keyturn::server::controls
