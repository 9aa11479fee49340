#pragma once

#include "client/api/transport.h"
#include "core/audit/report.h"
#include "core/insights/backtest.h"
#include "core/insights/dataset.h"

/// The calls whose answers are long, and come in parts. Of a search, they take the range.
namespace keyturn::client::downloads {

HttpCall auditLog();
HttpCall report(const Search& range, DecimalMark mark);
HttpCall dataset(const Search& range, FreeText freeText);
HttpCall backtest(const Search& range, const QByteArray& policy);

/// Reads a backtest's lines as they come.
class BacktestReader {
public:
    void take(const QByteArray& part);
    const Backtest& latest() const { return m_latest; }

private:
    QByteArray m_unfinishedLine;
    Backtest m_latest;
};

} // namespace keyturn::client::downloads
