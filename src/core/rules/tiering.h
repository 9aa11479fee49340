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
Tiering assess(const Draft& draft, const Tool& tool, QList<TierReason> floors, const World& world);

/// What makes a reviewer's edit take two people, measured against version 1.
QList<TierReason> editReasons(const Draft& edited, const Draft& first, const Tool& tool);

} // namespace keyturn
