#pragma once

#include "core/expression/syntax.h"

/// The operators and functions that need the values of all their operands. None is given an unknown one.
namespace keyturn::expression {

Value applyUnary(Operation operation, const Value& operand);
Value applyBinary(Operation operation, const Value& left, const Value& right);

} // namespace keyturn::expression
