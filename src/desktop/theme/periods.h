#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QList>

namespace keyturn::desktop {

/// Whole days, the last one included.
struct CalendarPeriod {
    Q_DECLARE_TR_FUNCTIONS(CalendarPeriod)

public:
    QString title;
    QDate first;
    QDate last;

    /// This month, last month, this quarter, last quarter, this year and last year.
    static QList<CalendarPeriod> around(QDate today);
};

} // namespace keyturn::desktop
