#pragma once

#include "core/request/account.h"
#include "core/request/card.h"

#include <QUrl>

namespace keyturn {

enum class Freshness { Fresh, Stale, TooOld };

Freshness freshness(const EvidenceItem& item, const Card& card, Instant at);
Instant freshUntil(const EvidenceItem& item, const Card& card);
QList<EvidenceItem> evidenceThatIs(Freshness wanted, const Card& card, Instant at);
/// Nothing is missing, stale or too old.
bool isEvidenceComplete(const Card& card, Instant at);
/// Each item of a type that Keyturn fetches is confirmed.
bool isEvidenceConfirmed(const Card& card);
/// Without what Keyturn has found out about it.
Evidence asTheAgentGaveIt(Evidence evidence);
/// The required kinds of which there is no item.
QStringList lackingKinds(const Evidence& evidence, const QStringList& required);

/// An error for each item that says a gateway saw it, unless `gateway` is an executor of this tool.
FieldErrors unvouchedItems(const Evidence& evidence, const QString& tool, const std::optional<Account>& gateway,
                           Instant now);

/// A link that may be opened: HTTPS, to a host that policy lists.
std::optional<QUrl> openableLink(const std::optional<QString>& link, const Card& card);

} // namespace keyturn
