#pragma once

#include "server/api/call.h"

namespace keyturn::server {

/// OpenAPI 3.1, put together from the routes themselves, their words in resources/api/operations.json, the schemas
/// that check their bodies, and the types that they answer with.
QJsonObject openApiDocument(const Routes& routes);

} // namespace keyturn::server
