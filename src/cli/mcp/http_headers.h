#pragma once

#include "cli/mcp/channel.h"

#include <QJsonObject>

namespace keyturn::mcp {

/// From 2026-07-28 on, a request over HTTP repeats its method, its subject, and the arguments that the tool's schema
/// marks with `x-mcp-header`.
Headers mirroredHeaders(const QString& method, const QJsonObject& params, const QJsonValue& inputSchema = {});

/// Whether HTTP allows this as a header's name.
bool isHeaderName(const QString& name);

} // namespace keyturn::mcp
