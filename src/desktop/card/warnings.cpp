#include "desktop/card/warnings.h"

#include "core/rules/concerns.h"
#include "core/rules/evidence.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

QList<CardNotice> Warnings::of(const KnownRequest& request, const QList<Freeze>& freezes, Instant now) {
    QList<CardNotice> warnings = aboutRelated(request, now);
    for (const Notice& notice : aboutNames(request) + aboutDryRun(request, now) + aboutEvidence(request.card(), now) +
                                    aboutAmounts(request.card()) + aboutRunning(request, freezes)) {
        warnings.push_back({notice});
    }
    std::ranges::stable_partition(warnings, [](const CardNotice& entry) { return entry.notice.tone == Tone::Danger; });
    return warnings;
}

CardNotice Warnings::ofRelated(const Related& other, const Impact& own, Instant now) {
    const bool isAccountChange = differsOnlyInAccount(other, own);
    QStringList what{ValueWords::money(other.impact)};
    if (const QString payee = RequestWords::payeeAndAccount(other.impact); !payee.isEmpty() && !isAccountChange) {
        what << tr("to %1").arg(payee);
    }
    if (other.impact.target) {
        what << tr("on %1").arg(shortened(*other.impact.target, 60));
    }
    QStringList facts{isHiddenFromViewer(other) ? tr("not yours to see") : what.join(' ').trimmed(),
                      tr("filed %1").arg(ValueWords::moment(other.filedAt, now)),
                      RequestWords::stateInSentence(other.state)};
    facts.removeAll(QString());
    const QString tool = other.tool ? ", " + tr("of the tool %1").arg(shown(*other.tool)) : QString();
    QString detail = tr("The other request%1: %2.").arg(tool, facts.join(", "));
    if (isAccountChange) {
        detail = tr("This goes to %1. The other request went to %2%3: %4.")
                     .arg(shown(own.account.value_or(QString())), shown(other.impact.account.value_or(QString())), tool,
                          facts.join(", "));
    }
    if (other.sum) {
        detail += ' ' + (other.sumMayBeMore ? tr("Together: at least %1.") : tr("Together: %1."))
                            .arg(ValueWords::money(*other.sum, own.currency));
    }
    return {{RequestWords::toneOf(other.relation), RequestWords::relation(other, own) + '.',
             detail + ValueWords::quoted(other.note)},
            isHiddenFromViewer(other) ? QString() : other.id};
}

QList<CardNotice> Warnings::aboutRelated(const KnownRequest& request, Instant now) {
    QList<CardNotice> warnings;
    for (const Related& other : relatedWarnings(request.view)) {
        warnings << ofRelated(other, request.binding().impact, now);
        const auto more = std::ranges::count(request.view.related, other.relation, &Related::relation) - 1;
        if (more > 0) {
            warnings.last().notice.detail += ' ' + tr("%Ln more under Risk.", nullptr, static_cast<int>(more));
        }
    }
    return warnings;
}

QList<Notice> Warnings::aboutNames(const KnownRequest& request) {
    QList<Notice> notices;
    if (const QStringList names = deceptiveNames(request.version); !names.isEmpty()) {
        QString detail = tr("%1 mixes alphabets or hides characters, and may not be who it seems.")
                             .arg(shortened(names.first(), 60));
        QStringList others;
        for (const QString& name : names.mid(1, 20)) {
            others << shortened(name, 60);
        }
        if (!others.isEmpty()) {
            detail += ' ' + tr("%Ln more: %1", nullptr, static_cast<int>(names.size() - 1)).arg(others.join(", "));
        }
        notices.push_back({Tone::Danger, tr("Look-alike letters."), detail});
    }
    const RequestView& view = request.view;
    if (view.newPayee && std::ranges::count(view.related, Relation::PayeeChanged, &Related::relation) == 0) {
        const QString payee = shortened(request.binding().impact.payee.value_or(QString()), 60);
        notices.push_back({Tone::Warning, tr("New payee."), tr("No tool of this kind has paid %1 before.").arg(payee)});
    }
    return notices;
}

QList<Notice> Warnings::aboutDryRun(const KnownRequest& request, Instant now) {
    const DryRun& dryRun = request.card().dryRun;
    const QList<Concern> concerns = concernsOf(request.view, request.version, now);
    QList<Notice> notices;
    if (concerns.contains(Concern::DryRunFailed)) {
        const bool byKeyturn = dryRun.runBy == RunBy::Keyturn;
        notices.push_back({Tone::Danger,
                           byKeyturn ? tr("Keyturn's dry run failed.") : tr("The agent says that its dry run failed."),
                           shown(dryRun.detail.value_or(QString()))});
    }
    if (concerns.contains(Concern::AwaitsPreview)) {
        notices.push_back({Tone::Warning, tr("Keyturn's own dry run is still missing."),
                           tr("Nothing runs until people have approved a card that has it.")});
    }
    if (concerns.contains(Concern::NoDryRun)) {
        notices.push_back({Tone::Warning, tr("No dry run."), tr("No one has tried what this will change.")});
    }
    return notices;
}

QList<Notice> Warnings::aboutEvidence(const Card& card, Instant now) {
    const auto withAges = [&](Freshness freshness) {
        QStringList items;
        for (const EvidenceItem& item : evidenceThatIs(freshness, card, now)) {
            items << tr("%1, %2 old").arg(shown(item.name()), ValueWords::span(now - item.retrievedAt));
        }
        return items.join("; ");
    };
    QList<Notice> notices{{Tone::Danger, tr("Evidence too old:"), withAges(Freshness::TooOld)},
                          {Tone::Warning, tr("Missing evidence:"), shown(card.evidence.missing.join(", "))},
                          {Tone::Warning, tr("Stale evidence:"), withAges(Freshness::Stale)}};
    notices.removeIf([](const Notice& notice) { return notice.detail.isEmpty(); });
    return notices;
}

QList<Notice> Warnings::aboutAmounts(const Card& card) {
    QList<Notice> notices;
    if (!card.targetTotals.isEmpty()) {
        notices.push_back({Tone::Warning, tr("%1 in all on this target.").arg(ValueWords::money(card.targetTotals)),
                           tr("That includes what is open or has run there. Bounds and limits apply to this sum.")});
    }
    QStringList bounds;
    for (const CrossedBound& bound : card.bounds) {
        bounds << shown(bound.name) + (bound.limit ? " (" + ValueWords::limit(*bound.limit) + ')' : QString());
    }
    if (!bounds.isEmpty()) {
        notices.push_back(
            {Tone::Warning, tr("Past %Ln bound(s):", nullptr, static_cast<int>(bounds.size())), bounds.join("; ")});
    }
    return notices;
}

QList<Notice> Warnings::aboutRunning(const KnownRequest& request, const QList<Freeze>& freezes) {
    const Binding& binding = request.binding();
    QList<Notice> notices;
    if (!request.view.quorumPossible) {
        notices.push_back({Tone::Danger, tr("No one is left who can approve this."),
                           tr("Ask an administrator, or reject it so that the agent learns of it.")});
    }
    if (std::ranges::any_of(freezes,
                            [&](const Freeze& freeze) { return freeze.covers(binding.tool, binding.agent); })) {
        notices.push_back({Tone::Warning, tr("Frozen."),
                           tr("Even when approved, it does not run until an administrator lifts the freeze.")});
    }
    return notices;
}

} // namespace keyturn::desktop
