#pragma once

#include "core/schema/schema.h"

namespace keyturn {

/// Walks a value beside an expanded schema.
FieldErrors validateValue(const QJsonValue& schema, const QJsonValue& value, const QString& pointer,
                          const Schema::Patterns& patterns);

/// The schemas that apply to an object's member, and the one that applies to a list's entry.
QList<QJsonValue> memberSchemas(const QJsonObject& schema, const QString& name, const Schema::Patterns& patterns);
QJsonValue entrySchema(const QJsonObject& schema, qsizetype index);

} // namespace keyturn
