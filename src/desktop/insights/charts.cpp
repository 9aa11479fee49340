#include "desktop/insights/charts.h"

#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

std::optional<double> ratioOf(qint64 part, qint64 whole) {
    return whole == 0 ? std::nullopt : std::optional(static_cast<double>(part) / static_cast<double>(whole));
}

Search withTrait(Search search, Trait trait) {
    search.trait = trait;
    return search;
}

Chart::Point countOf(qint64 count, Search search, State state) {
    search.state = state;
    return {static_cast<double>(count), search};
}

QList<Chart::Point> spreadPoints(const Figures& figures, Tier tier, Spread DecisionTimes::* which, Search search) {
    const DecisionTimes times = figures.times.value(nameOf(tier));
    const auto value = [&times](Duration time) { return ratioOf(time.count(), times.count > 0 ? 1 : 0); };
    search.tiers = {tier};
    search.trait = Trait::Decided;
    return {{value((times.*which).median), search}, {value((times.*which).ninetieth), search}};
}

} // namespace

QString Chart::text(const std::optional<double>& value) const {
    if (!value) {
        return "–";
    }
    if (unit == Unit::Time) {
        const Duration time(std::llround(*value));
        const Duration hours = std::chrono::floor<std::chrono::hours>(time);
        if (hours > Duration() && time < 48h) {
            const QString whole = ValueWords::hours(hours / 1h);
            return time - hours < 1min ? whole : whole + ' ' + ValueWords::span(time - hours);
        }
        return ValueWords::span(time);
    }
    return unit == Unit::Share ? Charts::tr("%1%").arg(QLocale().toString(*value * 100, 'f', 1))
                               : QLocale().toString(*value, 'f', unit == Unit::Ratio ? 2 : 0);
}

QList<Chart> Charts::of(const Insights& insights, const std::optional<QString>& tool) {
    const Charts charts(insights, tool);
    return QList{charts.timeToDecision(), charts.waitingAndReading(), charts.editRate(), charts.editedParams()} +
           charts.counts() + QList{charts.checks()};
}

Chart Charts::ofChecks(const QMap<QString, CheckFigures>& figuresByLabel) {
    Chart chart{.title = tr("Checks"),
                .explanation = tr("How often each check failed, and how often people approved in spite of it. If "
                                  "people often override a check, correct it."),
                .categoryTitle = tr("Check"),
                .series = {tr("Failed", "a check"), tr("Overridden"), tr("Not checked"), tr("Applied")},
                .endsWithTotal = true,
                .leadsToRequests = false};
    for (auto check = figuresByLabel.begin(); check != figuresByLabel.end(); ++check) {
        Points points;
        for (const qint64 count : {check->failed, check->overridden, check->unknown, check->applied}) {
            points.push_back({static_cast<double>(count), {}});
        }
        chart.categories.push_back({shown(check.key()), points});
    }
    std::ranges::stable_sort(chart.categories, std::greater(), [](const Chart::Category& category) {
        return std::pair(category.points[1].value, category.points[0].value);
    });
    return chart;
}

Chart Charts::checks() const {
    QMap<QString, CheckFigures> figuresByLabel;
    for (auto tool = m_insights.byTool.begin(); tool != m_insights.byTool.end(); ++tool) {
        for (auto check = tool->checks.begin(); check != tool->checks.end(); ++check) {
            figuresByLabel[check.key() + " · " + tool.key()] = *check;
        }
    }
    return ofChecks(figuresByLabel);
}

Search Charts::within(const Period& period) const {
    return {.tool = m_tool, .from = period.from, .before = period.before};
}

Chart Charts::byPeriod(Chart chart, const std::function<Points(const Figures&, const Search&)>& pointsOf) const {
    chart.categoryTitle = tr("Filed from");
    for (const Period& period : m_insights.periods) {
        // From its noon, since periods are of equal length and a clock change moves their midnight.
        chart.categories.push_back({ValueWords::day(period.from + 12h), pointsOf(period.figures, within(period))});
    }
    return chart;
}

Chart Charts::timeToDecision() const {
    QStringList series;
    for (const Tier tier : {Tier::Review, Tier::Dual}) {
        series << tr("%1, median").arg(RequestWords::tier(tier))
               << tr("%1, 90th percentile").arg(RequestWords::tier(tier));
    }
    return byPeriod({tr("Time to decision"),
                     tr("From filing to the rejection or the last approval."),
                     Chart::Unit::Time,
                     {},
                     series},
                    [](const Figures& figures, const Search& search) {
                        return spreadPoints(figures, Tier::Review, &DecisionTimes::total, search) +
                               spreadPoints(figures, Tier::Dual, &DecisionTimes::total, search);
                    });
}

Chart Charts::waitingAndReading() const {
    Chart chart{tr("Waiting and reading"),
                tr("Reading is the time that the deciding reviewers had the card open. The rest is waiting."),
                Chart::Unit::Time,
                tr("Tier"),
                {tr("Median"), tr("90th percentile")}};
    const Period& whole = m_insights.whole;
    for (const Tier tier : {Tier::Review, Tier::Dual}) {
        const QString name = RequestWords::tier(tier);
        chart.categories.push_back(
            {tr("%1, waiting").arg(name), spreadPoints(whole.figures, tier, &DecisionTimes::waiting, within(whole))});
        chart.categories.push_back(
            {tr("%1, reading").arg(name), spreadPoints(whole.figures, tier, &DecisionTimes::reading, within(whole))});
    }
    return chart;
}

Chart Charts::editRate() const {
    Chart chart{tr("Edit rate"),
                tr("The share of the reviewed requests that a reviewer edited."),
                Chart::Unit::Share,
                tr("Tool"),
                {tr("Edited")}};
    Search search = withTrait(within(m_insights.whole), Trait::Edited);
    for (auto tool = m_insights.byTool.begin(); tool != m_insights.byTool.end(); ++tool) {
        search.tool = tool.key();
        if (tool->decided > 0) {
            chart.categories.push_back({shown(tool.key()), {{ratioOf(tool->edited, tool->decided), search}}});
        }
    }
    return chart;
}

Chart Charts::editedParams() const {
    Chart chart{tr("Edited parameters"),
                tr("What agents get wrong most."),
                Chart::Unit::Count,
                tr("Parameter"),
                {tr("Requests")}};
    Search search = within(m_insights.whole);
    for (auto tool = m_insights.byTool.begin(); tool != m_insights.byTool.end(); ++tool) {
        for (auto param = tool->editedParams.begin(); param != tool->editedParams.end(); ++param) {
            search.tool = tool.key();
            search.editedParam = param.key();
            chart.categories.push_back(
                {shown(param.key() + " · " + tool.key()), {{static_cast<double>(*param), search}}});
        }
    }
    std::ranges::stable_sort(chart.categories, std::greater(),
                             [](const Chart::Category& category) { return category.points[0].value; });
    return chart;
}

QList<Chart> Charts::counts() const {
    using Unit = Chart::Unit;
    const auto stateText = [](State state) { return RequestWords::state(state).text; };
    return {byPeriod({tr("Sent back"),
                      tr("Requests that were rejected, or for which a reviewer asked for more evidence."),
                      Unit::Count,
                      {},
                      {stateText(State::Rejected), tr("Evidence requested")}},
                     [](const Figures& figures, const Search& search) {
                         return Points{countOf(figures.rejected, search, State::Rejected),
                                       {static_cast<double>(figures.askedForEvidence),
                                        withTrait(search, Trait::AskedForEvidence)}};
                     }),
            byPeriod({tr("Approvals per task"),
                      tr("How often people were interrupted for each task that was completed."),
                      Unit::Ratio,
                      {},
                      {tr("Approvals")}},
                     [](const Figures& figures, const Search& search) {
                         return Points{{ratioOf(figures.approvalsOfCompletedTasks, figures.completedTasks),
                                        withTrait(search, Trait::Approved)}};
                     }),
            byPeriod({tr("Quick approvals"),
                      tr("Approvals after less than %1 of reading. A batch's time is shared among its rows.")
                          .arg(ValueWords::span(quickReading)),
                      Unit::Share,
                      {},
                      {tr("Of all approvals")}},
                     [](const Figures& figures, const Search& search) {
                         return Points{{ratioOf(figures.quickApprovals, figures.approvals),
                                        withTrait(search, Trait::QuicklyApproved)}};
                     }),
            byPeriod({tr("Run without a person"),
                      tr("The share of the actions that ran with no person's approval."),
                      Unit::Share,
                      {},
                      {tr("Of all that ran")}},
                     [](const Figures& figures, Search search) {
                         search.tiers = {Tier::Auto, Tier::Notify};
                         return Points{{ratioOf(figures.ranAlone, figures.ran), search}};
                     }),
            byPeriod({tr("Expired and failed"),
                      tr("Requests that no one decided in time, that failed, or whose outcome is still unknown."),
                      Unit::Count,
                      {},
                      {stateText(State::Expired), stateText(State::Failed), stateText(State::Unknown)}},
                     [](const Figures& figures, const Search& search) {
                         return Points{countOf(figures.expired, search, State::Expired),
                                       countOf(figures.failed, search, State::Failed),
                                       countOf(figures.unknown, search, State::Unknown)};
                     })};
}

} // namespace keyturn::desktop
