#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/banner.h"

namespace keyturn::desktop {

struct CardNotice {
    Notice notice;
    /// A request that it is about, which can be compared with this one.
    QString relatedId = {};

    bool operator==(const CardNotice&) const = default;
};

/// What must be read before the rest of a card: what became of it, what speaks against it, and what changed.
struct CardNotices {
    Q_DECLARE_TR_FUNCTIONS(CardNotices)
public:
    static QList<CardNotice> of(const KnownRequest& request, const QList<Freeze>& freezes,
                                const QList<Fact>& changedFacts, Instant now);
    /// What a dialog repeats before anything is signed: the findings, and what colleagues wrote when they signed.
    static QList<CardNotice> forSigning(const KnownRequest& request, Instant now);
    static CardNotice ofRelated(const Notice& notice, const Related& other);
    /// With a link that calls `compare`, if there is one and the notice is about another request.
    static Banner* bannerFor(const CardNotice& entry, Banner::Shape shape,
                             const std::function<void(const QString& otherId)>& compare);

private:
    static QList<CardNotice> ofFindings(const KnownRequest& request, Instant now);
    static QList<CardNotice> ofApprovals(const KnownRequest& request);
    static QList<CardNotice> ofDiscussion(const RequestView& view);
    static QList<CardNotice> aboutRunning(const KnownRequest& request, const QList<Freeze>& freezes);
    static Notice outcome(const KnownRequest& request, Instant now);
    static QString outcomeDetail(const KnownRequest& request, Instant now);
    static Notice newVersion(const KnownRequest& request);
};

} // namespace keyturn::desktop
