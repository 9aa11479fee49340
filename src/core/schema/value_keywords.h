#pragma once

#include "core/schema/node.h"

namespace keyturn {

bool isJsonTypeName(const QString& name);
bool isKnownFormat(const QString& format);

/// What the keywords that judge one value, without descending into it, find wrong; each says how to mend it.
QStringList valueFaults(const SchemaNode& schema, const QJsonValue& value);

} // namespace keyturn
