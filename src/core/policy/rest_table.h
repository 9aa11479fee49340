#pragma once

#include "core/policy/policy.h"
#include "core/policy/toml_table.h"

namespace keyturn {

/// Reads `[tools.rest]`. The tool already holds its schema. Null after an error.
std::shared_ptr<const RestRule> readRestRule(TomlTable& table, const Tool& tool);

/// Reads the look-ups of `[evidence.TYPE]`. Null if it has none, and after an error.
std::shared_ptr<const RestEvidence> readRestEvidence(TomlTable& table);

} // namespace keyturn
