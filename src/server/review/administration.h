#pragma once

#include "core/administration/changes.h"
#include "server/deployment.h"
#include "server/review/controls.h"
#include "server/review/review.h"

namespace keyturn::server {

/// Plans a change under the lock, and makes it. Gives the reason if it cannot be made.
std::optional<Problem> makeChange(Write& write, Review& review, const ToolCall& call, const controls::Author& author);

/// The invitation of a person, or the token of a program, whose account has no credentials. It is given once, so that
/// no one administrator can take over an account whose invitation is on its way.
Result<QString> issueCredential(Write& write, const QString& name, const QString& actor, const Deployment& deployment,
                                const ServerKeys& keys);

/// Runs Keyturn's own tools, as any connector runs others'.
class OwnConnector final : public Connector {
public:
    OwnConnector(Writer& writer, Review& review, QString tenant)
        : m_writer(writer), m_review(review), m_tenant(std::move(tenant)) {}

    ConnectorTraits traits() const override { return {.keyLifetime = 24h}; }
    Preview preview(const ToolCall& call) override;
    command::Sent execute(const Execution& execution) override;
    command::Read verify(const ToolCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;

private:
    Writer& m_writer;
    Review& m_review;
    QString m_tenant;
};

} // namespace keyturn::server
