#pragma once

#include "server/store/database.h"

namespace keyturn::server {

/// Applies the scripts of resources/migrations that the database lacks, all or none. Refuses a newer database.
void migrate(Database& database);

} // namespace keyturn::server
