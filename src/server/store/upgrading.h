#pragma once

#include "server/store/database.h"

namespace keyturn::server::store {

/// Fills in the columns that the requests of an older format lack.
void upgradeRequests(const Scope& scope, qsizetype fromFormat);
/// Vouches for all of a tenant's rows as they are. It is for the upgrade from a format without MACs.
void signAllRows(const Scope& scope);

/// For a format whose search rows have fewer columns.
void saveAllSummaries(const Scope& scope);

} // namespace keyturn::server::store
