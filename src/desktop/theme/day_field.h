#pragma once

#include "core/base/problem.h"

#include <QDate>
#include <QLineEdit>

namespace keyturn::desktop {

/// A day, typed as year-month-day or picked from a calendar. Unlike QDateEdit, it never changes what is typed.
class DayField : public QLineEdit {
    Q_OBJECT
public:
    explicit DayField(QWidget* parent = nullptr);

    void setDay(QDate day);
    Result<QDate> day() const;

private:
    void openCalendar();
};

} // namespace keyturn::desktop
