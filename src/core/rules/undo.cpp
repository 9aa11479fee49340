#include "core/rules/undo.h"

#include "core/diff/diff.h"
#include "core/rules/intake.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

std::optional<QJsonArray> recordedBefore(const Version& original) {
    const DryRun& dryRun = original.card().dryRun;
    QJsonArray records;
    for (const auto& entry : original.diff()["records"].toArray()) {
        const QJsonValue record = entry;
        if (!record["before"].isObject()) {
            return std::nullopt;
        }
        records.append(QJsonObject{{"id", record["id"]}, {"before", record["before"]}});
    }
    const bool coversAll = dryRun.passedByKeyturn() && records.size() >= original.binding().impact.records.value_or(1);
    return coversAll ? std::optional(records) : std::nullopt;
}

bool recordsAreAsLeft(const Version& original, const Version& undo) {
    QJsonArray left;
    for (const auto& entry : original.diff()["records"].toArray()) {
        QJsonObject record = entry.toObject();
        record["before"] = record.value("after");
        left.append(record);
    }
    return beforeSide(QJsonObject{{"records", left}}) == beforeSide(undo.diff());
}

Draft undoDraft(const command::Undo& command, const UndoPlan& plan, const RuleContext& context) {
    const Request& original = command.original;
    Draft draft{{.author = command.reviewer,
                 .onBehalfOf = original.binding().onBehalfOf,
                 .task = original.binding().task,
                 .params = plan.params},
                {}};
    beginDraft(draft, plan.tool, context);
    Card& card = draft.card;
    card.callId = original.card().callId;
    card.undoes = original.id;
    card.reason = {"Undoes: " + describeAction(original.current.content()) + '.'};
    card.evidence.items = {{.sourceType = "keyturn_request", .id = original.id, .retrievedAt = context.now}};
    card.evidenceGivenAt = context.now;
    card.risk = {nameOf(plan.tool.tier), original.card().recordCount, original.card().risk.systemsTouched,
                 plan.tool.reversible};
    card.rollback = {"File the original action again.", plan.tool.rollbackTested};
    return draft;
}

} // namespace

std::optional<QJsonObject> undoParams(const Version& original) {
    const auto& rule = original.card().undo;
    if (!rule) {
        return std::nullopt;
    }
    const QJsonObject& given = original.binding().params;
    QJsonObject params;
    for (const QString& name : rule->params) {
        if (given.contains(name)) {
            params[name] = given[name];
        }
    }
    if (rule->request) {
        params[*rule->request] = original.binding().requestId;
        return params;
    }
    if (rule->before) {
        const auto records = recordedBefore(original);
        params[*rule->before] = records.value_or(QJsonArray());
        return records ? std::optional(params) : std::nullopt;
    }
    const auto& list = original.card().impactParams.records;
    const bool losesRecords = list && given.contains(*list) && !params.contains(*list);
    return losesRecords ? std::nullopt : std::optional(params);
}

std::optional<UndoPlan> undoPlan(const Version& original, const Policy& policy) {
    const auto params = undoParams(original);
    const Tool* tool = policy.toolByRef(original.card().undo.value_or(UndoRule()).tool);
    if (!params || tool == nullptr || tool->tier == Tier::Refuse) {
        return std::nullopt;
    }
    const auto valid = readParams(tool->schema, tool->impact, *params);
    return valid ? std::optional(UndoPlan{*tool, *valid}) : std::nullopt;
}

bool isOneClickUndo(const Version& original, const Version& undo) {
    const auto& rule = original.card().undo;
    return rule && original.binding().tier == Tier::Notify && undo.card().undoes == original.binding().requestId &&
           undo.binding().schemaRef == rule->tool && undoParams(original) == undo.binding().params &&
           undo.binding().approvalsNeeded() == 1 && !undo.card().highImpact && undo.card().dryRun.passedByKeyturn() &&
           !undo.card().dryRun.caveats && (!rule->before || recordsAreAsLeft(original, undo));
}

Verdict file(const std::optional<Request>& earlier, const command::Undo& command, const RuleContext& context) {
    const Request& original = command.original;
    const auto reviewer = context.facts.account(command.reviewer);
    if (!reviewer || !reviewer->isActive(context.now) || !isReviewerOf(*reviewer, original.status)) {
        return {.refusal = notAReviewer()};
    }
    if (earlier) {
        return {.request = earlier};
    }
    const auto plan = hasRun(original.state()) ? undoPlan(original.current, context.policy()) : std::nullopt;
    if (!plan) {
        return {.refusal =
                    Problem{Code::WrongState,
                            "Only an action that ran can be undone, by an undo operation that covers every record."}};
    }
    Draft draft = undoDraft(command, *plan, context);
    FieldErrors errors = takePreview(draft, plan->tool, command.preview, context);
    completeDraft(draft, plan->tool, {{TierRule::Undo, Tier::Review}}, context);
    errors += actionErrors(draft, plan->tool);
    return errors.isEmpty() ? openRequest(draft, {}, plan->tool, context) : Verdict{.refusal = invalid(errors)};
}

} // namespace keyturn
