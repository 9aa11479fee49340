#pragma once

#include "server/connectors/connector.h"
#include "server/connectors/postgres/session.h"

namespace keyturn::server {

/// Runs a tool's `[tools.sql]` in a company's own database.
class PostgresConnector final : public Connector {
public:
    PostgresConnector(postgres::Address address, Duration timeout)
        : m_address(std::move(address)), m_timeout(timeout) {}

    ConnectorTraits traits() const override { return {.keyLifetime = 24h, .timeout = m_timeout, .runsSql = true}; }
    Preview preview(const ConnectorCall& call) override;
    command::Sent execute(const Execution& execution) override;
    command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;
    void fetchEvidence(FetchedSource& source) override;

private:
    postgres::Address m_address;
    Duration m_timeout;
};

} // namespace keyturn::server
