#include "core/rules/batching.h"

#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/rules/findings.h"
#include "core/text/visible.h"

namespace keyturn {
namespace {

bool fitsOneRow(const Version& version, BatchKind kind) {
    constexpr qsizetype mostColumns = 8;
    // An IBAN with its spaces has at most 42 characters.
    const qsizetype longestCell = kind == BatchKind::PaymentRun ? 48 : 32;
    const QMap<QString, QJsonValue> cells = batchCells(version.binding().params);
    return version.card().recordCount <= 1 && cells.size() <= mostColumns &&
           std::ranges::all_of(cells, [&](const QJsonValue& value) {
               const QString text = plainText(value);
               return !value.isArray() && !value.isObject() && text.size() <= longestCell && visible(text) == text;
           });
}

std::optional<PulledOut> byItself(const RequestView& view, const Version& version, BatchKind kind, Instant now) {
    if (version.needsUpdate()) {
        return PulledOut::NeedsUpdate;
    }
    if (kind == BatchKind::Alike && (version.binding().tier != Tier::Review || version.card().highImpact)) {
        return PulledOut::Stakes;
    }
    // A missing dry run has a reason of its own, below.
    if (std::ranges::any_of(findingsOf(view, version, now),
                            [](const Finding& finding) { return finding.kind != FindingKind::NoDryRun; })) {
        return PulledOut::HasFinding;
    }
    const bool hasNote =
        std::ranges::any_of(view.approvals, [](const Decision& approval) { return approval.note.has_value(); });
    if (version.number() > 1 || version.card().undoes || hasNote || !view.team().comments.isEmpty()) {
        return PulledOut::HasHistory;
    }
    if (!version.card().dryRun.passedByKeyturn()) {
        return PulledOut::Unchecked;
    }
    return fitsOneRow(version, kind) ? std::nullopt : std::optional(PulledOut::TooDetailed);
}

std::optional<PulledOut> byAmount(Decimal amount, const QList<Decimal>& sortedPeers) {
    constexpr qsizetype fewestPeers = 3;
    if (sortedPeers.size() < fewestPeers) {
        return PulledOut::TooFewAlike;
    }
    const Decimal median = sortedPeers[(sortedPeers.size() - 1) / 2];
    return amount > median.times(Decimal(3)).value_or(Decimal()) ? std::optional(PulledOut::Outlier) : std::nullopt;
}

} // namespace

QMap<QString, QJsonValue> batchCells(const QJsonObject& params, const QString& pointer) {
    QMap<QString, QJsonValue> cells;
    for (const QString& name : params.keys()) {
        if (const QJsonObject members = params[name].toObject(); !members.isEmpty()) {
            cells.insert(batchCells(members, childPointer(pointer, name)));
        } else {
            cells.insert(childPointer(pointer, name), params[name]);
        }
    }
    return cells;
}

BatchKind batchKindOf(const Version& version) {
    const Binding& binding = version.binding();
    const bool isPayment = binding.impact.amount && binding.impact.currency &&
                           (version.card().impactParams.payee || version.card().highImpact);
    return binding.task && isPayment ? BatchKind::PaymentRun : BatchKind::Alike;
}

QList<std::optional<PulledOut>> sortOutBatch(const QList<BatchCandidate>& candidates, BatchKind kind, Instant now) {
    QList<std::optional<PulledOut>> reasons;
    QMap<QString, QList<Decimal>> amounts;
    for (const auto& [view, version] : candidates) {
        const Impact& impact = version->binding().impact;
        reasons << byItself(*view, *version, kind, now);
        if (!reasons.last() && impact.amount) {
            amounts[impact.currency.value_or(QString())] << *impact.amount;
        }
    }
    // Bills of different vendors have nothing in common, so no amount stands out among them.
    if (kind == BatchKind::PaymentRun) {
        return reasons;
    }
    for (QList<Decimal>& peers : amounts) {
        std::ranges::sort(peers);
    }
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        const Impact& impact = candidates[index].version->binding().impact;
        if (!reasons[index] && impact.amount) {
            reasons[index] = byAmount(*impact.amount, amounts[impact.currency.value_or(QString())]);
        }
    }
    return reasons;
}

std::optional<QMap<QString, Decimal>> totalsOf(const QList<Impact>& impacts) {
    QMap<QString, Decimal> totals;
    for (const Impact& impact : impacts) {
        if (!impact.amount) {
            continue;
        }
        Decimal& total = totals[impact.currency.value_or(QString())];
        if (!wire::assign(total.plus(*impact.amount), total)) {
            return std::nullopt;
        }
    }
    return totals;
}

} // namespace keyturn
