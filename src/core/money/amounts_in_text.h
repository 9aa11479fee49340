#pragma once

#include "core/money/decimal.h"

#include <QList>

namespace keyturn {

/// The sums of money in prose, in order: "$49", "1.480,00 €", "USD 1,480", "49 dollars", or a number with two places.
/// Another number with no currency beside it is none, and neither is a part of a date or an id.
QList<Decimal> amountsIn(QString text);

} // namespace keyturn
