#include "server/store/copying.h"

namespace keyturn::server {
namespace {

QStringList firstColumn(const QList<Row>& rows) {
    QStringList values;
    for (const Row& row : rows) {
        values << row[0].toString();
    }
    return values;
}

} // namespace

void copySqliteFile(Database& from, const QString& path) {
    from.execute("VACUUM INTO ?", {path});
}

void copyStore(Database& from, Database& to) {
    Database& sqlite = from.isPostgres() ? to : from;
    QMap<QString, QStringList> columns;
    for (const QString& table : firstColumn(sqlite.query(
             "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('migrations', 'write_probe')"))) {
        columns[table] = firstColumn(sqlite.query("SELECT name FROM pragma_table_info(?)", {table}));
    }
    const Transaction snapshot(from, Transaction::Mode::Read);
    Transaction transaction(to, Transaction::Mode::Write);
    if (to.first("SELECT 1 FROM heads LIMIT 1")) {
        throw StoreError("The database already holds a Keyturn's data. Name an empty one.");
    }
    if (from.isPostgres()) {
        from.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
    }
    for (auto table = columns.cbegin(); table != columns.cend(); ++table) {
        const QString names = table->join(", ");
        const QString insert =
            "INSERT INTO " + table.key() + " (" + names + ") VALUES (" + placeholders(table->size()) + ')';
        from.forEach("SELECT " + names + " FROM " + table.key(), {}, [&](const Row& row) { to.execute(insert, row); });
    }
    transaction.commit();
}

} // namespace keyturn::server
