#include "server/connectors/postgres/table.h"

namespace keyturn::server::postgres {

Table Table::describe(Session& session, const QString& name) {
    const Rows described = session.query(R"(
        SELECT a.attrelid::regclass::text, a.attname, format_type(a.atttypid, a.atttypmod),
               coalesce(nullif(t.typbasetype, 0), t.oid), a.attnum = ANY (k.conkey), a.attgenerated <> '',
               a.attidentity <> '' OR d.adbin::text LIKE '%SQLVALUEFUNCTION%' OR EXISTS (
                   SELECT FROM regexp_matches(d.adbin::text, ':funcid (\d+)', 'g') AS called
                   JOIN pg_proc p ON p.oid = called[1]::oid WHERE p.provolatile = 'v' OR (p.provolatile = 's' AND p.pronargs = 0))
        FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
        LEFT JOIN pg_constraint k ON k.conrelid = a.attrelid AND k.contype = 'p'
        LEFT JOIN pg_attrdef d ON d.adrelid = a.attrelid AND d.adnum = a.attnum
        WHERE a.attrelid = $1::regclass AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum)",
                                         {name});
    Table table{described.first().value_or(name), {}};
    for (const Cells& row : described.cells) {
        table.columns.push_back(
            {row[1].value(), row[2].value(), row[3].value().toUInt(), row[4] == "t", row[5] == "t", row[6] == "t"});
    }
    if (table.key().isEmpty()) {
        throw Refused(table.name + " has no primary key, so Keyturn cannot tell its rows apart to show or check them.");
    }
    if (session
            .query("SELECT 1 FROM pg_inherits JOIN pg_class c ON c.oid = inhparent WHERE inhparent = $1::regclass AND "
                   "c.relkind = 'r'",
                   {name})
            .first()) {
        throw Refused("Other tables inherit from " + table.name + ", and its primary key does not cover their rows.");
    }
    return table;
}

const Column& Table::column(const QString& columnName) const {
    const auto found = std::ranges::find(columns, columnName, &Column::name);
    return found != columns.end() ? *found : throw Refused(name + " has no column " + columnName + '.');
}

QList<Column> Table::key() const {
    QList<Column> inKey = columns;
    inKey.removeIf(std::not_fn(&Column::isInKey));
    return inKey;
}

void checkReferences(Session& session, const References& references, const QStringList& allowedTables) {
    const Cell unlisted =
        session
            .queryWithJson("SELECT used FROM unnest($1::text[]) AS used WHERE NOT EXISTS (SELECT FROM "
                           "unnest($2::text[]) AS listed WHERE to_regclass(listed) = to_regclass(used))",
                           {QJsonArray::fromStringList(references.tables), QJsonArray::fromStringList(allowedTables)})
            .first();
    if (unlisted) {
        throw Refused("The table " + *unlisted + " is not allowed. These are: " + allowedTables.join(", ") + '.');
    }
    const Cell function =
        session
            .queryWithJson("SELECT proname FROM pg_proc p JOIN pg_type t ON t.oid = p.proargtypes[0] WHERE proname = "
                           "ANY ($1::name[]) AND t.typtype IN ('c', 'p') AND p.pronargs - p.pronargdefaults <= 1 AND "
                           "p.prokind = 'f' AND pg_function_is_visible(p.oid) AND "
                           "(p.pronamespace <> 'pg_catalog'::regnamespace OR p.provolatile = 'v')",
                           QJsonArray{QJsonValue(QJsonArray::fromStringList(references.members))})
            .first();
    if (function) {
        throw Refused(*function + " is also the name of a function. Write that column without its table's name.");
    }
}

QMap<QString, WriteCounts> writesSoFar(Session& session) {
    if (session.query("SHOW track_counts").first() != "on") {
        throw Refused("The database has track_counts off, so Keyturn cannot see what triggers and cascades write.");
    }
    // The counters below miss these, but each leaves a lock.
    if (const Cell table = session
                               .query("SELECT c.oid::regclass::text FROM pg_locks l JOIN pg_class c ON c.oid = "
                                      "l.relation WHERE l.pid = pg_backend_pid() AND c.relpersistence <> 't' AND "
                                      "((l.mode = 'AccessExclusiveLock' AND c.relkind IN ('r', 'p', 'm')) OR (l.mode = "
                                      "'RowExclusiveLock' AND c.relkind = 'f'))")
                               .first()) {
        throw Refused("Keyturn cannot show what this does to " + *table +
                      ": it empties or alters that table, or the table is in another database.");
    }
    const Rows counted = session.query(
        "SELECT coalesce(pg_partition_root(relid), relid::regclass)::text, sum(n_tup_ins), sum(n_tup_upd), "
        "sum(n_tup_del) FROM pg_stat_xact_user_tables WHERE n_tup_ins + n_tup_upd + n_tup_del > 0 GROUP BY 1");
    QMap<QString, WriteCounts> writes;
    for (const Cells& row : counted.cells) {
        writes[row[0].value()] = {row[1].value().toLongLong(), row[2].value().toLongLong(),
                                  row[3].value().toLongLong()};
    }
    return writes;
}

} // namespace keyturn::server::postgres
