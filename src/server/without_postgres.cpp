// In place of all that needs libpq, in a build with KEYTURN_POSTGRESQL off.
#include "server/base/postgres_url.h"
#include "server/base/private_file.h"
#include "server/connectors/postgres/creation.h"
#include "server/store/driver.h"

namespace keyturn::server {
namespace {

const QString noPostgres = "This build of keyturn-server cannot use PostgreSQL. Use the server for Linux.";

} // namespace

std::optional<QString> postgresUrlFault(const QString&, const QString&) {
    return noPostgres;
}

std::unique_ptr<Driver> openPostgres(const QString&) {
    throw Failure(noPostgres);
}

std::shared_ptr<Connector> makePostgresConnector(const QString&, const QString&, Duration) {
    throw Failure(noPostgres);
}

} // namespace keyturn::server
