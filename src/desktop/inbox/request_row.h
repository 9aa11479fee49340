#pragma once

#include "core/rules/concerns.h"
#include "desktop/inbox/queue.h"
#include "desktop/theme/badge.h"

#include <QPalette>

namespace keyturn::desktop {

/// What a row of the list says about a request.
struct RequestRow {
    Q_DECLARE_TR_FUNCTIONS(RequestRow)
public:
    QString title;
    QString amount;
    QString target;
    QString time;
    Badge standing;
    /// The one thing that most deserves a look.
    std::optional<Badge> flag;
    /// A colleague who has it open.
    QString colleague = {};

    static RequestRow of(const KnownRequest& request, const Session& session);
    static int height();

    QString spoken() const;
    void paint(QPainter& painter, const QRect& rect, const QPalette& palette) const;

private:
    static Badge flagFor(Concern concern, const KnownRequest& request, Instant now);
    static std::optional<Badge> flagOf(const KnownRequest& request, Instant now);
};

} // namespace keyturn::desktop
