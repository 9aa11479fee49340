#pragma once

#include "server/engine/engine.h"

namespace keyturn::server {

/// Runs Keyturn's own tools, as any connector runs others'.
class OwnConnector final : public Connector {
public:
    OwnConnector(Engine& engine, QString tenant) : m_engine(engine), m_tenant(std::move(tenant)) {}

    ConnectorTraits traits() const override { return {.keyLifetime = 24h}; }
    Preview preview(const ConnectorCall& call) override;
    command::Sent execute(const Execution& execution) override;
    command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;

private:
    Engine& m_engine;
    QString m_tenant;
};

} // namespace keyturn::server
