#pragma once

#include "core/insights/measures.h"
#include "core/policy/policy.h"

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

/// Of the requests that move money out, by currency.
struct MoneyFigures {
    /// Of those that ran.
    Totals paid;
    /// Of those that a person rejected or recalled.
    Totals stopped;
    /// By how much reviewers changed the amounts of those that then ran.
    Totals corrected;

    static void fields(auto& self, auto&& field) {
        field("paid", self.paid);
        field("stopped", self.stopped);
        field("corrected", self.corrected);
    }
};

struct Insights {
    Period whole;
    QList<Period> periods;
    QMap<QString, Figures> byTool;
    bool hasGeneratedHistory = false;
    MoneyFigures money = {};
    QMap<QString, MoneyFigures> moneyByTool = {};
    QMap<QString, MoneyFigures> moneyByAgent = {};

    static void fields(auto& self, auto&& field) {
        field("whole", self.whole);
        field("periods", self.periods);
        field("by_tool", self.byTool);
        field("money", self.money);
        field("money_by_tool", self.moneyByTool);
        field("money_by_agent", self.moneyByAgent);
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
    QString agent = {};
    /// Empty if it moves no money out.
    QString currency = {};
    Decimal amount = {};
    Decimal correctedBy = {};
};

constexpr qint64 mostPeriods = 400;

/// By how much reviewers have changed the amount of a request since its first version. Zero if they changed the
/// currency.
Decimal correctionOf(const Impact& first, const Impact& last);

/// Clears the currency where the tool's class is neither `money_out` nor `spend`. A tool that policy no longer has
/// counts.
void keepOnlyMoneyThatGoesOut(QList<Observation>& observations, const Policy& policy);

/// `observations` are those of the range, in the order of filing.
Insights insightsFrom(const QList<Observation>& observations, Instant from, Instant before, Duration periodLength);

} // namespace keyturn
