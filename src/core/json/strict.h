#pragma once

#include "core/base/problem.h"

#include <QJsonValue>

namespace keyturn {

enum class Origin {
    /// Held to the published limits on nesting, lists and numbers.
    Outside,
    /// Held to the same limits, but a number that a double would round becomes its text. A service cannot be asked to
    /// send it as a string.
    Service,
    /// Written by Keyturn, which wraps admitted values in a few more levels.
    Keyturn,
};

/// Refuses what other parsers change in silence: a repeated key, broken Unicode, a number that a double would round.
Result<QJsonValue> parseJson(QByteArrayView text, Origin origin = Origin::Outside);

/// Null where the bytes are not JSON.
QJsonValue parseOwnJson(QByteArrayView text);

} // namespace keyturn
