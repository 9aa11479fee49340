#pragma once

#include "desktop/inbox/queue.h"
#include "desktop/theme/banner.h"

namespace keyturn::desktop {

struct CardNotice {
    Notice notice;
    /// A request that it is about, which can be compared with this one.
    QString relatedId = {};

    bool operator==(const CardNotice&) const = default;
};

/// What must be read before the rest of a card: what became of it, what changed, and what it resembles.
struct CardNotices {
    Q_DECLARE_TR_FUNCTIONS(CardNotices)
public:
    static QList<CardNotice> of(const KnownRequest& request, const QList<Freeze>& freezes, Instant now);
    static CardNotice ofRelated(const Related& other, Instant now);

private:
    static Notice outcome(const KnownRequest& request, Instant now);
    static QString outcomeDetail(const KnownRequest& request, Instant now);
    static QList<Notice> warnings(const KnownRequest& request, const QList<Freeze>& freezes);
    static Notice newVersion(const KnownRequest& request);
};

} // namespace keyturn::desktop
