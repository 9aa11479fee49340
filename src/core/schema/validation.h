#pragma once

#include "core/schema/node.h"

namespace keyturn {

/// Walks a value beside a schema.
FieldErrors validateValue(const SchemaNode* schema, const QJsonValue& value, const QString& pointer = {});

} // namespace keyturn
