#pragma once

#include "server/store/database.h"

namespace keyturn::server::store {

/// Files every stored request under today's subjects and search words, so that a duplicate of it is found. It is a part
/// of the migration from format 1.
void reindexRequests(Database& database);

} // namespace keyturn::server::store
