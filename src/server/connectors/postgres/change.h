#pragma once

#include "core/policy/sql_rule.h"
#include "server/connectors/postgres/recorded_rows.h"

namespace keyturn::server::postgres {

/// Runs statements on one table inside the session's transaction, and sees exactly what they do. The dry run and the
/// real run both go through it. The transaction must be REPEATABLE READ.
class Change {
public:
    Change(Session& session, const QString& tableName, const SqlRule& rule);

    const Table& table() const { return m_table; }
    qsizetype rowCount() const { return m_rows.size(); }

    void run(const Statement& statement, const QJsonArray& values);
    /// After the last statement: runs deferred triggers and constraints, and finds what else was written.
    void finish();
    void addCaveat(const QString& caveat) { m_caveats << caveat; }

    /// As a card shows it. A value that will be different in the real run is named, and not given.
    QJsonObject diff() const;
    std::optional<QStringList> caveats() const { return m_caveats.isEmpty() ? std::nullopt : std::optional(m_caveats); }
    /// Those that triggers and cascades update or delete.
    std::optional<qint64> unlistedRows() const {
        return m_unlistedRows > 0 ? std::optional(m_unlistedRows) : std::nullopt;
    }
    RecordedRows recorded() const;

private:
    /// Each side has all of the table's columns, or none.
    struct RowChange {
        Cells before;
        Cells after;

        const Cells& either() const { return after.isEmpty() ? before : after; }
        bool isUpdate() const { return !before.isEmpty() && !after.isEmpty(); }
    };

    using Places = QList<qsizetype>;

    void addRow(const Statement& statement, const Cells& both);
    void noteOtherWrites();
    bool isTimeOfRun(const RowChange& row, qsizetype place) const;
    /// The columns that it shows: of an updated row, those that were set or have changed in any row.
    Places placesFor(const RowChange& row) const;
    QJsonValue idOf(const RowChange& row) const;
    QJsonObject recordOf(const RowChange& row) const;

    Session& m_session;
    const SqlRule& m_rule;
    Table m_table;
    QMap<QString, WriteCounts> m_writesBefore;
    /// For each column that holds a timestamp, what `now()` is there.
    Cells m_timeOfRun;
    QList<RowChange> m_rows;
    QList<bool> m_isUpdated;
    QList<bool> m_isGenerated;
    QStringList m_caveats;
    qint64 m_unlistedRows = 0;
};

} // namespace keyturn::server::postgres
