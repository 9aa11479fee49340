#pragma once

#include "desktop/insights/charts.h"

#include <QTableWidget>

namespace keyturn::desktop {

/// A chart's figures: a row for each category, and a column for each series.
class ChartTable : public QTableWidget {
public:
    explicit ChartTable(const QString& accessibleName);

    void setChart(const Chart& chart);
};

} // namespace keyturn::desktop
