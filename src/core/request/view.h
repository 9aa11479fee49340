#pragma once

#include "core/request/account.h"
#include "core/request/outcome.h"
#include "core/request/security.h"

namespace keyturn {

/// From the most to the least alarming.
enum class Relation { Rejected, Held, PayeeChanged, Edited, Duplicate, Split, SameTarget, SamePayee, Other };
constexpr auto namesOf(Relation) {
    return std::array{"rejected", "held", "payee_changed", "edited", "duplicate", "split", "same_target", "same_payee"};
}

constexpr bool isWarning(Relation relation) {
    return !isOneOf(relation, Relation::SameTarget, Relation::SamePayee);
}

struct Related {
    QString id;
    Relation relation = Relation::SameTarget;
    State state = State::Pending;
    Instant filedAt;
    std::optional<QString> agent;
    Impact impact;
    /// For a split: this request and all its parts together.
    std::optional<Decimal> sum;
    /// For a rejection: the reviewer's note.
    std::optional<QString> note;
    /// There are so many parts that only the newest were added up.
    bool sumMayBeMore = false;
    /// Only where it is another tool of the same class.
    std::optional<QString> tool;
    /// The viewer may not see it, so its agent, impact and note are left out.
    bool isHidden = false;
    /// Who may see it. This is never sent.
    QStringList reviewerRoles = {};

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("relation", self.relation);
        field("state", self.state);
        field("filed_at", self.filedAt);
        field("agent", self.agent);
        field("impact", self.impact);
        field("sum", self.sum);
        field("sum_may_be_more", self.sumMayBeMore);
        field("note", self.note);
        field("tool", self.tool);
        field("hidden", self.isHidden);
    }
};

/// Why a person cannot approve.
enum class Obstacle {
    NotReviewer,
    Requester,
    OverLimit,
    AlreadyApproved,
    OwnerNeeded,
    RequesterNeeded,
    NotInSteps,
    StepNotOpen,
    /// They could sign, but then no one would be left for a later step.
    NeededLater,
    Unconfirmed,
    /// One administrator alone stands behind both them and someone who has signed or proposed it.
    SameConfirmer,
    Other
};
constexpr auto namesOf(Obstacle) {
    return std::array{"not_reviewer", "requester",        "over_limit",    "already_approved",
                      "owner_needed", "requester_needed", "not_in_steps",  "step_not_open",
                      "needed_later", "unconfirmed",      "same_confirmer"};
}

/// The part of a request's view that only people get.
struct TeamView {
    QList<Comment> comments;
    std::optional<QString> assignee;
    /// The comment with which it was put on hold, while it is.
    std::optional<Comment> hold;
    bool isAssignedToViewer = false;
    /// The viewer was mentioned, and has not answered yet.
    bool mentionsViewer = false;
    /// Under which the viewer would sign.
    std::optional<Delegation> delegation;
    /// The first few of those who can sign its open step.
    QStringList nextSigners;
    DisplayNames names;
    /// Policy takes no other step-up for it.
    bool needsSecurityKey = false;

    static void fields(auto& self, auto&& field) {
        field("comments", self.comments);
        field("assignee", self.assignee);
        field("hold", self.hold);
        field("assigned_to_you", self.isAssignedToViewer);
        field("mentions_you", self.mentionsViewer);
        field("delegation", self.delegation);
        field("next_signers", self.nextSigners);
        field("needs_security_key", self.needsSecurityKey);
        field("names", self.names);
    }
};

/// A request as the API gives it to one account.
struct RequestView {
    QString id;
    State state = State::Pending;
    int version = 0;
    Tier tier = Tier::Refuse;
    bool highImpact = false;
    int approvalsNeeded = 0;
    CanonicalVersion canonical;
    QList<Decision> approvals;
    QList<Decision> decisions;
    Instant filedAt;
    std::optional<Instant> notBefore;
    std::optional<Instant> executeBy;
    QList<Related> related;
    /// No tool of this class has ever paid this payee.
    bool newPayee = false;
    /// `on_behalf_of` names no account, so it bars no one. Only people are told.
    bool requesterUnknown = false;
    /// The connector has given no preview yet. Nothing runs until people have approved a version that has one.
    bool awaitsPreview = false;
    Outcome outcome;
    QList<Event> timeline;
    bool runByKeyturn = false;
    bool needsAttention = false;
    /// Enough people are left who could approve it.
    bool quorumPossible = true;
    std::optional<Obstacle> obstacle;
    bool canUndo = false;
    std::optional<QString> undoneBy;
    /// The audit entry of its last change. Of two views of one request, the higher is the later.
    qint64 sequence = 0;
    QList<StepProgress> steps = {};
    std::optional<TeamView> teamView = std::nullopt;
    /// Set by reading, and never written: the server gave a value that this program does not know, such as a new state.
    bool hasUnknownValues = false;

    Version open(Reader reader = Reader::Person) const {
        const Version opened = Version::open(canonical, id, version, reader);
        return hasUnknownValues ? opened.needingUpdate() : opened;
    }

    const TeamView& team() const {
        static const TeamView none;
        return teamView ? *teamView : none;
    }

    static constexpr std::array omittedIfAbsent{"lookups", "team"};
    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("state", self.state);
        field("version", self.version);
        field("tier", self.tier);
        field("high_impact", self.highImpact);
        field("approvals_needed", self.approvalsNeeded);
        CanonicalVersion::fields(self.canonical, field);
        field("approvals", self.approvals);
        field("decisions", self.decisions);
        field("filed_at", self.filedAt);
        field("not_before", self.notBefore);
        field("execute_by", self.executeBy);
        field("related", self.related);
        field("new_payee", self.newPayee);
        field("requester_unknown", self.requesterUnknown);
        field("awaits_preview", self.awaitsPreview);
        field("outcome", self.outcome);
        field("timeline", self.timeline);
        field("run_by_keyturn", self.runByKeyturn);
        field("needs_attention", self.needsAttention);
        field("quorum_possible", self.quorumPossible);
        field("obstacle", self.obstacle);
        field("can_undo", self.canUndo);
        field("undone_by", self.undoneBy);
        field("sequence", self.sequence);
        field("steps", self.steps);
        field("team", self.teamView);
    }
};

/// The answer to a change, for a caller that sent `Prefer: return=minimal`.
struct ShortView {
    QString id;
    State state = State::Pending;
    int version = 0;
    QString digest;
    Outcome outcome;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("state", self.state);
        field("version", self.version);
        field("digest", self.digest);
        field("outcome", self.outcome);
    }
};

struct RequestPage {
    QList<RequestView> items;
    std::optional<QString> next;

    static void fields(auto& self, auto&& field) {
        field("items", self.items);
        field("next", self.next);
    }
};

/// A colleague has a card open.
struct Presence {
    QString requestId;
    QString reviewer;
    std::optional<QString> displayName = std::nullopt;

    bool operator==(const Presence&) const = default;
    static void fields(auto& self, auto&& field) {
        field("request_id", self.requestId);
        field("reviewer", self.reviewer);
        field("display_name", self.displayName);
    }
};

/// Unless the desktop says it again.
constexpr Duration presenceLifetime = 45s;

/// For how many audit entries a closed request stays in the change feed. Older ones are found by searching.
constexpr qint64 feedWindow = 1000;

struct Changes {
    QList<RequestView> items;
    qint64 cursor = 0;
    /// Sent back as `?after=`: where a full page ended, since one entry may change more requests than a page holds.
    QString after;
    bool more = false;
    /// The last audit entry.
    qint64 head = 0;
    /// Changes with policy and people. A client that meets another one than it had starts again from zero.
    QString epoch;
    Instant now;
    Account account;
    QList<Freeze> freezes;
    QList<Presence> presence;
    /// Sent back as `?presence=`, it ends a wait as soon as colleagues move.
    QString presenceTag;
    /// Requests that retention has erased whole, or that the viewer may no longer see. A client forgets them.
    QStringList erased;
    /// The policy's. A client applies them to a note before signing, since the server cannot mask what is signed.
    QStringList maskPatterns;
    /// Those from and to the viewer that have not ended.
    QList<Delegation> delegations;
    /// Of the people in those.
    DisplayNames names;
    OwnSecurity security;

    static void fields(auto& self, auto&& field) {
        field("items", self.items);
        field("cursor", self.cursor);
        field("after", self.after);
        field("more", self.more);
        field("epoch", self.epoch);
        field("now", self.now);
        field("account", self.account);
        field("freezes", self.freezes);
        field("head", self.head);
        field("presence", self.presence);
        field("presence_tag", self.presenceTag);
        field("erased", self.erased);
        field("mask_patterns", self.maskPatterns);
        field("delegations", self.delegations);
        field("security", self.security);
        field("names", self.names);
    }
};

} // namespace keyturn
