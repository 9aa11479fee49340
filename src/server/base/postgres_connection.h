#pragma once

#include "core/base/time.h"

#include <libpq-fe.h>
#include <memory>

namespace keyturn::server {

using PostgresConnection = std::unique_ptr<PGconn, decltype(&PQfinish)>;
using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// To the first of the URL's hosts that takes writes. Beyond loopback it must prove its name, unless the URL says
/// otherwise. `PQstatus` says whether that worked.
PostgresConnection connectToPostgres(const QString& url, const QString& password = {}, Duration timeout = 10s);

} // namespace keyturn::server
