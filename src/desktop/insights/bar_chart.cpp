#include "desktop/insights/bar_chart.h"

#include "desktop/theme/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace keyturn::desktop {
namespace {

/// A round distance between grid lines, of which at most five reach the highest value.
double gridStep(double highest, Chart::Unit unit) {
    constexpr double mostSteps = 5;
    if (unit == Chart::Unit::Time) {
        for (const Duration step :
             QList<Duration>{1s, 5s, 10s, 1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 6h, 24h, 168h}) {
            if (highest <= mostSteps * static_cast<double>(step.count())) {
                return static_cast<double>(step.count());
            }
        }
    }
    for (double decade = unit == Chart::Unit::Count ? 1 : 0.01;; decade *= 10) {
        for (const double step : {decade, 2 * decade, 5 * decade}) {
            if (highest <= mostSteps * step) {
                return step;
            }
        }
    }
}

} // namespace

BarChart::BarChart() {
    setObjectName("chart");
    setMouseTracking(true);
    setMinimumHeight(fontMetrics().height() * 11);
}

void BarChart::setChart(const Chart& chart) {
    m_chart = chart;
    if (chart.endsWithTotal) {
        m_chart.series.removeLast();
    }
    double highest = 0;
    for (const Chart::Category& category : chart.categories) {
        for (const Chart::Point& point : category.points.first(m_chart.series.size())) {
            highest = std::max(highest, point.value.value_or(0));
        }
    }
    m_step = gridStep(highest, chart.unit);
    m_steps = std::max(1, static_cast<int>(std::ceil(highest / m_step)));
    setAccessibleName(chart.title);
    update();
}

void BarChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_chart.categories.isEmpty()) {
        drawLine(painter, rect(), {tr("There is nothing of this kind in the period."), Face::Body, Tone::Muted},
                 palette(), Qt::AlignHCenter);
        return;
    }
    paintLegend(painter);
    paintAxes(painter);
    for (int category = 0; category < m_chart.categories.size(); ++category) {
        for (int series = 0; series < m_chart.series.size(); ++series) {
            const double value = m_chart.categories[category].points[series].value.value_or(0);
            QRectF bar = laneOf(category, series).adjusted(0.5, 0, -0.5, 0);
            bar.setTop(bar.bottom() - std::max(bar.height() * value / (m_step * m_steps), value > 0 ? 2.0 : 0.0));
            painter.fillRect(bar, colorOf(series));
        }
    }
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    const auto point = pointAt(event->position());
    setCursor(point && m_chart.leadsToRequests ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QString tip;
    if (point) {
        const Chart::Category& category = m_chart.categories[point->x()];
        tip =
            category.label + '\n' + m_chart.series[point->y()] + ": " + m_chart.text(category.points[point->y()].value);
    }
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(tip), this);
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    if (const auto point = pointAt(event->position()); point && event->button() == Qt::LeftButton) {
        QToolTip::hideText();
        emit pointChosen(point->x(), point->y());
    }
}

QRectF BarChart::plotArea() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(line * 5, line * 2.5, 0, -line * 1.6);
}

QRectF BarChart::laneOf(int category, int series) const {
    constexpr double widestBar = 56;
    const QRectF area = plotArea();
    const double group = area.width() / static_cast<double>(m_chart.categories.size());
    const auto bars = static_cast<double>(m_chart.series.size());
    const double width = std::min(widestBar, group * 0.76 / bars);
    return {area.left() + (group * (category + 0.5)) + (width * (series - (bars / 2))), area.top(), width,
            area.height()};
}

std::optional<QPoint> BarChart::pointAt(QPointF place) const {
    for (int category = 0; category < m_chart.categories.size(); ++category) {
        for (int series = 0; series < m_chart.series.size(); ++series) {
            if (laneOf(category, series).contains(place) && m_chart.categories[category].points[series].value) {
                return QPoint(category, series);
            }
        }
    }
    return std::nullopt;
}

// Pairs of one hue, since series mostly come as a median and a percentile.
QColor BarChart::colorOf(int series) const {
    QColor color = colorsOf(series < 2 ? Tone::Accent : Tone::Muted, palette()).text;
    color.setAlphaF(series % 2 == 0 ? 1.0F : 0.45F);
    return color;
}

void BarChart::paintLegend(QPainter& painter) const {
    const int line = fontMetrics().height();
    int left = static_cast<int>(plotArea().left());
    for (int series = 0; series < m_chart.series.size(); ++series) {
        const int width = QFontMetrics(fontOf(Face::Small)).horizontalAdvance(m_chart.series[series]) + gap::large;
        painter.fillRect(left, (line - 10) / 2, 10, 10, colorOf(series));
        drawLine(painter, {left + gap::large, 0, width, line}, {m_chart.series[series], Face::Small, Tone::Muted},
                 palette());
        left += width + gap::large;
    }
}

void BarChart::paintAxes(QPainter& painter) const {
    const QRect area = plotArea().toRect();
    const int line = fontMetrics().height();
    for (int step = 0; step <= m_steps; ++step) {
        const int level = area.bottom() + 1 - (area.height() * step / m_steps);
        painter.fillRect(area.left(), level, area.width(), 1, borderColor(palette()));
        drawLine(painter, {0, level - (line / 2), area.left() - gap::small, line},
                 {m_chart.text(step * m_step), Face::Small, Tone::Muted}, palette(), Qt::AlignRight);
    }
    const auto count = static_cast<int>(m_chart.categories.size());
    const double group = static_cast<double>(area.width()) / count;
    const int every = static_cast<int>(std::ceil(line * 6 / group));
    for (int category = (every - 1) / 2; category + (every / 2) < count; category += every) {
        const QRectF room(area.left() + (group * (category + 0.5 - (every / 2.0))), area.bottom() + gap::tiny,
                          group * every, line * 1.3);
        drawLine(painter, room.toRect(), {m_chart.categories[category].label, Face::Small, Tone::Muted}, palette(),
                 Qt::AlignHCenter);
    }
}

} // namespace keyturn::desktop
