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

Refusal obstacleToNewVersion(const Turn& turn, qint64 baseVersion) {
    const int present = turn.request.current.number();
    if (baseVersion != present) {
        return Problem{Code::StaleVersion, QString("The request is at version %1. Read it again.").arg(present)};
    }
    if (!isUndecided(turn.state())) {
        return turn.wrongState("changed");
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
    return {draft.binding.params,    wire::encode(card.reason),   wire::encode(card.evidence),
            wire::encode(card.risk), wire::encode(card.rollback), nameOf(card.dryRun.status),
            card.dryRun.diff};
}

Refusal adoptUnlessRefused(Turn& turn, Draft draft, const Version& first) {
    draft.card.changes = changesSince(first, turn.request.current, draft.binding);
    Refusal refusal = gateRefusal(draft, turn.tool, turn.world);
    if (!refusal) {
        turn.adopt(Version::seal(draft));
    }
    return refusal;
}

} // namespace

Refusal perform(Turn& turn, const command::Revise& command) {
    if (turn.status().agent != command.agent) {
        return noSuchRequest();
    }
    if (auto refusal = obstacleToNewVersion(turn, command.baseVersion)) {
        return refusal;
    }
    const Context& context = command.proposal.context;
    Draft draft = turn.nextDraft(Occasion::Revised, command.agent);
    takeProposal(draft, command.proposal, turn.world);
    FieldErrors errors = admitProposal(draft, command.proposal, command.preview, turn.tool,
                                       floorsAfter(turn.request.current), turn.world);
    if ((context.task && context.task != draft.binding.task &&
         masked(*context.task, turn.world.policy().maskPatterns) != draft.binding.task) ||
        (context.onBehalfOf && context.onBehalfOf != draft.binding.onBehalfOf) ||
        (context.taskExpiresAt && context.taskExpiresAt != draft.card.taskExpiresAt)) {
        errors.push_back({"/context", "A request's context never changes. File a new request."});
    }
    if (errors.isEmpty() && whatTheAgentSays(draft) == whatTheAgentSays(turn.request.current.content())) {
        errors.push_back({{}, "This changes nothing."});
    }
    if (!errors.isEmpty()) {
        return invalid(prefixed("/proposal", errors));
    }
    return adoptUnlessRefused(turn, draft, turn.world.facts.firstVersion(turn.request.id));
}

Refusal perform(Turn& turn, const command::Edit& command) {
    if (isOwnTool(turn.status().tool)) {
        return Problem{
            Code::Forbidden,
            "A change to Keyturn cannot be edited: its editor would decide alone. Reject it, and propose another."};
    }
    const Authority authority(turn.request.current.content(), turn.tool, turn.world);
    if (const auto obstacle = authority.obstacleToEditing(command.reviewer)) {
        return Problem{Code::Forbidden, authority.explain(*obstacle)};
    }
    if (auto refusal = obstacleToNewVersion(turn, command.body.baseVersion)) {
        return refusal;
    }
    const auto params = readParams(turn.tool.schema, turn.tool.impact, command.body.params);
    if (!params || *params == turn.request.binding().params) {
        return invalid(prefixed("/params", params ? FieldErrors{{{}, "This edit changes nothing."}} : params.error()));
    }
    Draft draft = turn.nextDraft(Occasion::Edited, command.reviewer);
    draft.binding.params = *params;
    const QString note = masked(command.body.note.trimmed(), turn.world.policy().maskPatterns);
    draft.card.note = note.isEmpty() ? std::nullopt : std::optional(note);
    // The old dry run was of other parameters.
    draft.card.dryRun = {};
    FieldErrors errors = takePreview(draft, turn.tool, command.preview, turn.world);

    const Version first = turn.world.facts.firstVersion(turn.request.id);
    completeDraft(draft, turn.tool,
                  editReasons(draft, turn.request.current.content(), first.content(), turn.tool) +
                      floorsAfter(turn.request.current),
                  turn.world);
    errors += actionErrors(draft, turn.tool);
    return errors.isEmpty() ? adoptUnlessRefused(turn, draft, first) : invalid(prefixed("/params", errors));
}

} // namespace keyturn
