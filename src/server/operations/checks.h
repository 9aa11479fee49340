#pragma once

#include "server/connectors/connector.h"
#include "server/http/outgoing.h"

/// The commands that try something and change nothing. Each prints what it finds, and says whether all is well.
namespace keyturn::server {

bool tryConnector(const http::Peer& peer, const QString& proposalPath, Duration timeout);
bool tryStripe(const http::Peer& peer, const QString& proposalPath, Duration timeout);
/// Tries the proposal's tool as the policy describes it, and its evidence. `name` is the connector's, and may be empty.
bool tryWithPolicy(Connector& connector, QString name, const QString& policyPath, const QString& proposalPath);

} // namespace keyturn::server
