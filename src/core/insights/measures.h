#pragma once

#include "core/request/request.h"
#include "core/request/search.h"

namespace keyturn {

/// An approval with less reading than this is counted as quick.
constexpr Duration quickReading = 5s;

/// What people did with one request, as numbers.
struct Measures {
    /// A bit for each Trait.
    int traits = 0;
    int approvals = 0;
    int quickApprovals = 0;
    /// From filing to the rejection or the last approval, if it came to one.
    std::optional<Duration> timeToDecision;
    /// The part of that time in which the deciding reviewers had the card open, as their desktops report it.
    Duration reading{};
    QStringList editedParams;

    static Measures of(const Request& request);
    static constexpr int bitOf(Trait trait) { return 1 << static_cast<int>(trait); }
    bool has(Trait trait) const { return (traits & bitOf(trait)) != 0; }
};

} // namespace keyturn
