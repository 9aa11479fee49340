#include "desktop/theme/periods.h"

namespace keyturn::desktop {

QList<CalendarPeriod> CalendarPeriod::around(QDate today) {
    const auto period = [today](const QString& title, int months, int periodsAgo) {
        const QDate first =
            QDate(today.year(), today.month() - ((today.month() - 1) % months), 1).addMonths(-months * periodsAgo);
        return CalendarPeriod{title, first, std::min(today, first.addMonths(months).addDays(-1))};
    };
    return {period(tr("This month"), 1, 0),   period(tr("Last month"), 1, 1), period(tr("This quarter"), 3, 0),
            period(tr("Last quarter"), 3, 1), period(tr("This year"), 12, 0), period(tr("Last year"), 12, 1)};
}

} // namespace keyturn::desktop
