#pragma once

#include "core/policy/policy_table.h"

namespace keyturn {

Timing readTiming(PolicyTable& table, const Timing& defaults);
/// Reads one `[[tools]]` table. The policy already holds its roles.
Tool readTool(PolicyTable& table, const Policy& policy, const Timing& defaults);

} // namespace keyturn
