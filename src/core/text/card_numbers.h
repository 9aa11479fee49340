#pragma once

#include <QString>

namespace keyturn {

/// With each payment card's number as "[card ending 4242]". One in ten of all numbers has a card's check digit, so a
/// number must also have a card's first digits, length and grouping, and may not be part of an IBAN.
QString withoutCardNumbers(const QString& text);

} // namespace keyturn
