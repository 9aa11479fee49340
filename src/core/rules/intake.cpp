#include "core/rules/intake.h"

#include "core/diff/masked_diff.h"
#include "core/diff/unified.h"
#include "core/json/pointer.h"
#include "core/rules/authority.h"
#include "core/rules/evidence.h"
#include "core/rules/looking_up.h"
#include "core/rules/planning.h"
#include "core/rules/target_totals.h"
#include "core/rules/tiering.h"
#include "core/schema/param_type.h"
#include "core/text/masking.h"

namespace keyturn {
namespace {

/// In the order in which they were first given.
QList<ParamInfo> describeParams(const Draft& draft, const Tool& tool) {
    const QJsonObject& params = draft.binding.params;
    QStringList names;
    std::ranges::transform(draft.card.parameters, std::back_inserter(names), &ParamInfo::name);
    names += params.keys();
    names.removeDuplicates();
    const QJsonValue schemas = tool.schema.expanded()[u"properties"];
    QList<ParamInfo> described;
    for (const QString& name : names) {
        if (params.contains(name)) {
            const bool isSql = tool.sql && tool.sql->isAgentsOwn() && tool.sql->statementFrom == name;
            described.push_back({name, isSql ? sqlParamType : paramType(schemas[name], params[name])});
        }
    }
    return described;
}

qint64 recordCount(const Draft& draft) {
    const QJsonValue rows = draft.diff()[u"records"];
    const qint64 inDiff = rows.toArray().size() + draft.diff()[u"terraform"][u"resource_changes"].toArray().size() +
                          countFiles(draft.diff()[u"unified"].toString()) +
                          draft.card.dryRun.unlistedRecords.value_or(0);
    const qint64 claimed = draft.card.risk.recordsAffected;
    // A proposal must give a count, and agents that do not know it write 1.
    if (rows.isArray() && inDiff == 0 && draft.card.dryRun.runBy == RunBy::Keyturn && claimed <= 1) {
        return draft.binding.impact.records.value_or(0);
    }
    return std::max({draft.binding.impact.records.value_or(1), inDiff, claimed});
}

/// Otherwise an agent could read any row by pretending to change it. Policy chooses the fields that other calls show.
bool isOnlyForPeople(const QJsonValue& diff, const Tool& tool) {
    if (tool.sql && (tool.sql->statementFrom || tool.sql->isUndo)) {
        return true;
    }
    const QJsonArray records = diff["records"].toArray();
    return (tool.sql || tool.rest) && std::any_of(records.begin(), records.end(),
                                                  [](const QJsonValue& record) { return record["after"].isNull(); });
}

std::optional<Translations> translationsOf(const Tool& tool, const Policy& policy) {
    Translations used;
    for (const auto& [language, translated] : policy.translations.asKeyValueRange()) {
        for (const QString& text : tool.translatableTexts()) {
            if (translated.contains(text)) {
                used[language][text] = translated[text];
            }
        }
    }
    return used.isEmpty() ? std::nullopt : std::optional(used);
}

void maskAgentsText(Card& card, const QList<Pattern>& patterns) {
    const auto mask = [&](QString& text) { text = masked(text, patterns); };
    std::ranges::for_each(card.evidence.missing, mask);
    std::ranges::for_each(card.risk.systemsTouched, mask);
    for (QString* text : {&card.reason.summary, &card.risk.tier, &card.rollback.plan}) {
        mask(*text);
    }
    QList<std::optional<QString>*> optional{&card.rollback.operation, &card.rollback.owner, &card.dryRun.resultUrl};
    for (EvidenceItem& item : card.evidence.items) {
        optional += {&item.excerpt, &item.url, &item.fieldName, &item.section, &item.queryId};
        if (item.read) {
            item.read = maskedJson(*item.read, patterns).toObject();
        }
        // A reviewer finds the source by its id, which a policy's pattern for other numbers must not hide.
        item.id = item.id ? std::optional(masked(*item.id)) : std::nullopt;
    }
    for (std::optional<QString>* text : std::as_const(optional)) {
        if (*text) {
            mask(**text);
        }
    }
    card.dryRun.diff = maskedDiff(card.dryRun.diff, patterns);
}

FieldErrors takeImpact(Draft& draft, const Tool& tool, const QJsonObject& supplied, const RuleContext& context) {
    draft.binding.tool = tool.name;
    draft.card.toolClass = tool.toolClass;
    draft.card.impactParams = tool.impact;
    const auto impact = deriveImpact(tool.impact, tool.schema, draft.binding.params, supplied);
    if (!impact) {
        return impact.error();
    }
    draft.binding.impact = *impact;
    draft.card.targetTotals = totalsOnTarget(draft, tool, context);
    return {};
}

} // namespace

void takeProposal(Draft& draft, const Proposal& proposal, const RuleContext& context) {
    Card& card = draft.card;
    draft.binding.params = proposal.params;
    card.callId = proposal.action.callId;
    card.reason = proposal.reason;
    card.evidence = proposal.evidence;
    card.risk = proposal.risk;
    card.rollback = proposal.rollback;
    card.dryRun = proposal.dryRun;
    card.evidenceGivenAt = context.now;
    card.note.reset();
    card.parameters.clear();
    for (const Param& param : proposal.action.params) {
        card.parameters.push_back({param.name, {}});
    }

    maskAgentsText(card, context.policy().maskPatterns);
}

FieldErrors takePreview(Draft& draft, const Tool& tool, const Preview& preview, const RuleContext& context) {
    draft.lookups.diff = {};
    if (preview.given()) {
        draft.card.dryRun = preview.dryRun;
        if (isOnlyForPeople(preview.dryRun.diff, tool)) {
            std::swap(draft.card.dryRun.diff, draft.lookups.diff);
        }
        if (auto& detail = draft.card.dryRun.detail) {
            detail = masked(*detail, context.policy().maskPatterns);
            if (preview.isOversized && tool.maxRecords) {
                *detail += QString(" This tool is limited to %1 records.").arg(*tool.maxRecords);
            }
        }
    }
    FieldErrors errors = takeImpact(draft, tool, preview.impact, context);
    lookUp(draft, tool, preview, context);
    draft.recordedFacts = preview.recordedFacts;
    return errors;
}

FieldErrors rereadImpact(Draft& draft, const Tool& tool, const RuleContext& context) {
    QJsonObject supplied = wire::object(draft.binding.impact);
    const QJsonObject names = wire::object(draft.card.impactParams);
    const QJsonObject namesToday = wire::object(tool.impact);
    for (const QString& member : supplied.keys()) {
        if (namesToday[member].isString() &&
            !paramAt(draft.binding.params, namesToday[member].toString()).isUndefined()) {
            supplied.remove(member);
        }
    }
    return names == namesToday ? FieldErrors() : takeImpact(draft, tool, supplied, context);
}

void markDryRunFailed(Card& card, const QString& detail) {
    card.dryRun.runBy = RunBy::Keyturn;
    card.dryRun.status = DryRunStatus::Failed;
    card.dryRun.detail = detail;
}

void completeDraft(Draft& draft, const Tool& tool, const QList<TierReason>& floors, const RuleContext& context) {
    Binding& binding = draft.binding;
    binding.tool = tool.name;
    binding.schemaRef = tool.ref();
    binding.schemaSha256 = tool.schemaSha256;
    binding.policySha256 = context.policy().sha256;

    Card& card = draft.card;
    card.format = cardFormat;
    card.salt = context.facts.freshHex(16);
    card.createdAt = context.now;
    card.title = tool.title;
    card.question = tool.question;
    card.toolClass = tool.toolClass;
    card.reversible =
        tool.toolClass == ToolClass::Read || (tool.reversible && card.risk.reversible && !card.dryRun.unlistedRecords);
    card.recordCount = recordCount(draft);
    card.parameters = describeParams(draft, tool);
    card.paramsSchema = tool.schema.frozenSource();
    card.impactParams = tool.impact;
    card.ignoreFields = tool.ignoreFields;
    card.factsTitle = tool.factsTitle;
    card.rejectReasons = tool.rejectReasons;
    card.undo = tool.undo;
    card.linkHosts = context.policy().linkHosts;
    card.recallWindow = tool.timing.recallWindow;
    card.evidenceAges.clear();
    for (const EvidenceItem& item : card.evidence.items) {
        card.evidenceAges[item.sourceType] = context.policy().ageLimits(item.sourceType);
    }

    card.translations = translationsOf(tool, context.policy());

    const ApprovalPlan matching = withStepsForTargetTotals(
        draft.matchingSteps ? *draft.matchingSteps : stepsWithoutFetch(draft, tool, context.now), draft, tool,
        context.now);
    draft.matchingSteps.reset();
    Tiering tiering = assess(draft, tool, floors, context);
    if (const auto step = tiering.tier < Tier::Review ? stepThatNeedsAPerson(matching, tool) : std::nullopt) {
        tiering = assess(draft, tool, floors + QList{TierReason{TierRule::Step, Tier::Review, step}}, context);
    }
    binding.steps = planOf(matching, binding.steps.value_or(ApprovalPlan()), tiering.tier, tool);
    binding.tier = tiering.tier;
    card.tierReasons = tiering.reasons;
    card.bounds = tiering.bounds;
    card.highImpact = tiering.highImpact;
    card.ownerRole = tiering.tier == Tier::Dual ? tool.ownerRole : std::nullopt;
}

FieldErrors admitProposal(Draft& draft, const Proposal& proposal, const Preview& preview, const Tool& tool,
                          const QList<TierReason>& floors, const RuleContext& context) {
    if (!tool.lookups.usesReads) {
        for (EvidenceItem& item : draft.card.evidence.items) {
            item.read.reset();
        }
    }
    FieldErrors errors = takePreview(draft, tool, preview, context);
    for (FieldError& error : errors) {
        error.pointer = proposal.pointerTo(error.pointer);
    }
    completeDraft(draft, tool, floors, context);

    const Card& card = draft.card;
    const Instant now = context.now;
    const auto checkNotAhead = [&](const std::optional<Instant>& moment, const QString& pointer) {
        if (moment && *moment > now + 1min) {
            errors.push_back({pointer, "This is in the future. The server's time is " + formatInstant(now) + '.'});
        }
    };
    if (!card.reversible && !card.rollback.owner) {
        errors.push_back({"/rollback/owner", "An irreversible action needs an owner for its rollback."});
    }
    for (qsizetype index = 0; index < card.evidence.items.size(); ++index) {
        const EvidenceItem& item = card.evidence.items[index];
        const QString pointer = childPointer("/evidence/items", index) + "/retrieved_at";
        checkNotAhead(item.retrievedAt, pointer);
        if (freshness(item, card, now) == Freshness::TooOld) {
            errors.push_back({pointer, QString("This is older than the limit of %1. Retrieve it again.")
                                           .arg(formatDuration(card.evidenceAges[item.sourceType].refuseAfter))});
        }
    }
    for (const QString& kind : lackingKinds(card.evidence, tool.requiredEvidence)) {
        errors.push_back({"/evidence/items", "This tool needs an item with the source_type \"" + kind + "\"."});
    }
    checkNotAhead(proposal.dryRun.ranAt, "/dry_run/ran_at");
    if (card.taskExpiresAt && *card.taskExpiresAt <= now) {
        errors.push_back({"/context/task_expires_at", "The task has already expired."});
    }
    if (const auto fault = recordLimitFault(draft, tool)) {
        const bool isAgentsCount =
            draft.binding.impact.records < card.recordCount && card.risk.recordsAffected == card.recordCount;
        const QString list = proposal.pointerTo(paramPointer(tool.impact.records.value_or(QString())));
        errors.push_back({isAgentsCount ? "/risk/records_affected" : list, *fault});
    }
    if (const auto fault = dryRunFault(card)) {
        errors.push_back({"/action/params", *fault});
    }
    return errors;
}

std::optional<QString> recordLimitFault(const Draft& draft, const Tool& tool) {
    if (!tool.maxRecords || draft.card.recordCount <= *tool.maxRecords) {
        return std::nullopt;
    }
    return QString("This tool is limited to %1 records; this touches %2.")
        .arg(*tool.maxRecords)
        .arg(draft.card.recordCount);
}

std::optional<QString> dryRunFault(const Card& card) {
    if (card.dryRun.runBy != RunBy::Keyturn || card.dryRun.status != DryRunStatus::Failed) {
        return std::nullopt;
    }
    return "The dry run failed: " + card.dryRun.detail.value_or("the connector gave no reason.");
}

FieldErrors actionErrors(const Draft& draft, const Tool& tool) {
    FieldErrors errors;
    for (const auto& fault : {recordLimitFault(draft, tool), dryRunFault(draft.card)}) {
        if (fault) {
            errors.push_back({{}, *fault});
        }
    }
    return errors;
}

std::optional<Problem> gateRefusal(const Draft& draft, const Tool& tool, const RuleContext& context) {
    if (draft.binding.tier == Tier::Refuse) {
        FieldErrors failedChecks;
        for (const TierReason& reason : draft.card.tierReasons) {
            if (reason.rule == TierRule::CheckFailed) {
                failedChecks.push_back({{}, "This fails the check \"" + reason.detail.value_or(QString()) + "\"."});
            }
        }
        if (!failedChecks.isEmpty()) {
            return Problem{Code::Invalid, failedChecks.first().detail, failedChecks};
        }
        const auto bound = draft.card.tierReasons.first().detail;
        return Problem{Code::Refused,
                       bound ? "Policy refuses this, by its bound \"" + *bound + "\"." : "Policy refuses this tool."};
    }
    if (const Authority authority(draft, tool, context); !authority.isQuorumPossible()) {
        return Problem{Code::Refused, authority.describeQuorum()};
    }
    return std::nullopt;
}

} // namespace keyturn
