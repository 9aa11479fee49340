#include "server/store/entries.h"

#include "core/audit/report.h"
#include "server/store/columns.h"

namespace keyturn::server::store {
namespace {

QList<EntryRow> entryRowsIn(const QList<Row>& rows) {
    QList<EntryRow> entries;
    for (const Row& row : rows) {
        entries.push_back({row[0].toLongLong(), row[1].toByteArray()});
    }
    return entries;
}

} // namespace

void addEntry(const Scope& scope, const Entry& entry, const QByteArray& body, const QList<merkle::Hash>& subtrees) {
    const Event& event = entry.event;
    scope.db.execute(QStringLiteral("INSERT INTO entries (tenant, number, at, request_id, listed_as, subtrees, body) "
                                    "VALUES (?, ?, ?, ?, ?, ?, ?)"),
                     {scope.tenant, entry.number, epochMs(event.at), orNull(event.requestId),
                      PeriodReport::lists(event) ? QVariant(nameOf(event.kind)) : QVariant(), subtrees.join(), body});
}

qint64 lastEntryNumber(const Scope& scope) {
    return scope.db.query("SELECT MAX(number) FROM entries WHERE tenant = ?", {scope.tenant})[0][0].toLongLong();
}

merkle::Subtrees subtrees(const Scope& scope) {
    return [scope](quint64 end, int level) {
        const auto row = scope.db.first("SELECT subtrees FROM entries WHERE tenant = ? AND number = ?",
                                        {scope.tenant, static_cast<qint64>(end)});
        const QByteArray stored = row.value_or(Row(1)).at(0).toByteArray();
        return stored.mid(level * merkle::hashBytes).leftJustified(merkle::hashBytes, '\0', true);
    };
}

QList<merkle::Hash> leavesBetween(const Scope& scope, qint64 after, qint64 upTo) {
    QList<merkle::Hash> leaves;
    for (const Row& row :
         scope.db.query("SELECT subtrees FROM entries WHERE tenant = ? AND number > ? AND number <= ? ORDER BY number",
                        {scope.tenant, after, upTo})) {
        leaves << row[0].toByteArray().left(merkle::hashBytes);
    }
    return leaves;
}

QList<EntryRow> entriesOf(const Scope& scope, const QString& requestId, qint64 upTo) {
    return entryRowsIn(scope.db.query("SELECT number, body FROM entries WHERE tenant = ? AND request_id = ? AND "
                                      "number <= ? ORDER BY request_id, number",
                                      {scope.tenant, requestId, upTo}));
}

std::optional<EntryRow> lastOfKind(const Scope& scope, EventKind kind, qint64 upTo) {
    const auto rows = entryRowsIn(scope.db.query("SELECT number, body FROM entries WHERE tenant = ? AND listed_as = ? "
                                                 "AND number <= ? ORDER BY number DESC LIMIT 1",
                                                 {scope.tenant, nameOf(kind), upTo}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
}

std::optional<qint64> entryOfChange(const Scope& scope, const QString& requestId) {
    const auto row =
        scope.db.first("SELECT number FROM entries WHERE tenant = ? AND request_id = ? AND listed_as IN (?, ?, ?, ?)",
                       {scope.tenant, requestId, nameOf(EventKind::PolicyActivated), nameOf(EventKind::AccountAdded),
                        nameOf(EventKind::AccountChanged), nameOf(EventKind::CredentialsReset)});
    return row ? std::optional(row->at(0).toLongLong()) : std::nullopt;
}

QByteArray linesBetween(const Scope& scope, qint64 after, qint64 upTo) {
    QByteArray lines;
    scope.db.forEach("SELECT body FROM entries WHERE tenant = ? AND number > ? AND number <= ? ORDER BY number",
                     {scope.tenant, after, upTo}, [&lines](const Row& row) { lines += row[0].toByteArray() + '\n'; });
    return lines;
}

QList<EntryRow> listedAfter(const Scope& scope, qint64 after, Instant from, Instant before, int limit) {
    return entryRowsIn(scope.db.query("SELECT number, body FROM entries WHERE tenant = ? AND listed_as IS NOT NULL AND "
                                      "number > ? AND at >= ? AND at < ? ORDER BY number LIMIT ?",
                                      {scope.tenant, after, epochMs(from), epochMs(before), limit}));
}

QList<Event> latestChanges(const Scope& scope, int limit) {
    QList<Event> events;
    for (const Row& row : scope.db.query(
             "SELECT body FROM entries WHERE tenant = ? AND listed_as IS NOT NULL AND listed_as NOT IN (?, ?) "
             "ORDER BY number DESC LIMIT ?",
             {scope.tenant, nameOf(EventKind::FilingRefused), nameOf(EventKind::RequestErased), limit})) {
        if (const auto entry = fromColumn<Entry>(row[0])) {
            events << entry->event;
        }
    }
    return events;
}

QStringList erasedBetween(const Scope& scope, qint64 after, qint64 upTo) {
    QStringList ids;
    for (const Row& row : scope.db.query(
             "SELECT request_id FROM entries WHERE tenant = ? AND listed_as = ? AND number > ? AND number <= ?",
             {scope.tenant, nameOf(EventKind::RequestErased), after, upTo})) {
        ids << row[0].toString();
    }
    return ids;
}

bool hasNoticeBetween(const Scope& scope, qint64 after, qint64 upTo) {
    return scope.db
        .first("SELECT 1 FROM entries WHERE tenant = ? AND listed_as IS NOT NULL AND listed_as <> ? AND number > ? "
               "AND number <= ? LIMIT 1",
               {scope.tenant, nameOf(EventKind::FilingRefused), after, upTo})
        .has_value();
}

bool concernsEveryone(const Event& event) {
    return PeriodReport::lists(event) && event.kind != EventKind::FilingRefused;
}

} // namespace keyturn::server::store
