#pragma once

#include "server/connectors/postgres/table.h"

namespace keyturn::server::postgres {

/// One row that a run changed. Each object has columns with their values as text, or null.
struct RecordedRow {
    QJsonObject key;
    /// Null for a row that was created.
    QJsonValue before;
    /// Null for a row that was deleted. It lacks the columns that say when the row was last written.
    QJsonValue after;

    static void fields(auto& self, auto&& field) {
        field("key", self.key);
        field("before", self.before);
        field("after", self.after);
    }
};

/// What a run commits beside its changes. The second read and Undo work from it.
struct RecordedRows {
    QString table;
    /// Those that were created all have the same columns, and so have those that were updated, and those deleted.
    QList<RecordedRow> rows;

    static void fields(auto& self, auto&& field) {
        field("table", self.table);
        field("rows", self.rows);
    }
};

/// How many of the rows are no longer as the run left them.
qint64 countChangedSince(Session& session, const Table& table, const QList<RecordedRow>& rows);

/// SQL with one value, for `$1`.
struct SqlWithRows {
    QString sql;
    QJsonValue rows;
};

/// The statements that put back those of the rows that are still as the run left them.
QList<SqlWithRows> undoStatements(const Table& table, const QList<RecordedRow>& rows);

} // namespace keyturn::server::postgres
