#pragma once

#include "core/request/request.h"

namespace keyturn {

enum class FreeText { LeftOut, Included };

/// What was proposed and what people made of it, for tuning triage. None for a request that no person judged.
std::optional<QJsonObject> datasetLine(const Request& request, const Version& first, FreeText freeText);

} // namespace keyturn
