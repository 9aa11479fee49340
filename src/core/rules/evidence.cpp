#include "core/rules/evidence.h"

namespace keyturn {

Freshness freshness(const EvidenceItem& item, const Card& card, Instant at) {
    const AgeLimits ages = card.evidenceAges.value(item.sourceType);
    const Duration age = at - item.retrievedAt;
    if (age > ages.refuseAfter) {
        return Freshness::TooOld;
    }
    return age > ages.warnAfter ? Freshness::Stale : Freshness::Fresh;
}

Instant freshUntil(const EvidenceItem& item, const Card& card) {
    const AgeLimits ages = card.evidenceAges.value(item.sourceType);
    return item.retrievedAt + std::min(ages.warnAfter, ages.refuseAfter);
}

QList<EvidenceItem> evidenceThatIs(Freshness wanted, const Card& card, Instant at) {
    QList<EvidenceItem> items = card.evidence.items;
    items.removeIf([&](const EvidenceItem& item) { return freshness(item, card, at) != wanted; });
    return items;
}

bool isEvidenceComplete(const Card& card, Instant at) {
    return card.evidence.missing.isEmpty() &&
           evidenceThatIs(Freshness::Fresh, card, at).size() == card.evidence.items.size();
}

bool isEvidenceConfirmed(const Card& card) {
    return std::ranges::all_of(card.evidence.items, [&](const EvidenceItem& item) {
        return item.check == EvidenceCheck::Confirmed || !card.fetchedTypes.contains(item.sourceType);
    });
}

Evidence asTheAgentGaveIt(Evidence evidence) {
    for (EvidenceItem& item : evidence.items) {
        if (item.check == EvidenceCheck::Confirmed) {
            item.retrievedAt = {};
        }
        item.check.reset();
    }
    return evidence;
}

QStringList lackingKinds(const Evidence& evidence, const QStringList& required) {
    QStringList lacking = required;
    lacking.removeIf([&](const QString& kind) {
        return std::ranges::any_of(evidence.items, [&](const EvidenceItem& item) {
            return item.sourceType.compare(kind, Qt::CaseInsensitive) == 0;
        });
    });
    return lacking;
}

FieldErrors unvouchedItems(const Evidence& evidence, const QString& tool, const std::optional<Account>& gateway,
                           Instant now) {
    const bool vouches =
        gateway && gateway->kind == AccountKind::Executor && gateway->isActive(now) && gateway->mayUse(tool);
    FieldErrors errors;
    for (qsizetype index = 0; index < evidence.items.size(); ++index) {
        if (evidence.items[index].read && !evidence.items[index].seenByGateway) {
            errors.push_back(
                {QString("/evidence/items/%1/read").arg(index), "This is allowed only with seen_by_gateway."});
        }
        if (evidence.items[index].seenByGateway && !vouches) {
            errors.push_back({QString("/evidence/items/%1/seen_by_gateway").arg(index),
                              "Only a gateway may send this, with an executor's token in the Keyturn-Gateway header."});
        }
    }
    return errors;
}

std::optional<QUrl> openableLink(const std::optional<QString>& link, const Card& card) {
    const QUrl url(link.value_or(QString()), QUrl::StrictMode);
    const bool isListed = card.linkHosts.contains(url.host()) || card.linkHosts.contains(url.host(QUrl::FullyEncoded));
    return url.isValid() && url.scheme() == "https" && url.userInfo().isEmpty() && isListed ? std::optional(url)
                                                                                            : std::nullopt;
}

} // namespace keyturn
