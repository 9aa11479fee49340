#pragma once

#include "core/policy/policy.h"
#include "core/request/account.h"
#include "server/store/writer.h"

/// Changes that bear on many requests at once. Each is an entry, and has every request that has not started settled.
namespace keyturn::server::controls {

/// `source` is the text that `policy` was parsed from. The policy in force again changes nothing.
void activatePolicy(Write& write, const Policy& policy, const QByteArray& source, const QString& actor);

void addAccount(Write& write, const Account& account, const QString& actor);
/// False if there is no such account.
bool revokeAccount(Write& write, const QString& name, const QString& actor);

void freeze(Write& write, Freeze freeze);
void thaw(Write& write, const Freeze& freeze);

} // namespace keyturn::server::controls
