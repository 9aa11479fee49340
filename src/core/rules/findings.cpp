#include "core/rules/findings.h"

#include "core/json/pointer.h"
#include "core/rules/evidence.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

namespace keyturn {
namespace {

void addIfAny(Findings& findings, FindingKind kind, QStringList subjects) {
    subjects.removeDuplicates();
    if (!subjects.isEmpty()) {
        findings.push_back({kind, subjects});
    }
}

QStringList namesOfItems(const QList<EvidenceItem>& items) {
    QStringList names;
    std::ranges::transform(items, std::back_inserter(names), &EvidenceItem::name);
    return names;
}

QStringList fetchedItemsThatAre(EvidenceCheck check, const Card& card) {
    QList<EvidenceItem> items = card.evidence.items;
    items.removeIf(
        [&](const EvidenceItem& item) { return item.check != check || !card.fetchedTypes.contains(item.sourceType); });
    return namesOfItems(items);
}

/// Of the payee, the account and the targets, those that mix alphabets or hide characters.
QStringList deceptiveNames(const Version& version) {
    const Binding& binding = version.binding();
    QStringList names = targetNames(version.card().impactParams, binding.params, binding.impact);
    names.prepend(binding.impact.account.value_or(QString()));
    names.prepend(binding.impact.payee.value_or(QString()));
    names.removeIf(std::not_fn(looksDeceptive));
    return names;
}

QStringList paramsChangedByAgent(const Version& version) {
    QStringList names;
    for (const ParamChange& change : version.card().changes) {
        if (change.by == version.binding().agent) {
            names << change.name;
        }
    }
    return names;
}

std::optional<FindingKind> findingKindOf(const Related& other) {
    switch (other.relation) {
    case Relation::Rejected:
        return FindingKind::TurnedDownBefore;
    case Relation::Held:
        return FindingKind::HeldBefore;
    case Relation::PayeeChanged:
        return FindingKind::PayeeChanged;
    case Relation::Edited:
        return FindingKind::FiledAgainAfterEdit;
    case Relation::Duplicate:
        return FindingKind::Duplicate;
    case Relation::Split:
        return FindingKind::SplitAmount;
    case Relation::Other:
        return FindingKind::RelatedRequest;
    case Relation::SameTarget:
        // Each card shows the record as it is without the other one's change.
        return isOpen(other.state) ? std::optional(FindingKind::RelatedRequest) : std::nullopt;
    case Relation::SamePayee:
        break;
    }
    return std::nullopt;
}

Findings relatedFindingsOf(const RequestView& view) {
    Findings findings;
    for (const Related& other : view.related) {
        if (const auto kind = findingKindOf(other); kind && std::ranges::count(findings, *kind, &Finding::kind) == 0) {
            findings.push_back({*kind, {}, other});
        }
    }
    // A changed payee says more than a new one.
    if (view.newPayee && std::ranges::count(findings, FindingKind::PayeeChanged, &Finding::kind) == 0) {
        findings.push_back({FindingKind::NewPayee});
    }
    return findings;
}

} // namespace

QString Finding::name() const {
    return isOneOf(kind, FindingKind::CheckFailed, FindingKind::CheckUnknown) ? subjects.value(0) : nameOf(kind);
}

Findings lookupFindingsOf(const Version& version) {
    const Card& card = version.card();
    Findings findings;
    for (const CardCheck& check : card.checks) {
        if (check.result != CheckResult::Passed) {
            findings.push_back(
                {check.result == CheckResult::Failed ? FindingKind::CheckFailed : FindingKind::CheckUnknown,
                 {check.name}});
        }
    }
    addIfAny(findings, FindingKind::QuoteNotFound, fetchedItemsThatAre(EvidenceCheck::QuoteNotFound, card));
    addIfAny(findings, FindingKind::SourceNotFound, fetchedItemsThatAre(EvidenceCheck::NotFound, card));
    addIfAny(findings, FindingKind::EvidenceNotFetched, fetchedItemsThatAre(EvidenceCheck::Unchecked, card));
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return findings;
}

Findings findingsOf(const RequestView& view, const Version& version, Instant now) {
    if (!version.intact()) {
        return {};
    }
    Findings findings = lookupFindingsOf(version);
    if (!isUnstarted(view.state)) {
        return findings;
    }
    const Card& card = version.card();
    findings += relatedFindingsOf(view);
    QStringList bounds;
    std::ranges::transform(card.bounds, std::back_inserter(bounds), &CrossedBound::name);
    addIfAny(findings, FindingKind::BoundCrossed, bounds);
    addIfAny(findings, FindingKind::LookAlike, deceptiveNames(version));
    addIfAny(findings, FindingKind::AgentChangedParams, paramsChangedByAgent(version));
    addIfAny(findings, FindingKind::EvidenceMissing, card.evidence.missing);
    addIfAny(findings, FindingKind::EvidenceStale, namesOfItems(evidenceThatIs(Freshness::Stale, card, now)));
    addIfAny(findings, FindingKind::EvidenceTooOld, namesOfItems(evidenceThatIs(Freshness::TooOld, card, now)));
    const auto addIf = [&findings](FindingKind kind, bool applies) {
        if (applies) {
            findings.push_back({kind});
        }
    };
    addIf(FindingKind::DryRunFailed, card.dryRun.status == DryRunStatus::Failed);
    addIf(FindingKind::NotInDiff, card.dryRun.caveats.has_value());
    addIf(FindingKind::RecordsChanged, card.occasion == Occasion::RecordsChanged);
    addIf(FindingKind::Restored, card.occasion == Occasion::Restored);
    addIf(FindingKind::AwaitsPreview, view.awaitsPreview);
    addIf(FindingKind::TargetTotal, !card.targetTotals.isEmpty());
    addIf(FindingKind::NoDryRun,
          card.dryRun.status == DryRunStatus::Skipped && !view.awaitsPreview && card.toolClass != ToolClass::Read);
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return findings;
}

std::optional<Instant> hasFindingsAfter(const RequestView& view, const Version& version) {
    if (!findingsOf(view, version, Instant()).isEmpty()) {
        return Instant();
    }
    if (!version.intact() || !isUnstarted(view.state)) {
        return std::nullopt;
    }
    std::optional<Instant> first;
    for (const EvidenceItem& item : version.card().evidence.items) {
        const Instant stale = freshUntil(item, version.card());
        first = std::min(stale, first.value_or(stale));
    }
    return first;
}

QStringList namesToAcknowledge(const Findings& findings) {
    QStringList names;
    for (const Finding& finding : findings) {
        if (finding.isRed()) {
            names << finding.name();
        }
    }
    return names;
}

QStringList paramsAtFault(const Findings& findings, const Version& version) {
    const ImpactParams& impactParams = version.card().impactParams;
    QStringList names;
    for (const Finding& finding : findings) {
        if (finding.kind == FindingKind::CheckFailed) {
            names += valuesOfCheck(finding.name(), version).params;
        } else if (finding.kind == FindingKind::PayeeChanged && finding.related) {
            const bool isAccount = differsOnlyInAccount(*finding.related, version.binding().impact);
            if (const auto& param = isAccount ? impactParams.account : impactParams.payee) {
                names << pointerTokens(paramPointer(*param)).value(0);
            }
        }
    }
    return names;
}

CheckValues valuesOfCheck(const QString& name, const Version& version) {
    const QList<CheckValues>& checks = version.lookups().checks;
    const auto found = std::ranges::find(checks, name, &CheckValues::name);
    return found == checks.end() ? CheckValues() : *found;
}

QStringList passedChecks(const Card& card) {
    QStringList names;
    for (const CardCheck& check : card.checks) {
        if (check.result == CheckResult::Passed) {
            names << check.name;
        }
    }
    return names;
}

bool differsOnlyInAccount(const Related& other, const Impact& own) {
    const Impact& theirs = other.impact;
    return other.relation == Relation::PayeeChanged && own.account && !other.isHidden &&
           accountKey(*own.account) != accountKey(theirs.account.value_or(QString())) &&
           payeeKey(own.payee.value_or(QString())) == payeeKey(theirs.payee.value_or(QString()));
}

} // namespace keyturn
