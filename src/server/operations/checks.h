#pragma once

#include "server/http/outgoing.h"

/// The commands that try something and change nothing. Each prints what it finds, and says whether all is well.
namespace keyturn::server {

bool tryConnector(const http::Peer& peer, const QString& proposalPath, Duration timeout);

} // namespace keyturn::server
