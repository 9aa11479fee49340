#pragma once

#include "core/base/problem.h"
#include "core/expression/value.h"

namespace keyturn::expression {

/// Each takes a token that the grammar has matched, and gives its value or the reason why it has none.
Result<Value, QString> readNumberLiteral(std::string_view token);
Result<Value, QString> readTextLiteral(std::string_view token);

/// As CEL's `duration` reads it: "90m", "1h30m", "-1.5s". Nothing below a millisecond is kept, so that gives no value.
std::optional<Duration> readDuration(const QString& text);

} // namespace keyturn::expression
