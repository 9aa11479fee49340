#pragma once

#include "core/proposal/preview.h"

/// What a refund would do, worked out from Stripe's records.
namespace keyturn::server::stripe {

bool isId(const QString& text);

/// A parameter that the connector does not send must not stand on the card as if it did.
std::optional<QString> paramsFault(const QJsonObject& params);

/// Why a disputed charge must not be refunded, given Stripe's list of its disputes. None if it may be.
std::optional<QString> disputeFault(const QJsonValue& disputes);

Preview previewOfRefund(const QJsonValue& charge, const QJsonObject& params, Instant now);

} // namespace keyturn::server::stripe
