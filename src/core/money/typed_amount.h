#pragma once

#include "core/base/problem.h"
#include "core/money/decimal.h"

#include <QLocale>

namespace keyturn {

enum class AmountFault {
    NotANumber,
    /// "1.480" may be 1480 or 1.48.
    Ambiguous,
    OtherCurrency,
};

/// Reads an amount as people type and paste it: "1.480,00", "$1,480.00", "1 480". The result never depends on the
/// locale. `currency` is empty for a number that is not money.
Result<Decimal, AmountFault> readTypedAmount(const QString& typed, const QString& currency);

/// With the locale's separators, and exactly the places that the value has.
QString formatDecimal(Decimal value, const QLocale& locale);

} // namespace keyturn
