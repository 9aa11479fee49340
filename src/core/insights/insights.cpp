#include "core/insights/insights.h"

#include <QHash>

namespace keyturn {
namespace {

Spread spreadOf(std::vector<Duration>& times) {
    const auto atPercent = [&times](std::size_t percent) {
        const auto place = times.begin() + static_cast<std::ptrdiff_t>((((times.size() * percent) + 99) / 100) - 1);
        std::ranges::nth_element(times, place);
        return *place;
    };
    return {atPercent(50), atPercent(90)};
}

struct TaskProgress {
    qint64 approvals = 0;
    bool hasOpen = false;
    bool hasRun = false;
    const Observation* last = nullptr;

    void add(const Observation& seen) {
        approvals += seen.measures.approvals;
        hasOpen = hasOpen || isOpen(seen.state);
        hasRun = hasRun || keyturn::hasRun(seen.state);
        last = &seen;
    }
};

void addMoney(MoneyFigures& money, const Observation& seen) {
    if (hasRun(seen.state)) {
        addTo(money.paid, seen.currency, seen.amount);
    } else {
        addTo(money.stopped, seen.currency, seen.amount);
    }
    if (hasRun(seen.state) && seen.correctedBy.isPositive()) {
        addTo(money.corrected, seen.currency, seen.correctedBy);
    }
}

class Counter {
public:
    void add(const Observation& seen, const TaskProgress& task) {
        const Measures& measures = seen.measures;
        Figures& sum = m_figures;
        const auto count = [](qint64& figure, bool applies) { figure += applies ? 1 : 0; };
        ++sum.requests;
        count(sum.ran, hasRun(seen.state));
        count(sum.ranAlone, hasRun(seen.state) && seen.tier < Tier::Review);
        count(sum.decided, measures.has(Trait::Decided));
        count(sum.edited, measures.has(Trait::Edited));
        count(sum.askedForEvidence, measures.has(Trait::AskedForEvidence));
        count(sum.rejected, seen.state == State::Rejected);
        count(sum.expired, seen.state == State::Expired);
        count(sum.failed, seen.state == State::Failed);
        count(sum.unknown, seen.state == State::Unknown);
        sum.approvals += measures.approvals;
        sum.quickApprovals += measures.quickApprovals;
        for (const QString& name : measures.editedParams) {
            ++sum.editedParams[name];
        }
        for (const CheckOutcome& check : measures.checks) {
            sum.checks[check.name].add(check.result, check.isOverridden);
        }
        if (task.last == &seen && task.hasRun && !task.hasOpen) {
            ++sum.completedTasks;
            sum.approvalsOfCompletedTasks += task.approvals;
        }
        if (measures.timeToDecision) {
            Samples& samples = m_samples[seen.tier];
            samples.total.push_back(*measures.timeToDecision);
            samples.waiting.push_back(*measures.timeToDecision - measures.reading);
            samples.reading.push_back(measures.reading);
        }
    }

    Figures figures() {
        for (auto& [tier, samples] : m_samples) {
            m_figures.times[nameOf(tier)] = {std::ssize(samples.total), spreadOf(samples.total),
                                             spreadOf(samples.waiting), spreadOf(samples.reading)};
        }
        return m_figures;
    }

private:
    struct Samples {
        std::vector<Duration> total;
        std::vector<Duration> waiting;
        std::vector<Duration> reading;
    };

    Figures m_figures;
    std::map<Tier, Samples> m_samples;
};

} // namespace

Insights insightsFrom(const QList<Observation>& observations, Instant from, Instant before, Duration periodLength) {
    QHash<qint64, TaskProgress> tasks;
    for (const Observation& seen : observations) {
        tasks[seen.taskKey].add(seen);
    }
    Counter whole;
    std::map<qint64, Counter> byPeriod;
    std::map<QString, Counter> byTool;
    for (const Observation& seen : observations) {
        TaskProgress task = seen.taskKey == 0 ? TaskProgress() : tasks[seen.taskKey];
        if (seen.taskKey == 0) {
            task.add(seen);
        }
        for (Counter* counter : {&whole, &byPeriod[(seen.filedAt - from) / periodLength], &byTool[seen.tool]}) {
            counter->add(seen, task);
        }
    }
    Insights insights{{from, before, whole.figures()}};
    for (Instant start = from; start < before; start += periodLength) {
        insights.periods.push_back(
            {start, std::min(start + periodLength, before), byPeriod[insights.periods.size()].figures()});
    }
    for (const Observation& seen : observations) {
        if (!seen.currency.isEmpty() && isOneOf(stateGroupOf(seen.state), StateGroup::Ran, StateGroup::TurnedDown)) {
            for (MoneyFigures* money :
                 {&insights.money, &insights.moneyByTool[seen.tool], &insights.moneyByAgent[seen.agent]}) {
                addMoney(*money, seen);
            }
        }
    }
    for (auto& [tool, counter] : byTool) {
        insights.byTool[tool] = counter.figures();
    }
    return insights;
}

Decimal correctionOf(const Impact& first, const Impact& last) {
    const bool isComparable = first.amount && last.amount && first.currency == last.currency;
    return isComparable ? first.amount->plus(last.amount->negated()).value_or(Decimal()).magnitude() : Decimal();
}

void keepOnlyMoneyThatGoesOut(QList<Observation>& observations, const Policy& policy) {
    QHash<QString, bool> paysOut;
    for (const Tool& tool : policy.tools + policy.undoTools) {
        paysOut[tool.name] = isOneOf(tool.toolClass, ToolClass::MoneyOut, ToolClass::Spend) && !tool.isOnlyForUndo();
    }
    for (Observation& seen : observations) {
        if (!paysOut.value(seen.tool, true)) {
            seen.currency.clear();
        }
    }
}

} // namespace keyturn
