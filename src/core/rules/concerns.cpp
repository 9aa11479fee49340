#include "core/rules/concerns.h"

#include "core/rules/evidence.h"
#include "core/text/visible.h"

namespace keyturn {

QList<Concern> concernsOf(const RequestView& view, const Version& version, Instant now) {
    const Card& card = version.card();
    const Impact& impact = version.binding().impact;
    QList<Concern> concerns;
    const auto note = [&concerns](Concern concern, bool applies) {
        if (applies) {
            concerns << concern;
        }
    };
    note(Concern::LookAlike,
         looksDeceptive(impact.payee.value_or(QString())) || looksDeceptive(impact.target.value_or(QString())));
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
