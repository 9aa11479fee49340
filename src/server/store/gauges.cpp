#include "server/store/gauges.h"

namespace keyturn::server::store {

Gauges gauges(Database& database, Instant overdueBefore) {
    const auto counts = [&database](const QString& sql) {
        QList<Count> found;
        database.forEach(sql, {}, [&found](const Row& row) {
            found.push_back({row[0].toString(), row[1].toString(), row[2].toLongLong()});
        });
        return found;
    };
    // Grouping by an expression first keeps SQLite on the small index of open requests.
    return {
        counts(
            "SELECT tenant, state, COUNT(*) FROM requests WHERE is_open = 1 GROUP BY tenant || state, tenant, state"),
        counts("SELECT tenant, '', entry FROM heads"),
        counts("SELECT tenant, '', COUNT(*) FROM outbox GROUP BY tenant"),
        database.query("SELECT COUNT(*) FROM requests WHERE due_at > 0 AND due_at < ?", {epochMs(overdueBefore)})[0][0]
            .toLongLong()};
}

} // namespace keyturn::server::store
