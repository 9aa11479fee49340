#pragma once

#include "core/money/decimal.h"

#include <QMap>

namespace keyturn {

/// The decimal places of a current ISO 4217 currency, given in capitals. Metals and test codes have none.
std::optional<int> currencyPlaces(const QString& code);

/// An amount for each currency.
using Thresholds = QMap<QString, Decimal>;

} // namespace keyturn
