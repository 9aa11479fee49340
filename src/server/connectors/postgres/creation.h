#pragma once

#include "server/connectors/connector.h"

namespace keyturn::server {

/// The password may be empty.
std::shared_ptr<Connector> makePostgresConnector(const QString& url, const QString& password, Duration timeout);

} // namespace keyturn::server
