#pragma once

#include "core/base/names.h"

namespace keyturn {

enum class State {
    Pending,
    NeedsEvidence,
    Approved,
    Executing,
    Verifying,
    Verified,
    Reported,
    Unknown,
    Failed,
    Rejected,
    Recalled,
    Withdrawn,
    Expired,
};
constexpr auto namesOf(State) {
    return std::array{"pending", "needs_evidence", "approved", "executing", "verifying", "verified", "reported",
                      "unknown", "failed",         "rejected", "recalled",  "withdrawn", "expired"};
}

constexpr bool isUndecided(State state) {
    return isOneOf(state, State::Pending, State::NeedsEvidence);
}

constexpr bool isUnstarted(State state) {
    return isUndecided(state) || state == State::Approved;
}

/// Started, with no result yet. Such a request holds its targets.
constexpr bool isInFlight(State state) {
    return isOneOf(state, State::Executing, State::Verifying, State::Unknown);
}

constexpr bool isOpen(State state) {
    return isUnstarted(state) || isInFlight(state);
}

constexpr bool hasRun(State state) {
    return isOneOf(state, State::Verified, State::Reported);
}

/// What became of a request, as far as the requests related to it care. The values are stored.
enum class StateGroup { Open, Ran, TurnedDown, Dropped, Expired };

constexpr StateGroup stateGroupOf(State state) {
    if (isOpen(state) || hasRun(state)) {
        return isOpen(state) ? StateGroup::Open : StateGroup::Ran;
    }
    if (isOneOf(state, State::Rejected, State::Recalled)) {
        return StateGroup::TurnedDown;
    }
    return state == State::Expired ? StateGroup::Expired : StateGroup::Dropped;
}

/// A plain `?wait` holds in these: neither the agent nor anyone else is being asked to step in.
constexpr bool isUnderWay(State state) {
    return isOneOf(state, State::Pending, State::Approved, State::Executing, State::Verifying);
}

/// Why a request is in its state, where the state alone does not say.
enum class Cause {
    // approved, and held
    Frozen,
    TargetBusy,
    NoPreview,
    NotSent,
    OnHold,
    // verifying
    ToolPending,
    // unknown
    NoAnswer,
    Absent,
    Mismatch,
    NoReport,
    ExecutorUnsure,
    Restored,
    // failed
    Declined,
    ReadFailed,
    LateFailure,
    ExecutorFailed,
    RecordsKeptChanging,
    NowRefused,
    AgentRevoked,
    Tampered,
    // reported or failed
    Resolved,
    // expired
    Undecided,
    NotRunInTime,
    Other,
};
constexpr auto namesOf(Cause) {
    return std::array{"frozen",
                      "target_busy",
                      "no_preview",
                      "not_sent",
                      "on_hold",
                      "tool_pending",
                      "no_answer",
                      "absent",
                      "mismatch",
                      "no_report",
                      "executor_unsure",
                      "restored",
                      "declined",
                      "read_failed",
                      "late_failure",
                      "executor_failed",
                      "records_kept_changing",
                      "now_refused",
                      "agent_revoked",
                      "tampered",
                      "resolved",
                      "undecided",
                      "not_run_in_time"};
}

} // namespace keyturn
