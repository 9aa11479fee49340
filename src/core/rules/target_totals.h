#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// Whether the amounts of another tool of the same class add to this tool's. Those of an undo do not.
bool addsUpWith(const Tool& tool, const QString& otherTool, const Policy& policy);

/// What `Card::targetTotals` holds. With several targets, it is the largest sum on any one of them.
Totals totalsOnTarget(const Draft& content, const Tool& tool, const RuleContext& context);

} // namespace keyturn
