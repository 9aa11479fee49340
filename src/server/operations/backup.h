#pragma once

#include "server/configuration/data_folder.h"

/// Each throws if it cannot, and then leaves nothing that passes for complete.
namespace keyturn::server {

/// One snapshot of the database, as SQLite, and the folder's files, in a new folder. A server may be running.
void backUp(const DataFolder& folder, const QString& targetPath);

/// Into an empty folder. Every tenant starts frozen, with each request that may have run since to be looked up.
void restore(const QString& backupPath, const QString& folderPath);

/// From the folder's SQLite file to the empty PostgreSQL database that its configuration names.
void moveToPostgres(const DataFolder& folder);

} // namespace keyturn::server
