#pragma once

#include "server/configuration/data_folder.h"

namespace keyturn::server {

/// Serves until a signal comes. Throws if it cannot start.
int serve(const DataFolder& folder);

} // namespace keyturn::server
