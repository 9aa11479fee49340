#include "desktop/insights/chart_table.h"

#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"

#include <QHeaderView>

namespace keyturn::desktop {

ChartTable::ChartTable(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    asPlainTable(this);
    setSelectionBehavior(QAbstractItemView::SelectItems);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setTextElideMode(Qt::ElideNone);
    offerCopying(this, [](const QModelIndex& index) { return index.data().toString(); });
}

void ChartTable::setChart(const Chart& chart) {
    setColumnCount(static_cast<int>(chart.series.size()) + 1);
    setRowCount(static_cast<int>(chart.categories.size()));
    const QStringList labels = (QStringList{chart.categoryTitle} + chart.series).replaceInStrings(", ", ",\n");
    setHorizontalHeaderLabels(labels);
    horizontalHeader()->setFixedHeight(verticalHeader()->defaultSectionSize() +
                                       (labels.last().contains('\n') ? fontMetrics().height() : 0));
    int widestLabel = 0;
    for (const QString& label : labels.mid(1)) {
        widestLabel = std::max(widestLabel, QFontMetrics(fontOf(Face::Small)).size(0, label).width());
    }
    horizontalHeader()->setMinimumSectionSize(widestLabel + gap::large);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (int category = 0; category < rowCount(); ++category) {
        setItem(category, 0, new QTableWidgetItem(chart.categories[category].label));
        for (int series = 0; series < chart.series.size(); ++series) {
            auto* figure = new QTableWidgetItem(chart.text(chart.categories[category].points[series].value));
            figure->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            horizontalHeaderItem(series + 1)->setTextAlignment(Qt::AlignRight);
            setItem(category, series + 1, figure);
        }
    }
}

} // namespace keyturn::desktop
