#pragma once

#include "core/policy/toml_table.h"

namespace keyturn {

Timing readTiming(TomlTable& table, const Timing& defaults);
/// Reads one `[[tools]]` table. The policy already holds its roles.
Tool readTool(TomlTable& table, const Policy& policy, const Timing& defaults, PolicyOrigin origin);

} // namespace keyturn
