#pragma once

#include "core/request/account.h"

namespace keyturn {

/// Why an account cannot have this name or address beside these people.
std::optional<QString> namingFault(const Account& account, const QList<Account>& people);

} // namespace keyturn
