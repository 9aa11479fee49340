#include "server/audit/log.h"

namespace keyturn::server::audit {

qint64 append(Write& write, Event event) {
    constexpr int entryFormat = 1;
    const Scope& scope = write.scope;
    const qint64 number = head(scope) + 1;
    event.at = write.now;
    QJsonObject entry = wire::object(event);
    entry["format"] = entryFormat;
    entry["tenant"] = scope.tenant;
    entry["number"] = number;
    scope.db.execute("INSERT INTO entries (tenant, number, body) VALUES (?, ?, ?)",
                     {scope.tenant, number, canonicalJson(entry)});
    scope.db.execute(
        "INSERT INTO heads (tenant, entry) VALUES (?, ?) ON CONFLICT (tenant) DO UPDATE SET entry = excluded.entry",
        {scope.tenant, number});
    write.appendedEntry = true;
    return number;
}

qint64 head(const Scope& scope) {
    const auto row = scope.db.first("SELECT entry FROM heads WHERE tenant = ?", {scope.tenant});
    return row ? row->at(0).toLongLong() : 0;
}

} // namespace keyturn::server::audit
