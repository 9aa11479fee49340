#pragma once

#include "core/schema/node.h"

namespace keyturn {

/// Checks a schema itself, compiles its patterns, and returns it with every `$ref` expanded.
QJsonValue registerSchema(const QJsonValue& source, Patterns& patterns, FieldErrors& errors);

} // namespace keyturn
