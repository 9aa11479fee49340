#pragma once

#include "core/policy/policy.h"
#include "core/policy/toml_table.h"

namespace keyturn {

/// Reads `[tools.sql]`.
SqlRule readSqlRule(TomlTable& table, const Tool& tool);
/// Reads a query, and reports each `:name` in it that `isKnown` turns down.
std::optional<QString> readSql(TomlTable& table, const QString& key,
                               const std::function<bool(const QString&)>& isKnown);
/// The tool that puts back the rows which this one has changed.
Tool undoToolOf(const Tool& tool);

} // namespace keyturn
