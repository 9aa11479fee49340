#pragma once

#include "core/audit/entry.h"
#include "core/request/request.h"

namespace keyturn {

/// Where a spreadsheet takes a comma for the decimal mark, it takes a semicolon to part the fields.
enum class DecimalMark { Point, Comma };
constexpr auto namesOf(DecimalMark) {
    return std::array{"point", "comma"};
}

/// The period report as one table of CSV. Its first column says what a row is: a request, a refusal, a change, a
/// total, or the total of one tool.
class PeriodReport {
public:
    explicit PeriodReport(DecimalMark mark) : m_mark(mark) {}

    QByteArray header() const;
    QByteArray addRequest(const Request& request);
    QByteArray addEntry(const Entry& entry) const;
    /// By currency and state, and then also by tool.
    QByteArray totals() const;

    /// The entries with no request that a report lists.
    static bool lists(const Event& event);

private:
    struct Total {
        qint64 requests = 0;
        /// None once it has more digits than an amount can.
        std::optional<Decimal> amount = Decimal();
    };
    using Cells = QMap<QString, std::variant<QString, Decimal>>;

    QByteArray line(const Cells& cells) const;
    static Cells activityCells(const Request& request);
    QByteArray totalLine(Cells cells, const Total& total) const;

    DecimalMark m_mark;
    std::map<std::pair<QString, QString>, Total> m_totals;
    std::map<std::tuple<QString, QString, QString>, Total> m_toolTotals;
};

} // namespace keyturn
