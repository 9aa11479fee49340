#pragma once

#include "core/expression/expression.h"
#include "core/expression/syntax.h"

namespace keyturn::expression {

/// For a node that has been resolved, and that stands inside no macro.
Value evaluateNode(const Node& node, const QByteArray& source, Environment& environment);

/// As it is written, on one line.
QString sourceOf(const Node& node, const QByteArray& source);

} // namespace keyturn::expression
