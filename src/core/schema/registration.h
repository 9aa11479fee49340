#pragma once

#include "core/schema/schema.h"

namespace keyturn {

/// Checks a schema itself, compiles its patterns, and returns it with every `$ref` expanded.
QJsonValue registerSchema(const QJsonValue& source, Schema::Patterns& patterns, FieldErrors& errors);

} // namespace keyturn
