#pragma once

#include "core/rules/commands.h"
#include "core/rules/facts.h"

namespace keyturn {

/// Verifies the signature with the key that the statement names, and reads the statement. That takes long, so it is
/// done before the lock.
command::Decide decisionBy(const QString& reviewer, const QString& statement, const Facts& facts);

/// Null unless the key that signed it is this reviewer's and is not revoked.
const command::SignedStatement* ownStatement(const command::Decide& decision, const Facts& facts);

/// Whether the present version has all the approvals that it needs, each signed for its digest.
bool signaturesHold(const Request& request, const Facts& facts);

} // namespace keyturn
