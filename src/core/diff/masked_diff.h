#pragma once

#include "core/text/pattern.h"

#include <QJsonValue>

namespace keyturn {

/// A diff that passed `checkDiff`, masked as free text is. Two different secrets still differ, so that a changed one
/// does not look unchanged.
QJsonValue maskedDiff(const QJsonValue& diff, const QList<Pattern>& policyPatterns);

/// The same for any JSON value.
QJsonValue maskedJson(const QJsonValue& value, const QList<Pattern>& policyPatterns);

} // namespace keyturn
