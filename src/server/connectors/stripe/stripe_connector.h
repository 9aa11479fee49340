#pragma once

#include "server/connectors/connector.h"
#include "server/http/outgoing.h"

namespace keyturn::server {

/// Refunds a Stripe charge. The parameters are `charge`, and optionally `amount`, `currency`, `reason`,
/// `reverse_transfer` and `refund_application_fee`.
class StripeConnector final : public Connector {
public:
    static inline const QUrl liveAddress{"https://api.stripe.com"};

    /// The peer's token is the secret key.
    StripeConnector(http::Peer peer, Duration timeout) : m_peer(std::move(peer)), m_timeout(timeout) {}

    ConnectorTraits traits() const override;
    Preview preview(const ConnectorCall& call) override;
    command::Sent execute(const Execution& execution) override;
    command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;

private:
    http::CallResult ask(http::Outgoing call, Duration longestRead = longestPreview) const;
    /// Null if Stripe does not give it soon. A preview does without what only its facts need.
    QJsonValue readForFacts(const QString& path) const;
    command::Read findRefund(const QString& charge, const QString& tag) const;

    http::Peer m_peer;
    Duration m_timeout;
};

} // namespace keyturn::server
