#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/text.h"

#include <QPalette>

namespace keyturn::desktop {

/// What a row of the list says: who and how much, and below that the worst finding or else what it is.
struct RequestRow {
    Q_DECLARE_TR_FUNCTIONS(RequestRow)
public:
    QString party;
    QString amount;
    /// "Refund · INV-10482"
    QString what;
    /// Where it stands, if that is more than waiting for one approver.
    Span status = {};
    /// It takes the place of `status` and `what`.
    std::optional<Span> finding = std::nullopt;
    int moreFindings = 0;
    /// A colleague who has it open, or to whom it is assigned.
    QString colleague = {};
    Duration time{};
    /// The time is what is left to decide, and not how long ago it last changed.
    bool isTimeLeft = false;

    static RequestRow of(const KnownRequest& request, const Session& session);
    static int height();

    QString spoken() const;
    void paint(QPainter& painter, const QRect& rect, const QPalette& palette) const;

private:
    static RequestRow describing(const Version& version);
    static Span statusOf(const KnownRequest& request);
};

} // namespace keyturn::desktop
