#pragma once

#include "core/schema/schema.h"

namespace keyturn {

bool isJsonTypeName(const QString& name);
bool isKnownFormat(const QString& format);

/// What the keywords that judge one value, without descending into it, find wrong; each says how to mend it.
QStringList valueFaults(const QJsonObject& schema, const QJsonValue& value, const Schema::Patterns& patterns);

} // namespace keyturn
