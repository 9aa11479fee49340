#include "core/administration/changes.h"
#include "core/rules/confirming.h"
#include "core/rules/intake.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"

namespace keyturn {

Verdict file(const std::optional<Request>&, const command::Propose& command, const RuleContext& context) {
    const auto author = context.facts.account(command.administrator);
    if (!author || !author->isActive(context.now) || !author->isAdministrator()) {
        return {.refusal = Problem{Code::Forbidden, "Only an administrator proposes a change."}};
    }
    if (const auto refusal = unconfirmedRefusal(*author)) {
        return {.refusal = refusal};
    }
    const Tool* tool = context.policies.own->toolByName(command.call.tool);
    if (tool == nullptr || command.preview.dryRun.status != DryRunStatus::Passed) {
        return {.refusal = invalid({{{}, command.preview.dryRun.detail.value_or("It cannot be previewed.")}})};
    }
    // On the author's behalf, which is what bars them from approving it.
    Draft draft{{.author = author->name, .onBehalfOf = author->name, .params = command.call.params}, {}};
    beginDraft(draft, *tool, context);
    draft.card.reason = {masked(command.reason, context.policy().maskPatterns)};
    draft.card.evidenceGivenAt = context.now;
    draft.card.risk = {nameOf(tool->tier), 1, {ownConnector}, true};
    draft.card.rollback = {
        command.call.tool == ownTool::resetCredentials
            ? "The old password, security keys, devices or token cannot be restored. The account can only get new ones."
            : "Propose another change that restores the earlier state.",
        true};
    const FieldErrors errors = takePreview(draft, *tool, command.preview, context);
    completeDraft(draft, *tool, {}, context);
    return errors.isEmpty() ? openRequest(draft, {}, *tool, context) : Verdict{.refusal = invalid(errors)};
}

} // namespace keyturn
