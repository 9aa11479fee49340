#include "server/connectors/postgres/change.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/text/sql_tokens.h"
#include "server/connectors/postgres/values.h"

#include <QRegularExpression>

namespace keyturn::server::postgres {
namespace {

const QString generatedValue = QStringLiteral("(generated)");
const QString timeOfRunValue = QStringLiteral("(time of the run)");

Cells timeOfRunIn(Session& session, const Table& table) {
    QStringList values;
    for (const Column& column : table.columns) {
        values << (isTimestampType(column.typeId) ? "now()::" + column.type + "::text" : "NULL");
    }
    return session.query("SELECT " + values.join(", ")).cells.first();
}

/// The query around a changing statement still sees the table as it was, so one statement gives both sides of each row.
QString withBothSides(const Statement& statement, const Table& table) {
    QStringList values{"earlier.tableoid IS NOT NULL"};
    for (const char* side : {"earlier.", "changed."}) {
        for (const Column& column : table.columns) {
            values << "left(" + (side + quotedSqlName(column.name)) + "::text, " + QString::number(limits::bodyBytes) +
                          ')';
        }
    }
    QStringList sameKey;
    for (const Column& column : table.key()) {
        sameKey << "earlier." + quotedSqlName(column.name) + " = changed." + quotedSqlName(column.name);
    }
    return "WITH keyturn_changed AS (\n" + statement.text + "\nRETURNING " + statement.alias + ".*) SELECT " +
           values.join(", ") + " FROM keyturn_changed AS changed LEFT JOIN " + table.name + " AS earlier ON " +
           sameKey.join(" AND ") + " LIMIT " + QString::number(limits::listEntries + 1);
}

Refused changesKey(const Table& table) {
    return Refused("The statement changes the primary key of " + table.name +
                   ", so Keyturn cannot match its rows before and after.");
}

QString describe(const QString& table, const WriteCounts& writes) {
    QStringList counts;
    for (const auto& [count, word] :
         {std::pair{writes.deleted, "deleted"}, {writes.updated, "updated"}, {writes.inserted, "inserted"}}) {
        if (count != 0) {
            counts << QString::number(count) + (count == 1 ? " row " : " rows ") + word;
        }
    }
    return counts.isEmpty() ? QString()
                            : "Triggers or cascades also write to " + table + ": " + counts.join(", ") +
                                  ". Keyturn compares only their number, and Undo does not cover them.";
}

QJsonValue textOrNull(const Cell& cell) {
    return cell ? QJsonValue(*cell) : QJsonValue();
}

} // namespace

Change::Change(Session& session, const QString& tableName, const SqlRule& rule)
    : m_session(session), m_rule(rule), m_table(Table::describe(session, tableName)),
      m_writesBefore(writesSoFar(session)), m_timeOfRun(timeOfRunIn(session, m_table)),
      m_isUpdated(m_table.columns.size()), m_isGenerated(m_table.columns.size()) {}

void Change::run(const Statement& statement, const QJsonArray& values) {
    for (qsizetype place = 0; place < m_table.columns.size(); ++place) {
        const Column& column = m_table.columns[place];
        if (statement.assigned.contains(column.name) && column.isInKey) {
            throw changesKey(m_table);
        }
        m_isUpdated[place] = m_isUpdated[place] || statement.assigned.contains(column.name);
        m_isGenerated[place] = statement.kind == Statement::Kind::Insert && column.hasChangingDefault &&
                               statement.leavesToDefault(column.name, place);
    }
    for (const Rows rows = m_session.queryWithJson(withBothSides(statement, m_table), values);
         const Cells& both : rows.cells) {
        addRow(statement, both);
    }
    if (m_rows.size() > limits::listEntries) {
        throw Refused(QString("A dry run is limited to %1 rows, and this changes more.").arg(limits::listEntries),
                      true);
    }
}

void Change::addRow(const Statement& statement, const Cells& both) {
    const qsizetype count = m_table.columns.size();
    const bool existed = both.first() == "t";
    if (!existed && statement.kind == Statement::Kind::Update) {
        throw changesKey(m_table);
    }
    if (std::ranges::any_of(both, [](const Cell& cell) { return cell && cell->size() >= limits::bodyBytes; })) {
        throw Refused("A value in a row is limited to 4 MiB.", true);
    }
    const RowChange& row =
        m_rows.emplace_back(RowChange{existed ? both.mid(1, count) : Cells(),
                                      statement.kind == Statement::Kind::Delete ? Cells() : both.last(count)});
    for (qsizetype place = 0; row.isUpdate() && place < count; ++place) {
        m_isUpdated[place] = m_isUpdated[place] || row.before[place] != row.after[place];
    }
}

void Change::finish() {
    m_session.query("SET CONSTRAINTS ALL IMMEDIATE");
    noteOtherWrites();
}

void Change::noteOtherWrites() {
    QMap<QString, WriteCounts> known = m_writesBefore;
    const QString root =
        m_session.query("SELECT coalesce(pg_partition_root($1::regclass), $1::regclass)::text", {m_table.name})
            .first()
            .value();
    WriteCounts& own = known[root];
    for (const RowChange& row : std::as_const(m_rows)) {
        own.inserted += int{row.before.isEmpty()};
        own.updated += int{row.isUpdate()};
        own.deleted += int{row.after.isEmpty()};
    }
    const QMap<QString, WriteCounts> all = writesSoFar(m_session);
    for (const auto& [name, writes] : all.asKeyValueRange()) {
        const WriteCounts shown = known.value(name);
        const QString caveat = describe(
            name, {writes.inserted - shown.inserted, writes.updated - shown.updated, writes.deleted - shown.deleted});
        if (!caveat.isEmpty() && name == root && countChangedSince(m_session, m_table, recorded().rows) > 0) {
            throw Refused(
                "A trigger changes these rows again after the statement, so Keyturn cannot show how they end up.");
        }
        if (!caveat.isEmpty() && !m_rule.expectedWrites.contains(name)) {
            m_caveats << caveat;
            m_unlistedRows += (writes.updated - shown.updated) + (writes.deleted - shown.deleted);
        }
    }
}

bool Change::isTimeOfRun(const RowChange& row, qsizetype place) const {
    return m_timeOfRun[place] && row.after.value(place) == m_timeOfRun[place];
}

Change::Places Change::placesFor(const RowChange& row) const {
    Places places;
    for (qsizetype place = 0; place < m_table.columns.size(); ++place) {
        if (!row.isUpdate() || m_isUpdated[place]) {
            places << place;
        }
    }
    return places;
}

/// Null where the database will choose the key.
QJsonValue Change::idOf(const RowChange& row) const {
    static const QRegularExpression plain(R"(\A[\w.:/@+-]++(?: [\w.:/@+-]++)*+\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QStringList parts;
    QJsonValue last;
    for (qsizetype place = 0; place < m_table.columns.size(); ++place) {
        if (const Column& column = m_table.columns[place]; column.isInKey) {
            if (row.before.isEmpty() && (m_isGenerated[place] || isTimeOfRun(row, place))) {
                return {};
            }
            const QString text = row.either()[place].value_or(QString());
            last = shownValue(text, column.typeId).isDouble() ? QJsonValue(text.toLongLong()) : QJsonValue(text);
            parts << column.name + '=' + (text.contains(plain) ? text : QString::fromUtf8(canonicalJson(text)));
        }
    }
    return parts.size() == 1 && last != "" ? last : parts.join(", ");
}

QJsonObject Change::recordOf(const RowChange& row) const {
    QJsonObject before;
    QJsonObject after;
    for (const qsizetype place : placesFor(row)) {
        const Column& column = m_table.columns[place];
        before[column.name] = shownValue(row.before.value(place), column.typeId);
        if (isTimeOfRun(row, place)) {
            after[column.name] = timeOfRunValue;
        } else if (row.before.isEmpty() && m_isGenerated[place]) {
            after[column.name] = generatedValue;
        } else {
            after[column.name] = shownValue(row.after.value(place), column.typeId);
        }
    }
    return {{"system", m_table.name},
            {"id", idOf(row)},
            {"before", row.before.isEmpty() ? QJsonValue() : before},
            {"after", row.after.isEmpty() ? QJsonValue() : after}};
}

// Sorted, since the database may give the rows in another order each time.
QJsonObject Change::diff() const {
    struct Sortable {
        std::tuple<bool, qint64, QString> order;
        QJsonObject record;
    };
    std::vector<Sortable> sorted;
    for (const RowChange& row : m_rows) {
        const QJsonObject record = recordOf(row);
        const QJsonValue id = record["id"];
        sorted.push_back({{id.isNull(), id.toInteger(), id.isNull() ? plainText(record) : id.toString()}, record});
    }
    std::ranges::sort(sorted, {}, &Sortable::order);
    QJsonArray records;
    int newRows = 0;
    for (Sortable& entry : sorted) {
        if (entry.record.value("id").isNull()) {
            entry.record["id"] = "new row " + QString::number(++newRows);
        }
        records << entry.record;
    }
    return {{"records", records}};
}

RecordedRows Change::recorded() const {
    // A later change of another column also changes these, and that must not count against the run.
    QList<bool> isLeftOut;
    for (qsizetype place = 0; place < m_table.columns.size(); ++place) {
        isLeftOut << (m_rule.ignoredColumns.contains(m_table.columns[place].name) ||
                      std::ranges::any_of(m_rows, [&](const RowChange& row) { return isTimeOfRun(row, place); }));
    }
    RecordedRows all{m_table.name, {}};
    for (const RowChange& row : m_rows) {
        QJsonObject key;
        QJsonObject before;
        QJsonObject after;
        for (qsizetype place = 0; place < m_table.columns.size(); ++place) {
            if (m_table.columns[place].isInKey) {
                key[m_table.columns[place].name] = textOrNull(row.either()[place]);
            }
        }
        for (const qsizetype place : placesFor(row)) {
            const QString& name = m_table.columns[place].name;
            before[name] = textOrNull(row.before.value(place));
            if (!isLeftOut[place]) {
                after[name] = textOrNull(row.after.value(place));
            }
        }
        all.rows.push_back(
            {key, row.before.isEmpty() ? QJsonValue() : before, row.after.isEmpty() ? QJsonValue() : after});
    }
    return all;
}

} // namespace keyturn::server::postgres
