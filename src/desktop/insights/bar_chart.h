#pragma once

#include "desktop/insights/charts.h"

#include <QWidget>

namespace keyturn::desktop {

/// Bars in groups, with a legend. The table beside it has the same points for the keyboard and for screen readers.
class BarChart : public QWidget {
    Q_OBJECT

public:
    BarChart();

    void setChart(const Chart& chart);

signals:
    void pointChosen(int category, int series);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    /// Of the plot's whole height, so that a low bar is as easy to hit as a high one.
    QRectF laneOf(int category, int series) const;
    std::optional<QPoint> pointAt(QPointF place) const;
    QColor colorOf(int series) const;
    void paintLegend(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;

    Chart m_chart;
    double m_step = 1;
    int m_steps = 1;
};

} // namespace keyturn::desktop
