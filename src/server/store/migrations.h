#pragma once

#include "server/store/database.h"

namespace keyturn::server {

/// Brings the database to the present format, all at once or not at all. The rows of a format that had no MACs are
/// signed as they are, so that is refused where `hasBeenSigned` says that this database has had them before.
/// `beforeSigning` is called under the lock if the database is new or has such a format.
void migrate(Database& database, const StateKey& key, bool hasBeenSigned = false,
             const std::function<void()>& beforeSigning = {});

} // namespace keyturn::server
