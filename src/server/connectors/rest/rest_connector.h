#pragma once

#include "server/connectors/connector.h"
#include "server/connectors/rest/service.h"

namespace keyturn::server {

/// Runs the tools that have `[tools.rest]`. Such a service has no dry run, so the diff is what policy expects.
class RestConnector final : public Connector {
public:
    RestConnector(rest::Access access, Duration timeout) : m_service(std::move(access)), m_timeout(timeout) {}

    ConnectorTraits traits() const override { return {.timeout = m_timeout, .runsRest = true}; }
    Preview preview(const ConnectorCall& call) override;
    command::Sent execute(const Execution& execution) override;
    command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;
    void fetchEvidence(FetchedSource& source) override;

private:
    rest::Service m_service;
    Duration m_timeout;
};

} // namespace keyturn::server
