#include "server/connectors/postgres/recorded_rows.h"

#include "core/json/wire_text.h"
#include "core/text/sql_tokens.h"

namespace keyturn::server::postgres {
namespace {

/// In the SQL below, `t` is the table and `r` is one `RecordedRow`.
const QString eachRecordedRow = QStringLiteral("jsonb_array_elements($1) AS recorded(r)");

/// Rows that were all created, all updated or all deleted.
QList<QList<RecordedRow>> byAction(const QList<RecordedRow>& rows) {
    QMap<std::pair<bool, bool>, QList<RecordedRow>> groups;
    for (const RecordedRow& row : rows) {
        groups[{row.before.isObject(), row.after.isObject()}] << row;
    }
    return groups.values();
}

QString recordedValue(const QString& side, const Column& column) {
    return "(r->'" + side + "'->>" + quotedSqlText(column.name) + ")::" + column.type;
}

QString hasRecordedKey(const Table& table) {
    QStringList conditions;
    for (const Column& column : table.key()) {
        conditions << "t." + quotedSqlName(column.name) + " = " + recordedValue("key", column);
    }
    return conditions.join(" AND ");
}

// As text, since some types have no equality, and 1.0 is not 1.00.
QString isAsLeft(const Table& table, const RecordedRow& example) {
    QString condition = hasRecordedKey(table);
    for (const QString& name : example.after.toObject().keys()) {
        condition += " AND t." + quotedSqlName(name) + "::text IS NOT DISTINCT FROM " +
                     recordedValue("after", table.column(name)) + "::text";
    }
    return condition;
}

QString undoStatement(const Table& table, const RecordedRow& example) {
    if (!example.before.isObject()) {
        return "DELETE FROM " + table.name + " AS t USING " + eachRecordedRow + " WHERE " + isAsLeft(table, example);
    }
    QStringList names;
    QStringList values;
    for (const QString& name : example.before.toObject().keys()) {
        if (const Column& column = table.column(name); !column.isComputed) {
            names << quotedSqlName(name);
            values << recordedValue("before", column);
        }
    }
    if (!example.after.isObject()) {
        return "INSERT INTO " + table.name + " (" + names.join(", ") + ") OVERRIDING SYSTEM VALUE SELECT " +
               values.join(", ") + " FROM " + eachRecordedRow + " WHERE NOT EXISTS (SELECT FROM " + table.name +
               " AS t WHERE " + hasRecordedKey(table) + ')';
    }
    return "UPDATE " + table.name + " AS t SET (" + names.join(", ") + ") = ROW(" + values.join(", ") + ") FROM " +
           eachRecordedRow + " WHERE " + isAsLeft(table, example);
}

} // namespace

qint64 countChangedSince(Session& session, const Table& table, const QList<RecordedRow>& rows) {
    qint64 count = 0;
    for (const QList<RecordedRow>& group : byAction(rows)) {
        const QString sql = "SELECT count(*) FROM " + eachRecordedRow + " WHERE " +
                            (group.first().after.isObject() ? "NOT " : "") + "EXISTS (SELECT FROM " + table.name +
                            " AS t WHERE " + isAsLeft(table, group.first()) + ')';
        count += session.query(sql, {QString::fromUtf8(wire::text(group))}).first().value().toLongLong();
    }
    return count;
}

QList<SqlWithRows> undoStatements(const Table& table, const QList<RecordedRow>& rows) {
    QList<SqlWithRows> statements;
    for (const QList<RecordedRow>& group : byAction(rows)) {
        statements.push_back({undoStatement(table, group.first()), wire::encode(group)});
    }
    return statements;
}

} // namespace keyturn::server::postgres
