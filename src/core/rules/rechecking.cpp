#include "core/diff/comparison.h"
#include "core/rules/intake.h"
#include "core/rules/looking_up.h"
#include "core/rules/planning.h"
#include "core/rules/steps.h"

namespace keyturn {
namespace {

bool dryRunDiffers(const Transition& transition, const Preview& preview) {
    const Card& card = transition.request.card();
    const Binding& binding = transition.request.binding();
    if (!preview.given() || card.dryRun.runBy != RunBy::Keyturn) {
        return preview.given() && card.toolClass != ToolClass::Read;
    }
    const auto impact = deriveImpact(card.impactParams, transition.tool.schema, binding.params, preview.impact);
    // The card of a preview that contradicts the parameters shows a failed dry run.
    const DryRunStatus status = impact ? preview.dryRun.status : DryRunStatus::Failed;
    if (status != card.dryRun.status || status == DryRunStatus::Failed) {
        return status != card.dryRun.status;
    }
    return *impact != binding.impact || preview.dryRun.caveats != card.dryRun.caveats ||
           preview.dryRun.predictedFor != card.dryRun.predictedFor ||
           !isSameDiff(preview.dryRun.diff, transition.request.current.diff(), transition.tool.ignoreFields);
}

/// The present version, with today's checks applied to what was just fetched.
Draft lookedUpAgain(const Transition& transition, const Preview& fetched) {
    Draft fresh = transition.request.current.content();
    lookUp(fresh, transition.tool, fetched, transition.context);
    return fresh;
}

bool isWorse(const Draft& fresh, const Transition& transition) {
    return hasWorseResults(fresh.card, transition.request.card()) ||
           (fresh.matchingSteps && asksForMore(*fresh.matchingSteps, transition.request.binding(), transition.tool));
}

bool hasAllAnswers(const Transition& transition, const Preview& fetched) {
    return (fetched.given() || !transition.tool.connector) &&
           std::ranges::count(fetched.sources, FetchedSource::Status::None, &FetchedSource::answer) == 0;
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
Refusal perform(Transition& transition, const command::Recheck& command) {
    if (command.version != transition.request.current.number() || transition.state() != State::Pending) {
        return std::nullopt;
    }
    const Preview& fetched = command.preview;
    const Draft& shown = transition.request.current.content();
    const bool isComplete = hasAllAnswers(transition, fetched);
    const Draft fresh = isComplete ? lookedUpAgain(transition, fetched) : shown;
    if (dryRunDiffers(transition, fetched) || isWorse(fresh, transition) ||
        (isComplete && knowsMore(fresh, shown) && transition.request.approvals().isEmpty())) {
        returnWithPreview(transition, fetched);
        return std::nullopt;
    }
    transition.proceed = true;
    transition.changedFacts = factsThatChanged(fresh.lookups, shown.lookups);
    if (isComplete) {
        transition.status().nextAttempt.reset();
    } else if (transition.status().nextAttempt) {
        transition.retryLater(2s, 5min);
    }
    return std::nullopt;
}

bool contradictsCard(const Transition& transition, const Preview& fetched) {
    return dryRunDiffers(transition, fetched) || isWorse(lookedUpAgain(transition, fetched), transition);
}

void returnWithPreview(Transition& transition, const Preview& preview) {
    Occasion occasion = Occasion::ChecksChanged;
    if (transition.state() == State::Executing || dryRunDiffers(transition, preview)) {
        occasion = transition.request.awaitsPreview() ? Occasion::PreviewArrived : Occasion::RecordsChanged;
    }
    Draft draft = transition.nextDraft(occasion, systemActor);
    if (transition.tool.connector) {
        draft.card.dryRun = {};
    }
    if (const FieldErrors errors = takePreview(draft, transition.tool, preview, transition.context);
        !errors.isEmpty()) {
        markDryRunFailed(draft.card, errors.first().detail);
    }
    transition.returnForReview(draft);
}

} // namespace keyturn
