#pragma once

#include "server/connectors/connector.h"
#include "server/http/outgoing.h"

namespace keyturn::server {

/// The connector protocol: four POSTs under one URL.
class HttpConnector final : public Connector {
public:
    HttpConnector(http::Peer peer, ConnectorTraits traits) : m_peer(std::move(peer)), m_traits(traits) {}

    ConnectorTraits traits() const override { return m_traits; }
    Preview preview(const ConnectorCall& call) override;
    command::Sent execute(const Execution& execution) override;
    command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;
    void fetchEvidence(FetchedSource& source) override;

private:
    http::Peer m_peer;
    ConnectorTraits m_traits;
};

} // namespace keyturn::server
