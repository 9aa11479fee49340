#pragma once

#include "core/money/currency.h"
#include "core/policy/terms.h"
#include "core/proposal/blocks.h"

namespace keyturn {

enum class TierRule {
    ToolTier,
    WithinCeiling,
    AboveCeiling,
    CeilingUsedUp,
    RelatedRequest,
    DryRunUnchecked,
    EvidenceIncomplete,
    EvidenceUnconfirmed,
    LowConfidence,
    CheckFailed,
    CheckUnknown,
    Bound,
    Irreversible,
    Credentials,
    RequesterMustApprove,
    EditRaisesTotal,
    EditAddsTarget,
    EditChangesPayee,
    EditChangesCurrency,
    EditChangesAccount,
    EditAddsRecipient,
    EditChangesParam,
    EarlierVersion,
    NewVersion,
    Undo,
    AfterRestore,
    Step,
    Other,
};
constexpr auto namesOf(TierRule) {
    return std::array{"tool_tier",
                      "within_ceiling",
                      "above_ceiling",
                      "ceiling_used_up",
                      "related_request",
                      "dry_run_unchecked",
                      "evidence_incomplete",
                      "evidence_unconfirmed",
                      "low_confidence",
                      "check_failed",
                      "check_unknown",
                      "bound",
                      "irreversible",
                      "credentials",
                      "requester_must_approve",
                      "edit_raises_total",
                      "edit_adds_target",
                      "edit_changes_payee",
                      "edit_changes_currency",
                      "edit_changes_account",
                      "edit_adds_recipient",
                      "edit_changes_param",
                      "earlier_version",
                      "new_version",
                      "undo",
                      "after_restore",
                      "step"};
}

struct TierReason {
    TierRule rule = TierRule::ToolTier;
    Tier tier = Tier::Review;
    /// The name of the bound, check or step, the ceiling's amount, or the edited parameter's name.
    std::optional<QString> detail;

    static void fields(auto& self, auto&& field) {
        field("rule", self.rule);
        field("tier", self.tier);
        field("detail", self.detail);
    }
};

struct CrossedBound {
    QString name;
    std::optional<Tier> tier;
    /// The parameter, or else the diff's field, that is past the bound.
    std::optional<QString> param;
    std::optional<QString> diffField;
    std::optional<QString> limit;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("tier", self.tier);
        field("param", self.param);
        field("field", self.diffField);
        field("limit", self.limit);
    }
};

/// From the best to the worst.
enum class CheckResult { Passed, Unknown, Failed };

constexpr auto namesOf(CheckResult) {
    return std::array{"passed", "unknown", "failed"};
}

struct CardCheck {
    QString name;
    CheckResult result = CheckResult::Unknown;

    bool operator==(const CardCheck&) const = default;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("result", self.result);
    }
};

/// The type of the parameter that holds an agent's own SQL statement.
inline const QString sqlParamType = QStringLiteral("sql");

struct ParamInfo {
    QString name;
    QString type;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("type", self.type);
    }
};

/// A parameter that a later version changed. `before` is of version 1, unless it has gone back to that.
struct ParamChange {
    QString name;
    QJsonValue before;
    /// There was no value before.
    bool added = false;
    QString by;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("before", self.before);
        field("added", self.added);
        field("by", self.by);
    }
};

/// Why a version exists.
enum class Occasion {
    Filed,
    Revised,
    Edited,
    RecordsChanged,
    PolicyChanged,
    AuthorityLost,
    PreviewArrived,
    ChecksChanged,
    Restored,
    Other
};
constexpr auto namesOf(Occasion) {
    return std::array{"filed",          "revised",         "edited",         "records_changed", "policy_changed",
                      "authority_lost", "preview_arrived", "checks_changed", "restored"};
}

/// Raise it whenever a card or a binding gains something that a reviewer must see before they sign.
constexpr int cardFormat = 2;

/// Everything that a reviewer reads beside the binding. The binding holds its digest.
struct Card {
    /// A card without this member has format 1.
    int format = 1;
    /// Keeps the digest from confirming a guess at erased text.
    QString salt;
    QString callId;
    QString title;
    QString question;
    Reason reason;
    Evidence evidence;
    Risk risk;
    Rollback rollback;
    DryRun dryRun;

    ToolClass toolClass = ToolClass::Internal;
    /// Both policy and agent say so.
    bool reversible = false;
    bool highImpact = false;
    /// The larger of Keyturn's count and the agent's.
    qint64 recordCount = 0;
    /// By currency: this request together with what was open or had run on its target. Bounds, step-up and limits apply
    /// to this sum. Empty if there was nothing else.
    Totals targetTotals;
    /// Fields of the dry run that may have other values when it runs.
    QStringList ignoreFields;
    QList<TierReason> tierReasons;
    QList<CrossedBound> bounds;
    /// Those whose `when` is false are left out.
    QList<CardCheck> checks;
    /// The types of its evidence that Keyturn fetches. An item of such a type counts only if it is confirmed.
    QStringList fetchedTypes;
    std::optional<QString> lookupsSha256;
    std::optional<QString> factsTitle;
    QStringList rejectReasons;
    std::optional<QString> ownerRole;
    QList<ParamInfo> parameters;
    FrozenObject paramsSchema;
    ImpactParams impactParams;
    std::optional<UndoRule> undo;
    QMap<QString, AgeLimits> evidenceAges;
    QStringList linkHosts;
    Duration recallWindow{};
    std::optional<Instant> taskExpiresAt;
    std::optional<QString> undoes;

    Occasion occasion = Occasion::Filed;
    Instant createdAt;
    /// When the agent last gave its evidence, which tells old when filed from aged in the queue.
    Instant evidenceGivenAt;
    QList<ParamChange> changes;
    std::optional<QString> note;
    /// Of the policy's texts that this card shows.
    std::optional<Translations> translations;

    static constexpr std::array omittedIfAbsent{"translations"};
    static void fields(auto& self, auto&& field) {
        field("format", self.format);
        field("salt", self.salt);
        field("call_id", self.callId);
        field("title", self.title);
        field("question", self.question);
        field("reason", self.reason);
        field("evidence", self.evidence);
        field("risk", self.risk);
        field("rollback", self.rollback);
        field("dry_run", self.dryRun);
        field("class", self.toolClass);
        field("reversible", self.reversible);
        field("high_impact", self.highImpact);
        field("record_count", self.recordCount);
        field("target_totals", self.targetTotals);
        field("ignore_fields", self.ignoreFields);
        field("tier_reasons", self.tierReasons);
        field("bounds", self.bounds);
        field("checks", self.checks);
        field("fetched_types", self.fetchedTypes);
        field("lookups_sha256", self.lookupsSha256);
        field("facts_title", self.factsTitle);
        field("reject_reasons", self.rejectReasons);
        field("owner_role", self.ownerRole);
        field("parameters", self.parameters);
        field("params_schema", self.paramsSchema);
        field("impact_params", self.impactParams);
        field("undo", self.undo);
        field("evidence_ages", self.evidenceAges);
        field("link_hosts", self.linkHosts);
        field("recall_window_ms", self.recallWindow);
        field("task_expires_at", self.taskExpiresAt);
        field("undoes", self.undoes);
        field("occasion", self.occasion);
        field("created_at", self.createdAt);
        field("evidence_given_at", self.evidenceGivenAt);
        field("changes", self.changes);
        field("note", self.note);
        field("translations", self.translations);
    }
};

} // namespace keyturn
