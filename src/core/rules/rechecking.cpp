#include "core/diff/comparison.h"
#include "core/rules/intake.h"
#include "core/rules/looking_up.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

bool dryRunDiffers(const Turn& turn, const Preview& preview) {
    const Card& card = turn.request.card();
    const Binding& binding = turn.request.binding();
    if (!preview.given() || card.dryRun.runBy != RunBy::Keyturn) {
        return preview.given() && card.toolClass != ToolClass::Read;
    }
    const auto impact = deriveImpact(card.impactParams, turn.tool.schema, binding.params, preview.impact);
    // The card of a preview that contradicts the parameters shows a failed dry run.
    const DryRunStatus status = impact ? preview.dryRun.status : DryRunStatus::Failed;
    if (status != card.dryRun.status || status == DryRunStatus::Failed) {
        return status != card.dryRun.status;
    }
    return *impact != binding.impact || !isSameDiff(preview.dryRun.diff, card.dryRun.diff, turn.tool.ignoreFields);
}

/// The present version, with today's checks applied to what was just fetched.
Draft lookedUpAgain(const Turn& turn, const Preview& fetched) {
    Draft fresh = turn.request.current.content();
    lookUp(fresh, turn.tool, fetched, turn.world);
    return fresh;
}

bool hasAllAnswers(const Turn& turn, const Preview& fetched) {
    return (fetched.given() || !turn.tool.connector) &&
           std::ranges::count(fetched.sources, FetchedSource::Answer::None, &FetchedSource::answer) == 0;
}

QList<Fact> factsThatChanged(const Lookups& fresh, const Lookups& shown) {
    QList<Fact> changed = fresh.facts;
    changed.removeIf([&](const Fact& fact) {
        return shown.facts.contains(fact) || std::ranges::count(shown.facts, fact.label, &Fact::label) == 0;
    });
    return changed;
}

} // namespace

// A source that is down for a moment must not void approvals or empty a card. The check before the run is stricter.
Refusal perform(Turn& turn, const command::Recheck& command) {
    if (command.version != turn.request.current.number() || turn.state() != State::Pending) {
        return std::nullopt;
    }
    const Preview& fetched = command.preview;
    const Draft& shown = turn.request.current.content();
    const bool isComplete = hasAllAnswers(turn, fetched);
    const Draft fresh = isComplete ? lookedUpAgain(turn, fetched) : shown;
    if (dryRunDiffers(turn, fetched) || hasWorseResults(fresh.card, shown.card) ||
        (knowsMore(fresh, shown) && turn.request.approvals().isEmpty())) {
        returnWithPreview(turn, fetched);
        return std::nullopt;
    }
    turn.proceed = true;
    turn.changedFacts = factsThatChanged(fresh.lookups, shown.lookups);
    if (isComplete) {
        turn.status().nextAttempt.reset();
    } else if (turn.status().nextAttempt) {
        turn.retryLater(2s, 5min);
    }
    return std::nullopt;
}

bool contradictsCard(const Turn& turn, const Preview& fetched) {
    return dryRunDiffers(turn, fetched) || hasWorseResults(lookedUpAgain(turn, fetched).card, turn.request.card());
}

void returnWithPreview(Turn& turn, const Preview& preview) {
    Occasion occasion = Occasion::ChecksChanged;
    if (turn.state() == State::Executing || dryRunDiffers(turn, preview)) {
        occasion = turn.request.awaitsPreview() ? Occasion::PreviewArrived : Occasion::RecordsChanged;
    }
    Draft draft = turn.nextDraft(occasion, systemActor);
    if (turn.tool.connector) {
        draft.card.dryRun = {};
    }
    if (const FieldErrors errors = takePreview(draft, turn.tool, preview, turn.world); !errors.isEmpty()) {
        markDryRunFailed(draft.card, errors.first().detail);
    }
    turn.returnForReview(draft);
}

} // namespace keyturn
