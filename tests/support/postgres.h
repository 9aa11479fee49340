#pragma once

#include <QString>

namespace keyturn::test {

/// The URL of a new, empty database. Empty unless the test runs under `with-postgres`.
QString freshPostgresDatabase();
/// Whether pg_ctl took these arguments.
bool controlPostgres(const QStringList& arguments);

} // namespace keyturn::test
