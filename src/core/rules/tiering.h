#pragma once

#include "core/rules/facts.h"

namespace keyturn {

struct Tiering {
    Tier tier = Tier::Refuse;
    /// The rules that reach this tier, the most telling first.
    QList<TierReason> reasons;
    QList<CrossedBound> bounds;
    bool highImpact = false;
};

/// The strictest rule wins. `floors` are reasons that the caller already has.
Tiering assess(const Draft& draft, const Tool& tool, QList<TierReason> floors, const RuleContext& context);

} // namespace keyturn
