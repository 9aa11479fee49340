#pragma once

#include "core/policy/policy.h"
#include "core/request/version.h"

namespace keyturn {

/// What makes a reviewer's edit take two people. The impact is measured against version 1, so that small steps cannot
/// add up. Other parameters are measured against the version before, since an agent may have changed them.
QList<TierReason> editReasons(const Draft& edited, const Draft& previous, const Draft& first, const Tool& tool);

} // namespace keyturn
