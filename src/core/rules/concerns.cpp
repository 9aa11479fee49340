#include "core/rules/concerns.h"

#include "core/rules/evidence.h"
#include "core/text/visible.h"

namespace keyturn {

QStringList deceptiveNames(const Version& version) {
    const Binding& binding = version.binding();
    QStringList names = targetNames(version.card().impactParams, binding.params, binding.impact);
    names.prepend(binding.impact.payee.value_or(QString()));
    names.removeIf(std::not_fn(looksDeceptive));
    names.removeDuplicates();
    return names;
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
    note(Concern::Related, !view.related.isEmpty() && isWarning(view.related.first().relation));
    note(Concern::DryRunFailed, card.dryRun.status == DryRunStatus::Failed);
    note(Concern::EvidenceTooOld, !evidenceThatIs(Freshness::TooOld, card, now).isEmpty());
    note(Concern::RecordsChanged, card.occasion == Occasion::RecordsChanged);
    note(Concern::NewPayee, view.newPayee);
    note(Concern::EvidenceIncomplete, !isEvidenceComplete(card, now));
    note(Concern::ParamsChanged, !card.changes.isEmpty());
    note(Concern::Bound, !card.bounds.isEmpty());
    return concerns;
}

} // namespace keyturn
