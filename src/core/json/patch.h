#pragma once

#include "core/base/problem.h"

#include <QJsonArray>

namespace keyturn {

/// RFC 6902. The error's pointer is relative to the patch.
Result<QJsonValue, FieldError> applyPatch(const QJsonValue& document, const QJsonArray& patch);

} // namespace keyturn
