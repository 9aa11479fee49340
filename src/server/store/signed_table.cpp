#include "server/store/signed_table.h"

namespace keyturn::server::store {

void SignedTable::forEach(const Scope& scope, const std::function<void(const StoredRow&)>& visit) const {
    scope.db.forEach("SELECT " + columns.join(", ") + ", mac FROM " + name + " WHERE tenant = ?", {scope.tenant},
                     [&](const Row& row) {
                         const Row values = row.first(columns.size());
                         const RowMac mac = scope.key.macOf(name, scope.tenant, values);
                         visit({values, mac, mac.isIn(row.last())});
                     });
}

RowMac SignedTable::put(const Scope& scope, const Row& values) const {
    QStringList updates;
    for (const QString& column : columns.mid(keyColumns) + QStringList{"tenant", "mac"}) {
        updates << column + " = excluded." + column;
    }
    const RowMac mac = scope.key.macOf(name, scope.tenant, values);
    scope.db.execute(QString("INSERT INTO %1 (%2, tenant, mac) VALUES (%3) ON CONFLICT (%4%5) DO UPDATE SET %6")
                         .arg(name, columns.join(", "), placeholders(columns.size() + 2),
                              QLatin1String(isKeyGlobal ? "" : "tenant, "), columns.mid(0, keyColumns).join(", "),
                              updates.join(", ")),
                     Row(values) << scope.tenant << mac.column());
    return mac;
}

void SignedTable::remove(const Scope& scope, const Row& values) const {
    scope.db.execute("DELETE FROM " + name + " WHERE " + columns.mid(0, keyColumns).join(" = ? AND ") +
                         " = ? AND tenant = ?",
                     values.first(keyColumns) << scope.tenant);
}

} // namespace keyturn::server::store
