#pragma once

#include "core/money/decimal.h"

#include <QMap>

namespace keyturn {

/// The decimal places of a current ISO 4217 currency, given in capitals. Metals and test codes have none.
std::optional<int> currencyPlaces(const QString& code);

/// An amount for each currency.
using Thresholds = QMap<QString, Decimal>;
using Totals = QMap<QString, Decimal>;

/// Adds an amount to its currency's total. A sum with too many digits stays at the largest amount.
void addTo(Totals& totals, const QString& currency, Decimal amount);

/// The thresholds are one allowance, of which each currency uses its share: half of the dollars and half of the euros
/// use it up. A currency that is not listed counts as above.
bool isAbove(const Totals& totals, const Thresholds& limits);

} // namespace keyturn
