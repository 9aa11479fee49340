#pragma once

#include "core/request/bodies.h"
#include "server/http/outgoing.h"

namespace keyturn::server {

struct CheckFinding {
    QString subject;
    /// None if it is as it should be.
    std::optional<QString> fault;
};

/// Tries a connector's /preview and /verify with this call. It never calls /execute.
QList<CheckFinding> checkConnector(const http::Peer& peer, const ToolCall& call, Duration timeout);

} // namespace keyturn::server
