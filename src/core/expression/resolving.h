#pragma once

#include "core/expression/expression.h"
#include "core/expression/syntax.h"

namespace keyturn::expression {

/// Binds a tree's names and calls, and finds what is wrong with it whatever the values will be.
std::optional<SyntaxError> resolve(Node& root, const Declarations& declarations, std::optional<Value::Type> wanted);

} // namespace keyturn::expression
