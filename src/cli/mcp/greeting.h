#pragma once

#include "cli/mcp/exchange.h"

namespace keyturn::mcp {

/// The answer to `initialize` or `server/discover`: as much of the upstream's own as the gateway carries through.
RpcResponse greetingFor(const Exchange& exchange, const QJsonObject& upstreamGreeting);

/// The error for a request that names a revision which the gateway does not speak, or lacks what its revision demands.
std::optional<RpcResponse> revisionFault(const Exchange& exchange);

} // namespace keyturn::mcp
