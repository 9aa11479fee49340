#pragma once

#include "core/request/request.h"
#include "core/request/search.h"

namespace keyturn {

/// An approval with less reading than this is counted as quick.
constexpr Duration quickReading = 5s;

/// How one check has fared.
struct CheckFigures {
    qint64 applied = 0;
    qint64 failed = 0;
    qint64 unknown = 0;
    /// Failures that people approved in spite of. Many of them mean that the check is noisy.
    qint64 overridden = 0;

    void add(CheckResult result, bool wasApproved) {
        ++applied;
        failed += result == CheckResult::Failed ? 1 : 0;
        unknown += result == CheckResult::Unknown ? 1 : 0;
        overridden += result == CheckResult::Failed && wasApproved ? 1 : 0;
    }

    static void fields(auto& self, auto&& field) {
        field("applied", self.applied);
        field("failed", self.failed);
        field("unknown", self.unknown);
        field("overridden", self.overridden);
    }
};

/// A check's worst result on any version of one request.
struct CheckOutcome {
    QString name;
    CheckResult result = CheckResult::Passed;
    /// It failed on the version that was approved.
    bool isOverridden = false;
};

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
    QList<CheckOutcome> checks = {};

    static Measures of(const Request& request);
    static constexpr int bitOf(Trait trait) { return 1 << static_cast<int>(trait); }
    bool has(Trait trait) const { return (traits & bitOf(trait)) != 0; }
};

} // namespace keyturn
