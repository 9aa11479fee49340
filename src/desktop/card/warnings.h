#pragma once

#include "desktop/card/notices.h"

namespace keyturn::desktop {

/// Everything that speaks against a request that has not started. There is one sentence for each kind, so that all of
/// them fit above the card.
struct Warnings {
    Q_DECLARE_TR_FUNCTIONS(Warnings)
public:
    /// The red ones first.
    static QList<CardNotice> of(const KnownRequest& request, const QList<Freeze>& freezes, Instant now);
    static CardNotice ofRelated(const Related& other, const Impact& own, Instant now);

private:
    static QList<CardNotice> aboutRelated(const KnownRequest& request, Instant now);
    static QList<Notice> aboutNames(const KnownRequest& request);
    static QList<Notice> aboutDryRun(const KnownRequest& request, Instant now);
    static QList<Notice> aboutEvidence(const Card& card, Instant now);
    static QList<Notice> aboutAmounts(const Card& card);
    static QList<Notice> aboutRunning(const KnownRequest& request, const QList<Freeze>& freezes);
};

} // namespace keyturn::desktop
