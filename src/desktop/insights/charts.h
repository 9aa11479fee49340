#pragma once

#include "core/insights/insights.h"

#include <QCoreApplication>

namespace keyturn::desktop {

/// What a chart and its table show, as plain data.
struct Chart {
    enum class Unit { Count, Share, Time, Ratio };
    struct Point {
        /// None where there is nothing to divide by.
        std::optional<double> value;
        /// Finds the requests behind it.
        Search requests;
    };
    struct Category {
        QString label;
        /// One a series.
        QList<Point> points;
    };

    QString title;
    QString explanation;
    Unit unit = Unit::Count;
    QString categoryTitle;
    QStringList series;
    QList<Category> categories = {};
    /// The last series is the whole that the others are part of. Its bars would dwarf theirs, so only the table has it.
    bool endsWithTotal = false;
    /// False where a search cannot find the requests behind a point.
    bool leadsToRequests = true;

    QString text(const std::optional<double>& value) const;
};

class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    /// One category a check, the most often overridden first.
    static Chart ofChecks(const QMap<QString, CheckFigures>& figuresByLabel);
    /// `tool` is the one that the figures were asked for, if any.
    static QList<Chart> of(const Insights& insights, const std::optional<QString>& tool);

private:
    using Points = QList<Chart::Point>;

    Charts(const Insights& insights, std::optional<QString> tool) : m_insights(insights), m_tool(std::move(tool)) {}

    Search within(const Period& period) const;
    Chart byPeriod(Chart chart, const std::function<Points(const Figures&, const Search&)>& pointsOf) const;
    Chart timeToDecision() const;
    Chart waitingAndReading() const;
    Chart editRate() const;
    Chart editedParams() const;
    QList<Chart> counts() const;
    Chart checks() const;

    const Insights& m_insights;
    std::optional<QString> m_tool;
};

} // namespace keyturn::desktop
