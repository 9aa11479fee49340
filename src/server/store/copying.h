#pragma once

#include "server/store/database.h"

namespace keyturn::server {

/// Copies one snapshot of a store into an empty one of the same format, all or none. One of the two is SQLite.
void copyStore(Database& from, Database& to);

} // namespace keyturn::server
