#include "core/base/limits.h"
#include "core/rules/authority.h"
#include "core/rules/edits.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/rules/steps.h"
#include "core/rules/tiering.h"
#include "core/text/masking.h"

namespace keyturn {
namespace {

Refusal obstacleToNewVersion(const Transition& transition, qint64 baseVersion) {
    const int present = transition.request.current.number();
    if (baseVersion != present) {
        return Problem{Code::StaleVersion, QString("The request is at version %1. Read it again.").arg(present)};
    }
    if (!isUndecided(transition.state())) {
        return transition.wrongState("changed");
    }
    if (present >= limits::versions) {
        return invalid({{"/base_version", QString("A request is limited to %1 versions.").arg(limits::versions)}});
    }
    return std::nullopt;
}

/// Each parameter that a version has changed, with whoever changed it last. It is held against version 1, or, where it
/// is back at that value, against the version before: taking back someone's edit must show too.
QList<ParamChange> changesSince(const Version& first, const Version& previous, const Binding& next) {
    const QJsonObject& original = first.binding().params;
    const QJsonObject& last = previous.binding().params;
    QList<ParamChange> changes = previous.card().changes;
    QStringList names = last.keys() + next.params.keys();
    names.removeDuplicates();
    for (const QString& name : names) {
        if (last[name] != next.params[name]) {
            const QJsonObject& earlier = original[name] == next.params[name] ? last : original;
            const bool added = !earlier.contains(name);
            changes.removeIf([&](const ParamChange& change) { return change.name == name; });
            changes.push_back({name, added ? QJsonValue() : earlier[name], added, next.author});
        }
    }
    return changes;
}

QJsonArray whatTheAgentSays(const Draft& draft) {
    Card card = draft.card;
    card.evidence = asTheAgentGaveIt(card.evidence);
    return {draft.binding.params,
            wire::encode(card.reason),
            wire::encode(card.evidence),
            wire::encode(card.risk),
            wire::encode(card.rollback),
            nameOf(card.dryRun.status),
            draft.diff()};
}

Refusal adoptUnlessRefused(Transition& transition, Draft draft, const Version& first) {
    draft.card.changes = changesSince(first, transition.request.current, draft.binding);
    Refusal refusal = gateRefusal(draft, transition.tool, transition.context);
    if (!refusal) {
        transition.adopt(Version::fromDraft(draft));
    }
    return refusal;
}

} // namespace

Refusal perform(Transition& transition, const command::Revise& command) {
    if (transition.status().agent != command.agent) {
        return noSuchRequest();
    }
    if (auto refusal = obstacleToNewVersion(transition, command.baseVersion)) {
        return refusal;
    }
    const Context& given = command.proposal.context;
    Draft draft = transition.nextDraft(Occasion::Revised, command.agent);
    takeProposal(draft, command.proposal, transition.context);
    FieldErrors errors = admitProposal(draft, command.proposal, command.preview, transition.tool,
                                       floorsAfter(transition.request.current), transition.context);
    if ((given.task && given.task != draft.binding.task &&
         masked(*given.task, transition.context.policy().maskPatterns) != draft.binding.task) ||
        (given.onBehalfOf && given.onBehalfOf != draft.binding.onBehalfOf) ||
        (given.taskExpiresAt && given.taskExpiresAt != draft.card.taskExpiresAt)) {
        errors.push_back({"/context", "A request's context never changes. File a new request."});
    }
    if (errors.isEmpty() && whatTheAgentSays(draft) == whatTheAgentSays(transition.request.current.content())) {
        errors.push_back({{}, "This changes nothing."});
    }
    if (!errors.isEmpty()) {
        return invalid(prefixed("/proposal", errors));
    }
    return adoptUnlessRefused(transition, draft, transition.firstVersion());
}

Refusal perform(Transition& transition, const command::Edit& command) {
    if (isOwnTool(transition.status().tool)) {
        return Problem{
            Code::Forbidden,
            "A change to Keyturn cannot be edited: its editor would decide alone. Reject it, and propose another."};
    }
    const Authority authority(transition.request, transition.tool, transition.context);
    if (const auto obstacle = authority.obstacleToEditing(command.reviewer)) {
        return Problem{Code::Forbidden, authority.explain(*obstacle)};
    }
    if (auto refusal = obstacleToNewVersion(transition, command.body.baseVersion)) {
        return refusal;
    }
    const auto params = readParams(transition.tool.schema, transition.tool.impact, command.body.params);
    if (!params || *params == transition.request.binding().params) {
        return invalid(prefixed("/params", params ? FieldErrors{{{}, "This edit changes nothing."}} : params.error()));
    }
    Draft draft = transition.nextDraft(Occasion::Edited, command.reviewer);
    draft.binding.params = *params;
    const QString note = masked(command.body.note.trimmed(), transition.context.policy().maskPatterns);
    draft.card.note = note.isEmpty() ? std::nullopt : std::optional(note);
    // The old dry run was of other parameters.
    draft.card.dryRun = {};
    FieldErrors errors = takePreview(draft, transition.tool, command.preview, transition.context);

    const Version first = transition.firstVersion();
    completeDraft(draft, transition.tool,
                  editReasons(draft, transition.request.current.content(), first.content(), transition.tool) +
                      floorsAfter(transition.request.current),
                  transition.context);
    errors += actionErrors(draft, transition.tool);
    return errors.isEmpty() ? adoptUnlessRefused(transition, draft, first) : invalid(prefixed("/params", errors));
}

} // namespace keyturn
