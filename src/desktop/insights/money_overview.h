#pragma once

#include "core/insights/insights.h"
#include "desktop/theme/text.h"

#include <QTableWidget>

namespace keyturn::desktop {

/// Money paid, stopped and corrected: in all, by tool and by agent.
class MoneyOverview : public QWidget {
    Q_OBJECT

public:
    MoneyOverview();

    void present(const Insights& insights);

private:
    static QStringList headings() { return {tr("Paid"), tr("Stopped"), tr("Corrected")}; }
    QTableWidget* makeTable(const QString& firstHeading, const QString& objectName);
    static void fill(QTableWidget& table, const QMap<QString, MoneyFigures>& figures);

    QList<Text*> m_sums;
    QTableWidget* m_byTool;
    QTableWidget* m_byAgent;
};

} // namespace keyturn::desktop
