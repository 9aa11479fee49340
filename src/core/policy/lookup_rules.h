#pragma once

#include "core/policy/toml_table.h"

namespace keyturn {

/// Reads an expression or a template, and reports an error in it by line and column.
template <class Compiled>
std::optional<Compiled> readCompiled(TomlTable& table, const QString& key, const expression::Declarations& declarations,
                                     auto... wantedType) {
    const auto source = table.exactText(key);
    if (!source) {
        return std::nullopt;
    }
    const auto compiled = Compiled::compile(*source, declarations, wantedType...);
    if (!compiled) {
        table.failWithin(key, compiled.error().offset, compiled.error().message);
        return std::nullopt;
    }
    return *compiled;
}

/// Reads a tool's `headline`, `show`, `checks` and `steps`. The tool already holds its schema.
LookupRules readLookupRules(TomlTable& table, const Tool& tool, const Policy& policy);

/// The source of `impact.total`, if it is there and has no error.
std::optional<QString> readTotalExpression(TomlTable& impact, const Tool& tool);

} // namespace keyturn
