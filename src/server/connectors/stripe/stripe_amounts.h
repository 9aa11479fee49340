#pragma once

#include "core/money/decimal.h"

/// Stripe counts in minor units, with exponents of its own. Currencies are in capitals. Neither direction rounds, and
/// neither gives a value for a currency whose unit at Stripe is in doubt.
namespace keyturn::server::stripe {

std::optional<qint64> toMinorUnits(Decimal amount, const QString& currency);
/// With the currency's ISO 4217 places.
std::optional<Decimal> fromMinorUnits(qint64 units, const QString& currency);

} // namespace keyturn::server::stripe
