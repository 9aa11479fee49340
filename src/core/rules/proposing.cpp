#include "core/rules/intake.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"

namespace keyturn {

Verdict file(const std::optional<Request>&, const command::Propose& command, const World& world) {
    const auto author = world.facts.account(command.administrator);
    if (!author || !author->isActive(world.now) || !author->isAdministrator()) {
        return {.refusal = Problem{Code::Forbidden, "Only an administrator proposes a change."}};
    }
    const Tool* tool = ownTools().toolByName(command.call.tool);
    if (tool == nullptr || command.preview.dryRun.status != DryRunStatus::Passed) {
        return {.refusal = invalid({{{}, command.preview.dryRun.detail.value_or("It cannot be previewed.")}})};
    }
    // On the author's behalf, which is what bars them from approving it.
    Draft draft{{.author = author->name, .onBehalfOf = author->name, .params = command.call.params}, {}};
    beginDraft(draft, *tool, world);
    draft.card.reason = {masked(command.reason, world.policy().maskPatterns)};
    draft.card.evidenceGivenAt = world.now;
    draft.card.risk = {nameOf(tool->tier), 1, {ownConnector}, true};
    draft.card.rollback = {"Propose the earlier state as a change of its own.", true};
    const FieldErrors errors = takePreview(draft, *tool, command.preview, world);
    completeDraft(draft, *tool, {}, world);
    return errors.isEmpty() ? openRequest(draft, {}, *tool, world) : Verdict{.refusal = invalid(errors)};
}

} // namespace keyturn
