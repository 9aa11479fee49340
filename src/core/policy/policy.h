#pragma once

#include "core/expression/expression.h"
#include "core/money/currency.h"
#include "core/policy/rest_rule.h"
#include "core/policy/sql_rule.h"
#include "core/policy/terms.h"
#include "core/request/approval_steps.h"
#include "core/schema/schema.h"

namespace keyturn {

/// What the person an agent acts for may do.
enum class RequesterRule { Barred, MayApprove, MustApprove };
constexpr auto namesOf(RequesterRule) {
    return std::array{"barred", "may_approve", "must_approve"};
}

/// The only way below a tool's tier.
struct Ceiling {
    Tier tier = Tier::Auto;
    std::optional<Thresholds> upTo;
    std::optional<qint64> recordsUpTo;
    std::optional<Thresholds> total;
    std::optional<qint64> count;
    Duration within = 24h;
};

struct Bound {
    struct AmountAbove {
        Thresholds limits;
    };
    struct RecordsAbove {
        qint64 limit = 0;
    };
    struct ParamListed {
        QString param;
        QJsonArray values;
        /// True for `in`, false for `not_in`.
        bool crossedWhenListed = true;
    };
    struct ParamAbove {
        QString param;
        Decimal limit;
    };
    struct FieldChange {
        QString field;
        Decimal percent;
    };

    QString name;
    /// With none, the bound only highlights.
    std::optional<Tier> tier;
    std::variant<AmountAbove, RecordsAbove, ParamListed, ParamAbove, FieldChange> condition;
};

struct Timing {
    Duration decideWithin = 5 * 24h;
    Duration executeWithin = 24h;
    Duration recallWindow = 30s;
    Duration grantLifetime = 5min;
    /// How far back a request on the same target counts.
    Duration duplicatesWithin = 730 * 24h;
};

/// Whom to tell, and how long before a request expires undecided. With no role, its reviewers.
struct Escalation {
    std::optional<QString> role;
    Duration before = 24h;
};

/// Counted from filing. With none, it is kept for ever.
struct Retention {
    std::optional<Duration> freeText;
    std::optional<Duration> requests;
};

/// One of a company's written rules.
struct Check {
    QString name;
    expression::Expression require;
    std::optional<expression::Expression> when;
    std::optional<expression::Template> explain;
    Tier otherwise = Tier::Review;
};

/// A step, and when it applies.
struct StepRule {
    ApprovalStep step;
    std::optional<expression::Expression> when;
    /// A request that the tool's tier or ceiling lets run by itself still does so.
    bool onlyIfReviewed = false;
};

struct FactToShow {
    QString label;
    expression::Expression value;
};

/// What Keyturn works out for a card from the records and the evidence.
struct LookupRules {
    std::optional<expression::Template> headline;
    QList<FactToShow> facts;
    QList<Check> checks;
    QList<StepRule> steps;
    /// Of their text. Empty if there are none.
    QString sha256;
    bool usesReads = false;
};

struct EvidenceSource {
    QString connector;
    int line = 0;
    /// For a PostgreSQL connector, with `:id`.
    std::optional<QString> query;
    std::shared_ptr<const RestEvidence> rest;
};

struct Tool {
    QString name;
    QString version;
    QString title;
    QString question;
    ToolClass toolClass = ToolClass::Internal;
    Tier tier = Tier::Refuse;
    bool reversible = false;
    bool rollbackTested = false;
    QStringList reviewers;
    std::optional<QString> ownerRole;
    RequesterRule requester = RequesterRule::Barred;
    std::optional<QString> connector;
    Timing timing;
    Escalation escalation;
    Duration watchFor{};
    std::optional<Thresholds> stepUpAbove;
    /// A high-impact approval takes a security key, and no password.
    bool needsSecurityKey = false;
    Thresholds editTolerance;
    /// The parameters that one reviewer may change alone. With a list, all others take two people in any class.
    std::optional<QStringList> editAlone;
    /// Fields of a dry run whose change alone makes no new version.
    QStringList ignoreFields;
    /// An MCP tool's error means that nothing happened.
    bool errorsMeanNotRun = false;
    std::optional<qint64> maxRecords;
    std::optional<Decimal> minConfidence;
    QStringList requiredEvidence;
    ImpactParams impact;
    std::optional<UndoRule> undo;
    std::optional<Ceiling> ceiling;
    QList<Bound> bounds;
    LookupRules lookups;
    std::optional<QString> factsTitle;
    /// The usual reasons for rejecting, which a reviewer can pick.
    QStringList rejectReasons;
    std::shared_ptr<const SqlRule> sql;
    std::shared_ptr<const RestRule> rest;
    Schema schema;
    QString schemaSha256;
    /// Of its table and its undo tool's, without comments and layout.
    QString rulesDigest;
    /// Where the tool starts in its policy file.
    int line = 0;

    QString ref() const { return name + '@' + version; }
    bool isOnlyForUndo() const { return sql && sql->isUndo; }
    /// The reviewers' roles and the owner's.
    QStringList decidingRoles() const;
    /// Those, and the roles of all its steps.
    QStringList allRoles() const;
    /// Its title, its question, and the names of its checks, facts and steps.
    QStringList translatableTexts() const;
};

struct Role {
    /// With none, there is no limit.
    std::optional<Thresholds> approveUpTo;
    /// The roles whose holders may stand in for this one, and for how long.
    QStringList delegateTo = {};
    Duration delegateFor = 90 * 24h;
};

struct Policy {
    QString sha256;
    /// Of the tables that bear on the open requests of every tool, without comments and layout.
    QString sharedRulesDigest;
    QStringList linkHosts;
    /// The default for its tools.
    bool needsSecurityKey = false;
    qint64 maxOpenRequests = 500;
    qint64 maxRequestsPerSecond = 50;
    AgeLimits defaultEvidenceAge;
    /// By source type, in lower case.
    QMap<QString, AgeLimits> evidenceAge;
    /// Likewise: where Keyturn fetches evidence from.
    QMap<QString, EvidenceSource> evidenceSources;
    QMap<QString, Role> roles;
    QList<Pattern> maskPatterns;
    Retention retention;
    Translations translations;
    QList<Tool> tools;
    /// Those that Keyturn adds to undo the tools that run SQL.
    QList<Tool> undoTools;

    const Tool* toolByRef(const QString& ref) const;
    /// The last version in the file.
    const Tool* toolByName(const QString& name) const;
    AgeLimits ageLimits(const QString& sourceType) const;
};

/// Today's policy, and the earlier ones whose tools may still have requests to drain.
struct Policies {
    std::shared_ptr<const Policy> current;
    /// Newest first.
    QList<std::shared_ptr<const Policy>> earlier;
    /// Keyturn's own tools. Only a server has them.
    const Policy* own = nullptr;

    /// The tool as it governs a request that was filed with this schema. A retired version keeps its schema and
    /// connector, and takes the controls of its successor.
    /// Null if no policy knows it.
    std::shared_ptr<const Tool> governing(const QString& ref, const QString& schemaSha256) const;
    /// The same, or else a tool that refuses everything.
    std::shared_ptr<const Tool> governingOrRefusing(const QString& ref, const QString& schemaSha256) const;
    /// Today's tool of this version, else the retired one.
    const Tool* knownTool(const QString& ref) const;
};

} // namespace keyturn
