#pragma once

#include "core/text/pattern.h"

namespace keyturn {

/// Free text without its card numbers, secrets and matches of the policy's own patterns.
QString masked(QString text, const QList<Pattern>& policyPatterns = {});

} // namespace keyturn
