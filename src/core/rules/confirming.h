#pragma once

#include "core/base/problem.h"
#include "core/request/account.h"

namespace keyturn {

/// An administrator who is not confirmed may be a colleague's second account, and so takes no part in a change.
std::optional<Problem> unconfirmedRefusal(const Account& administrator);

/// The account once this administrator has seen its code. With no administrator, the command line has.
Result<Account> withConfirmation(Account person, const std::optional<Account>& administrator, Instant now);

/// With its last key gone, a password or a provider can add the next one. So the account must be confirmed again.
Account withKeyRevoked(Account person, bool wasLast, Instant now);

} // namespace keyturn
