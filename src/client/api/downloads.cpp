#include "client/api/downloads.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

namespace keyturn::client::downloads {

HttpCall auditLog() {
    return {.path = "/v1/audit/export"};
}

HttpCall report(const Search& range, DecimalMark mark) {
    return {.path = "/v1/audit/report?" + range.toQuery() + "&decimal=" + nameOf(mark)};
}

HttpCall dataset(const Search& range, FreeText freeText) {
    return {.path = "/v1/audit/dataset?" + range.toQuery() + (freeText == FreeText::Included ? "&free_text=1" : "")};
}

HttpCall backtest(const Search& range, const QByteArray& policy) {
    return {"/v1/backtest?" + range.toQuery(), canonicalJson(wire::object(BacktestBody{QString::fromUtf8(policy)}))};
}

void BacktestReader::take(const QByteArray& part) {
    QByteArrayList lines = (m_unfinishedLine + part).split('\n');
    m_unfinishedLine = lines.takeLast();
    if (!lines.isEmpty()) {
        m_latest = wire::decode<Backtest>(parseOwnJson(lines.last())).value_or(Backtest());
    }
}

} // namespace keyturn::client::downloads
