#pragma once

#include "core/request/bodies.h"
#include "server/connectors/checking.h"
#include "server/http/outgoing.h"

namespace keyturn::server {

/// Tries a connector's /preview and /verify with this call. It never calls /execute.
QList<CheckFinding> checkConnector(const http::Peer& peer, const ToolCall& call, Duration timeout);

} // namespace keyturn::server
