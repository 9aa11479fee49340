#pragma once

#include "server/store/database.h"

namespace keyturn::server {

/// Copies one snapshot of a store into an empty one of the same format, all or none. One of the two is SQLite.
void copyStore(Database& from, Database& to);

/// One snapshot, into an empty file.
void copySqliteFile(Database& from, const QString& path);

} // namespace keyturn::server
