#include "desktop/theme/day_field.h"

#include "desktop/theme/badge.h"
#include "desktop/theme/layout.h"

#include <QCalendarWidget>
#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace keyturn::desktop {
namespace {

QIcon calendarIcon(const QPalette& palette) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawMark(painter, QRectF(4, 4, 56, 56), Mark::Calendar, colorsOf(Tone::Muted, palette).text);
    painter.end();
    return picture;
}

} // namespace

DayField::DayField(QWidget* parent) : QLineEdit(parent) {
    setPlaceholderText(tr("Year-month-day"));
    QAction* pick = addAction(calendarIcon(palette()), TrailingPosition);
    pick->setText(tr("Pick from a calendar"));
    pick->setShortcut(Qt::ALT | Qt::Key_Down);
    pick->setShortcutContext(Qt::WidgetShortcut);
    connect(pick, &QAction::triggered, this, &DayField::openCalendar);
}

void DayField::setDay(QDate day) {
    setText(day.toString(Qt::ISODate));
}

Result<QDate> DayField::day() const {
    const QString typed = text().trimmed();
    const QDate day = QDate::fromString(typed, "yyyy-M-d");
    if (day.isValid() && day.year() > 0) {
        return day;
    }
    const QString advice = tr("Write a day as year-month-day, such as 2026-03-31.");
    return Problem{Code::Invalid, typed.isEmpty() ? advice : tr("%1 is not a day.").arg(typed.left(40)) + ' ' + advice};
}

void DayField::openCalendar() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* calendar = named(new QCalendarWidget, "calendar");
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    // Red means a fault, and not a weekend.
    calendar->setWeekdayTextFormat(Qt::Saturday, {});
    calendar->setWeekdayTextFormat(Qt::Sunday, {});
    if (const auto typed = day()) {
        calendar->setSelectedDate(*typed);
    }
    auto* entry = new QWidgetAction(menu);
    entry->setDefaultWidget(calendar);
    menu->addAction(entry);
    const auto take = [this, menu](QDate picked) {
        setDay(picked);
        menu->close();
    };
    connect(calendar, &QCalendarWidget::clicked, this, take);
    connect(calendar, &QCalendarWidget::activated, this, take);
    menu->popup(mapToGlobal(rect().bottomLeft()));
    calendar->setFocus();
}

} // namespace keyturn::desktop
