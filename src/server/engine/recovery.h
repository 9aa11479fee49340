#pragma once

#include "server/engine/write.h"

namespace keyturn::server {

/// What was found and done, in lines for the operator.
using RecoveryReport = QStringList;

/// Removes the forged rows of accounts and credentials, and gives each damaged request an unknown outcome.
RecoveryReport repairRows(Write& write);

/// For a database that may lack what happened last. It freezes the tenant and ends all sign-ins. Each request that had
/// not started is looked up at its connector, and its approvals are asked for again. That ends an alarm, so the tenant
/// must have a policy.
void distrustThePast(Write& write);

/// Someone has handed in the server's own proof of an earlier log. It raises the alarm if this log does not continue
/// that.
void noteWitnessed(Write& write, const LastCommit& witnessed, const QString& witness);

/// A connector knows the key of a version that has not been sent, as far as the database says.
void noteSentBefore(Write& write, const Request& request);

} // namespace keyturn::server
