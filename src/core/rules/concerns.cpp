#include "core/rules/concerns.h"

#include "core/rules/evidence.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

namespace keyturn {

QStringList deceptiveNames(const Version& version) {
    const Binding& binding = version.binding();
    QStringList names = targetNames(version.card().impactParams, binding.params, binding.impact);
    names.prepend(binding.impact.account.value_or(QString()));
    names.prepend(binding.impact.payee.value_or(QString()));
    names.removeIf(std::not_fn(looksDeceptive));
    names.removeDuplicates();
    return names;
}

QList<Related> relatedWarnings(const RequestView& view) {
    QList<Related> firsts;
    for (const Related& other : view.related) {
        if (isWarning(other.relation) && std::ranges::count(firsts, other.relation, &Related::relation) == 0) {
            firsts << other;
        }
    }
    return firsts;
}

bool differsOnlyInAccount(const Related& other, const Impact& own) {
    const Impact& theirs = other.impact;
    return other.relation == Relation::PayeeChanged && own.account && theirs.account &&
           accountKey(*own.account) != accountKey(*theirs.account) &&
           comparisonKey(own.payee.value_or(QString())) == comparisonKey(theirs.payee.value_or(QString()));
}

bool isHiddenFromViewer(const Related& other) {
    return other.tool && other.impact == Impact();
}

QList<Concern> concernsOf(const RequestView& view, const Version& version, Instant now) {
    const Card& card = version.card();
    QList<Concern> concerns;
    const auto note = [&concerns](Concern concern, bool applies) {
        if (applies) {
            concerns << concern;
        }
    };
    note(Concern::LookAlike, !deceptiveNames(version).isEmpty());
    note(Concern::Related, !relatedWarnings(view).isEmpty());
    note(Concern::DryRunFailed, card.dryRun.status == DryRunStatus::Failed);
    note(Concern::EvidenceTooOld, !evidenceThatIs(Freshness::TooOld, card, now).isEmpty());
    note(Concern::RecordsChanged, card.occasion == Occasion::RecordsChanged);
    note(Concern::AwaitsPreview, view.awaitsPreview);
    note(Concern::NewPayee, view.newPayee);
    note(Concern::EvidenceIncomplete, !isEvidenceComplete(card, now));
    note(Concern::ParamsChanged, !card.changes.isEmpty());
    note(Concern::TargetTotal, !card.targetTotals.isEmpty());
    note(Concern::Bound, !card.bounds.isEmpty());
    note(Concern::NoDryRun, version.intact() && card.dryRun.status == DryRunStatus::Skipped && !view.awaitsPreview &&
                                card.toolClass != ToolClass::Read);
    return concerns;
}

} // namespace keyturn
