#pragma once

#include "core/request/event.h"

namespace keyturn {

/// What a second read last found, and when it first found that.
struct SecondRead {
    Instant at;
    QString finding;
    QJsonObject impact;

    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("finding", self.finding);
        field("impact", self.impact);
    }
};

/// The one use of an approval.
struct Run {
    Instant startedAt;
    /// Until then a worker or an executor may be sending.
    Instant leaseUntil;
    /// The JWS without its payload, which is large and follows from the request. Format 1 has the whole JWS.
    QString grant;
    std::optional<QString> claimant;
    std::optional<QString> claimKey;
    std::optional<RunResult> report;
    std::optional<QString> reference;
    int sends = 1;
    /// The tool said that it took the action on.
    bool accepted = false;
    /// The tool has put it off, such as for an approval of its own. Until then a read may find nothing.
    std::optional<Instant> deferredUntil;
    /// The earliest time for sending it again, unless the tool has said that this would not help.
    std::optional<Instant> sendAgainAt;
    bool maySendAgain = true;
    std::optional<Instant> lastAnswerAt;
    std::optional<Instant> watchUntil;
    /// Members of the impact that a read found different. Only a read that has them right verifies.
    QStringList mismatched;
    std::optional<SecondRead> lastFinding;
    /// The state in a restored backup, to which it returns if the tool has never seen it.
    std::optional<State> restoredFrom;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("started_at", self.startedAt);
        field("lease_until", self.leaseUntil);
        field("grant", self.grant);
        field("claimant", self.claimant);
        field("claim_key", self.claimKey);
        field("report", self.report);
        field("reference", self.reference);
        field("sends", self.sends);
        field("accepted", self.accepted);
        field("deferred_until", self.deferredUntil);
        field("send_again_at", self.sendAgainAt);
        field("may_send_again", self.maySendAgain);
        field("last_answer_at", self.lastAnswerAt);
        field("watch_until", self.watchUntil);
        field("mismatched", self.mismatched);
        field("last_finding", self.lastFinding);
        field("restored_from", self.restoredFrom);
    }
};

/// All of a request that changes within a version.
struct Status {
    State state = State::Pending;
    std::optional<Cause> cause;
    /// The connector's own words on the cause.
    std::optional<QString> detail;
    Instant filedAt;
    /// Who may see it, kept apart from the version so that a damaged version still reaches them.
    QString tool;
    std::optional<QString> agent;
    QStringList reviewerRoles;
    /// The roles that saw an earlier version, and do not see this one. Their desktops must forget it.
    std::optional<QStringList> formerRoles;
    QString fingerprint;
    QString verbatimPrint;
    std::optional<QString> filingKey;
    /// The digest of the rules that this version was last held against.
    QString checkedPolicy;
    std::optional<QString> connector;
    bool runByKeyturn = false;
    /// Counts towards its ceiling's rolling total.
    bool reserved = false;
    /// Until then the ceiling can still count it, so the server keeps it among the live requests.
    std::optional<Instant> reservedUntil;
    /// Once there is a later version: the digest of the first, from which edits are measured.
    std::optional<QString> firstDigest;
    std::optional<Instant> notBefore;
    std::optional<Instant> executeBy;
    /// How often changed records sent it back after approval.
    int returns = 0;
    /// The next try at starting or reading, and how many came before it in this state.
    std::optional<Instant> nextAttempt;
    int attempts = 0;
    std::optional<Run> run;
    std::optional<QString> acknowledgedBy;
    /// On earlier versions. A check that made someone correct a request has done its job, and counts as failed.
    QStringList checksFailedEarlier;
    /// Of the present version, by index.
    std::optional<QList<int>> escalatedSteps;
    std::optional<Discussion> discussion;
    QList<Event> timeline;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("state", self.state);
        field("cause", self.cause);
        field("detail", self.detail);
        field("filed_at", self.filedAt);
        field("tool", self.tool);
        field("agent", self.agent);
        field("reviewer_roles", self.reviewerRoles);
        field("fingerprint", self.fingerprint);
        field("verbatim_print", self.verbatimPrint);
        field("filing_key", self.filingKey);
        field("checked_policy", self.checkedPolicy);
        field("connector", self.connector);
        field("run_by_keyturn", self.runByKeyturn);
        field("reserved", self.reserved);
        field("reserved_until", self.reservedUntil);
        field("first_digest", self.firstDigest);
        field("not_before", self.notBefore);
        field("execute_by", self.executeBy);
        field("returns", self.returns);
        field("next_attempt", self.nextAttempt);
        field("attempts", self.attempts);
        field("run", self.run);
        field("acknowledged_by", self.acknowledgedBy);
        field("checks_failed_earlier", self.checksFailedEarlier);
        field("timeline", self.timeline);
        field("former_roles", self.formerRoles);
        field("escalated_steps", self.escalatedSteps);
        field("discussion", self.discussion);
    }
};

/// A card that is gone with no erasure on record is a damaged one.
inline bool isErased(const Version& version, const QList<Event>& timeline) {
    return version.lacksCard() && std::ranges::find(timeline, EventKind::TextErased, &Event::kind) != timeline.end();
}

/// What the server keeps of a proposal.
struct Request {
    QString id;
    Version current;
    QList<Decision> decisions;
    Status status;

    State state() const { return status.state; }
    const Binding& binding() const { return current.binding(); }
    const Card& card() const { return current.card(); }
    /// Of the present version only. One that is taken back goes, together with those of later steps.
    QList<Decision> approvals() const;
    QStringList approvers() const;
    /// A request with no plan has one step, unless it needs no one.
    QList<StepProgress> progress() const;
    /// When its open step becomes overdue. None if it has no such step, has escalated already, or is on hold.
    std::optional<Instant> escalationTime() const;
    const Discussion& discussion() const;
    bool isOnHold() const { return discussion().isOnHold && isUnstarted(state()); }
    /// When the last approval that it needed was given. None if it has not got that far, or needs no one.
    std::optional<Instant> approvedAt() const;
    /// When it was sent or claimed, if it is known to have run.
    std::optional<Instant> executedAt() const;
    /// It ran after the backup that was restored. Its later approvals are lost, and `executedAt` is the time of the
    /// restore.
    bool ranInLostTime() const { return hasRun(state()) && status.run && status.run->restoredFrom; }
    QString idempotencyKey() const { return idempotencyKeyOf(current.number()); }
    QString idempotencyKeyOf(int version) const;
    /// Unknown, failed or expired, and not yet acknowledged.
    bool needsAttention() const;
    /// It could run, but its card lacks the connector's own dry run. A read changes nothing, and needs none.
    bool awaitsPreview() const;
    /// Its present version matches its digests, or has been erased.
    bool hasWholeVersion() const { return current.intact() || current.needsUpdate() || isErased(); }
    /// Retention has erased its cards and notes.
    bool isErased() const { return keyturn::isErased(current, status.timeline); }
};

enum class Step { Revalidate, Preview, Start, Read };

struct Due {
    Instant at;
    Step step = Step::Revalidate;
};

/// The next thing that the server must do by itself for this request. A deadline that has passed comes first.
std::optional<Due> nextDue(const Request& request, Instant now);

} // namespace keyturn
