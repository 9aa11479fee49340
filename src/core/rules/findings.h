#pragma once

#include "core/request/view.h"

namespace keyturn {

/// What can speak against a request, from the worst to the mildest.
enum class FindingKind {
    // Red: it is probably wrong.
    PayeeChanged,
    LookAlike,
    CheckFailed,
    QuoteNotFound,
    SourceNotFound,
    Duplicate,
    TurnedDownBefore,
    HeldBefore,
    DryRunFailed,
    // Amber: a person should look.
    EvidenceTooOld,
    NotInDiff,
    CheckUnknown,
    EvidenceNotFetched,
    FiledAgainAfterEdit,
    SplitAmount,
    /// Another open request on the target, or a relation that this program does not know.
    RelatedRequest,
    Restored,
    RecordsChanged,
    AgentChangedParams,
    AwaitsPreview,
    NewPayee,
    EvidenceMissing,
    EvidenceStale,
    TargetTotal,
    BoundCrossed,
    NoDryRun,
};
/// Statements hold these names, so they never change.
constexpr auto namesOf(FindingKind) {
    return std::array{
        "payee_changed",   "look_alike",         "check_failed",         "quote_not_found",        "source_not_found",
        "duplicate",       "turned_down_before", "held_before",          "dry_run_failed",         "evidence_too_old",
        "not_in_diff",     "check_unknown",      "evidence_not_fetched", "filed_again_after_edit", "split_amount",
        "related_request", "restored",           "records_changed",      "agent_changed_params",   "awaits_preview",
        "new_payee",       "evidence_missing",   "evidence_stale",       "target_total",           "bound_crossed",
        "no_dry_run"};
}

/// A request has one finding for each check that did not pass, and at most one of every other kind.
struct Finding {
    FindingKind kind = FindingKind::CheckFailed;
    /// The check, evidence items, parameters, bounds or look-alike names that it is about. None is a looked-up value.
    QStringList subjects = {};
    /// The first of the other requests that it is about.
    std::optional<Related> related = std::nullopt;

    bool isRed() const { return kind <= FindingKind::DryRunFailed; }
    /// The check's own name, or else the name of its kind.
    QString name() const;
};
using Findings = QList<Finding>;

/// Worst first. Once a request has started or is closed, only what Keyturn's look-ups found remains.
Findings findingsOf(const RequestView& view, const Version& version, Instant now);
/// The request has findings after this time, since evidence grows old. None if it will never have any.
std::optional<Instant> hasFindingsAfter(const RequestView& view, const Version& version);
/// The findings of a version's checks and fetched evidence. They never change.
Findings lookupFindingsOf(const Version& version);
/// The names of the red findings. An approval must acknowledge them, and give a reason.
QStringList namesToAcknowledge(const Findings& findings);
/// The parameters that a red finding is about.
QStringList paramsAtFault(const Findings& findings, const Version& version);

/// Empty if the version has no values for this check.
CheckValues valuesOfCheck(const QString& name, const Version& version);
QStringList passedChecks(const Card& card);
/// The same payee was paid to another account.
bool differsOnlyInAccount(const Related& other, const Impact& own);

} // namespace keyturn
