#pragma once

#include "core/insights/measures.h"

namespace keyturn {

/// The agent of the demo's made-up past.
inline const QString historyAgent = "generated-history";

/// By nearest rank, so each is a time that occurred.
struct Spread {
    Duration median{};
    Duration ninetieth{};

    static void fields(auto& self, auto&& field) {
        field("median_ms", self.median);
        field("p90_ms", self.ninetieth);
    }
};

struct DecisionTimes {
    qint64 count = 0;
    Spread total;
    Spread waiting;
    Spread reading;

    static void fields(auto& self, auto&& field) {
        field("count", self.count);
        field("total", self.total);
        field("waiting", self.waiting);
        field("reading", self.reading);
    }
};

/// Of the requests that were filed in a period.
struct Figures {
    qint64 requests = 0;
    /// Those that ran, and of them those of the tiers `auto` and `notify`.
    qint64 ran = 0;
    qint64 ranAlone = 0;
    /// Those that a person approved, rejected, edited or asked about.
    qint64 decided = 0;
    qint64 edited = 0;
    qint64 rejected = 0;
    qint64 askedForEvidence = 0;
    qint64 approvals = 0;
    qint64 quickApprovals = 0;
    qint64 expired = 0;
    qint64 failed = 0;
    qint64 unknown = 0;
    /// Tasks with nothing open and something run, each counted with its last request. A request with no task is its
    /// own.
    qint64 completedTasks = 0;
    qint64 approvalsOfCompletedTasks = 0;
    QMap<QString, qint64> editedParams;
    /// By the check's name.
    QMap<QString, CheckFigures> checks;
    /// By tier.
    QMap<QString, DecisionTimes> times;

    static void fields(auto& self, auto&& field) {
        field("requests", self.requests);
        field("ran", self.ran);
        field("ran_alone", self.ranAlone);
        field("decided", self.decided);
        field("edited", self.edited);
        field("rejected", self.rejected);
        field("asked_for_evidence", self.askedForEvidence);
        field("approvals", self.approvals);
        field("quick_approvals", self.quickApprovals);
        field("expired", self.expired);
        field("failed", self.failed);
        field("unknown", self.unknown);
        field("completed_tasks", self.completedTasks);
        field("approvals_of_completed_tasks", self.approvalsOfCompletedTasks);
        field("edited_params", self.editedParams);
        field("checks", self.checks);
        field("times", self.times);
    }
};

struct Period {
    Instant from;
    Instant before;
    Figures figures;

    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("before", self.before);
        field("figures", self.figures);
    }
};

struct Insights {
    Period whole;
    QList<Period> periods;
    QMap<QString, Figures> byTool;
    bool hasGeneratedHistory = false;

    static void fields(auto& self, auto&& field) {
        field("whole", self.whole);
        field("periods", self.periods);
        field("by_tool", self.byTool);
        field("has_generated_history", self.hasGeneratedHistory);
    }
};

/// One request, as insights count it.
struct Observation {
    Instant filedAt;
    QString tool;
    State state = State::Pending;
    Tier tier = Tier::Review;
    /// Equal for the requests of one task, and 0 for a request with none.
    qint64 taskKey = 0;
    Measures measures;
};

constexpr qint64 mostPeriods = 400;

/// `observations` are those of the range, in the order of filing.
Insights insightsFrom(const QList<Observation>& observations, Instant from, Instant before, Duration periodLength);

} // namespace keyturn
