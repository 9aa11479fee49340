#pragma once

#include "core/policy/toml_table.h"

namespace keyturn {

/// Reads a tool's `headline`, `show` and `checks`. The tool already holds its schema.
LookupRules readLookupRules(TomlTable& table, const Tool& tool);

/// The source of `impact.total`, if it is there and has no error.
std::optional<QString> readTotalExpression(TomlTable& impact, const Tool& tool);

} // namespace keyturn
