#include "desktop/insights/insights_page.h"

#include "desktop/audit/export_dialog.h"
#include "desktop/insights/backtest_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/periods.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

struct PeriodChoice {
    int days;
    int daysAPeriod;
};

constexpr std::array<PeriodChoice, 4> reaches{{{7, 1}, {30, 1}, {91, 7}, {364, 28}}};

} // namespace

InsightsPage::InsightsPage(client::Session& session)
    : m_session(session), m_period(named(new QComboBox, "period")), m_tool(named(new QComboBox, "tool")),
      m_notice(named(new Banner(this), "insightsNotice")), m_titles(named(new SectionList(tr("Charts")), "charts")),
      m_heading(named(new Text, "chartHeading")), m_bars(new BarChart),
      m_table(named(new ChartTable(tr("The chart's figures")), "chartTable")),
      m_hint(muted(tr("Click a bar, or press Enter on a figure, to see its requests."))),
      m_overview(new MoneyOverview) {
    QWidget* chart = widgetOf(column({m_heading, Grow{m_overview}, Grow{m_bars}, Grow{m_table}, m_hint}, gap::medium));
    setLayout(padded(column({controls(), m_notice, rule(),
                             Grow{widgetOf(row({m_titles, rule(Qt::Vertical), Grow{chart}}, gap::large))}},
                            gap::medium),
                     gap::page, gap::medium));
    setFocusProxy(m_titles);
    m_bars->hide();
    m_table->hide();
    m_hint->hide();

    connect(m_period, &QComboBox::activated, this, &InsightsPage::load);
    connect(m_tool, &QComboBox::activated, this, &InsightsPage::load);
    connect(m_titles, &QListWidget::currentRowChanged, this, &InsightsPage::showChart);
    connect(m_bars, &BarChart::pointChosen, this, &InsightsPage::follow);
    connect(m_table, &QTableWidget::activated, this,
            [this](const QModelIndex& cell) { follow(cell.row(), std::max(cell.column() - 1, 0)); });
}

void InsightsPage::showEvent(QShowEvent*) {
    load();
}

QLayout* InsightsPage::controls() {
    for (const PeriodChoice& reach : reaches) {
        m_period->addItem(reach.daysAPeriod == 1 ? tr("Last %Ln day(s)", nullptr, reach.days)
                                                 : tr("Last %Ln week(s)", nullptr, reach.days / 7));
    }
    for (const CalendarPeriod& period : CalendarPeriod::around(localDay(m_session.serverNow()))) {
        m_period->addItem(period.title);
    }
    m_period->setCurrentIndex(2);
    m_period->setAccessibleName(tr("Period"));
    m_tool->addItem(tr("All tools"));
    m_tool->setAccessibleName(tr("Tool"));
    m_tool->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QBoxLayout* line = row({new Text({{tr("Insights"), Face::Title}}), Stretch(), m_period, m_tool});
    if (m_session.account().isOverseer()) {
        QPushButton* backtest = button(tr("Try a policy…"), "openBacktest");
        connect(backtest, &QPushButton::clicked, this, [this] {
            auto* dialog = new BacktestDialog(m_session, this);
            connect(dialog, &BacktestDialog::requestAsked, this, &InsightsPage::requestAsked);
            dialog->open();
        });
        line->addWidget(backtest);
    }
    if (const Account& account = m_session.account(); !account.isAdministrator() || account.roles.size() > 1) {
        QPushButton* save = button(tr("Export…"), "openExport");
        connect(save, &QPushButton::clicked, this, [this] { (new ExportDialog(m_session, this))->open(); });
        line->addWidget(save);
    }
    return line;
}

void InsightsPage::load() {
    const QDate today = localDay(m_session.serverNow());
    const qsizetype chosen = m_period->currentIndex();
    const bool isCalendarPeriod = chosen >= std::ssize(reaches);
    const CalendarPeriod period = CalendarPeriod::around(today).value(chosen - std::ssize(reaches));
    const auto days = static_cast<int>(period.first.daysTo(period.last) + 1);
    const PeriodChoice reach =
        isCalendarPeriod ? *std::ranges::min_element(
                               reaches, {}, [days](const PeriodChoice& one) { return std::abs(one.days - days); })
                         : reaches.at(static_cast<std::size_t>(chosen));
    const Instant end = startOfDay((isCalendarPeriod ? period.last : today).addDays(1));
    const Search asked{.tool =
                           m_tool->currentIndex() > 0 ? std::optional(m_tool->currentData().toString()) : std::nullopt,
                       .from = isCalendarPeriod ? startOfDay(period.first) : end - reach.days * 24h,
                       .before = end};
    m_notice->setNotice(Notice{Tone::Muted, tr("Loading…")});
    m_pending = std::make_unique<QObject>();
    m_session.api().insights(asked, reach.daysAPeriod,
                             {m_pending.get(), [this, asked](const Result<Insights>& insights) {
                                  take(insights ? *insights : Insights(), asked);
                                  if (!insights) {
                                      m_notice->setNotice(Notice{Tone::Danger, tr("The figures could not be loaded."),
                                                                 RequestWords::problem(insights.error())});
                                  }
                              }});
}

void InsightsPage::take(const Insights& insights, const Search& asked) {
    const QString count =
        tr("%Ln request(s) in this period.", nullptr, static_cast<int>(insights.whole.figures.requests));
    m_notice->setNotice(
        insights.hasGeneratedHistory
            ? Notice{Tone::Accent, count, tr("They include the demo's generated history, which no one really decided.")}
            : Notice{Tone::Muted, count});
    for (const QString& tool : insights.byTool.keys()) {
        if (m_tool->findData(tool) < 0) {
            m_tool->addItem(shown(tool), tool);
        }
    }
    m_overview->present(insights);
    // The overview has no bars.
    m_charts = QList{Chart{.title = tr("Overview"),
                           .explanation = tr(
                               "Money that agents asked to pay out, in the requests that were filed in this period."),
                           .leadsToRequests = false}} +
               Charts::of(insights, asked.tool);
    for (const Chart& chart : m_titles->count() == 0 ? m_charts : QList<Chart>()) {
        m_titles->addItem(chart.title);
    }
    m_titles->setCurrentRow(std::max(m_titles->currentRow(), 0));
    showChart();
}

void InsightsPage::showChart() {
    const Chart chart = m_charts.value(m_titles->currentRow());
    m_heading->setSpans({{chart.title + '\n', Face::Brand}, {chart.explanation, Face::Body, Tone::Muted}});
    const bool isOverview = m_titles->currentRow() <= 0;
    m_overview->setVisible(isOverview);
    m_bars->setVisible(!isOverview);
    m_table->setVisible(!isOverview);
    m_bars->setChart(chart);
    m_table->setChart(chart);
    m_hint->setVisible(chart.leadsToRequests);
}

void InsightsPage::follow(int category, int series) {
    if (const Chart& chart = m_charts.at(m_titles->currentRow()); chart.leadsToRequests) {
        emit requestsAsked(chart.categories.at(category).points.at(series).requests);
    }
}

} // namespace keyturn::desktop
