#pragma once

#include "client/account/session.h"
#include "desktop/insights/bar_chart.h"
#include "desktop/insights/chart_table.h"
#include "desktop/insights/money_overview.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/section_list.h"

#include <QComboBox>
#include <QListWidget>

namespace keyturn::desktop {

/// Whether the gate works: an overview of money, and one chart at a time with its table, for a period and a tool.
class InsightsPage : public QWidget {
    Q_OBJECT

public:
    explicit InsightsPage(client::Session& session);

signals:
    void requestsAsked(const Search& search);
    void requestAsked(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* controls();
    void load();
    void take(const Insights& insights, const Search& asked);
    void showChart();
    void follow(int category, int series);

    client::Session& m_session;
    QComboBox* m_period;
    QComboBox* m_tool;
    Banner* m_notice;
    SectionList* m_titles;
    Text* m_heading;
    BarChart* m_bars;
    ChartTable* m_table;
    Text* m_hint;
    MoneyOverview* m_overview;
    QList<Chart> m_charts;
    /// Owns the answer that is on its way, so that a later choice drops it.
    std::unique_ptr<QObject> m_pending;
};

} // namespace keyturn::desktop
