#include "server/audit/log.h"

#include "core/audit/report.h"
#include "server/store/columns.h"

namespace keyturn::server::audit {
namespace {

merkle::Subtrees storedSubtrees(const Scope& scope) {
    return [&scope](quint64 end, int level) {
        const auto row = scope.db.first("SELECT subtrees FROM entries WHERE tenant = ? AND number = ?",
                                        {scope.tenant, static_cast<qint64>(end)});
        // A missing row gives a wrong root, which witnesses see.
        return row.value_or(Row(1)).at(0).toByteArray().mid(level * merkle::hashBytes, merkle::hashBytes);
    };
}

ProvenEntry proven(const Scope& scope, const Row& numberAndBody, qint64 size) {
    const auto index = static_cast<quint64>(numberAndBody[0].toLongLong() - 1);
    return {parseOwnJson(numberAndBody[1].toByteArray()).toObject(),
            toBase64(merkle::inclusionProof(index, static_cast<quint64>(size), storedSubtrees(scope)))};
}

std::optional<Row> lastOfKind(const Scope& scope, EventKind kind, qint64 size) {
    return scope.db.first("SELECT number, body FROM entries WHERE tenant = ? AND listed_as = ? AND number <= ? "
                          "ORDER BY number DESC LIMIT 1",
                          {scope.tenant, nameOf(kind), size});
}

} // namespace

qint64 append(Write& write, Event event) {
    const Scope& scope = write.scope;
    const Row last = scope.db
                         .first("SELECT entry, (SELECT subtrees FROM entries e WHERE e.tenant = h.tenant AND "
                                "e.number = h.entry) FROM heads h WHERE tenant = ?",
                                {scope.tenant})
                         .value_or(Row(2));
    const qint64 before = last[0].toLongLong();
    const merkle::Hash previous = last[1].toByteArray().left(merkle::hashBytes);
    const merkle::Subtrees subtrees = [&](quint64 end, int level) {
        return level == 0 ? previous : storedSubtrees(scope)(end, level);
    };
    event.at = write.now;
    Entry entry{.event = event, .tenant = scope.tenant, .number = before + 1};
    if (before > 0) {
        entry.previous = QString::fromLatin1(previous.toHex());
    }
    const QByteArray body = toColumn(entry);
    scope.db.execute(
        "INSERT INTO entries (tenant, number, at, request_id, listed_as, subtrees, body) VALUES (?, ?, ?, ?, ?, ?, ?)",
        {scope.tenant, entry.number, epochMs(event.at), orNull(event.requestId),
         PeriodReport::lists(event) ? QVariant(nameOf(event.kind)) : QVariant(),
         merkle::completedBy(merkle::leafHash(body), static_cast<quint64>(before), subtrees).join(), body});
    scope.db.execute(
        "INSERT INTO heads (tenant, entry) VALUES (?, ?) ON CONFLICT (tenant) DO UPDATE SET entry = excluded.entry",
        {scope.tenant, entry.number});
    write.lastEntry = entry.number;
    return entry.number;
}

void noteKeys(Write& write, const ServerKeys& keys) {
    const QString ids = keys.published.keys[0]["kid"].toString() + ' ' + keys.published.keys[1]["kid"].toString();
    const auto last = lastOfKind(write.scope, EventKind::KeyActivated, head(write.scope));
    if (!last || fromColumn<Entry>(last->at(1)).event.subject != ids) {
        append(write, {.kind = EventKind::KeyActivated, .actor = systemActor, .subject = ids});
    }
}

qint64 head(const Scope& scope) {
    const auto row = scope.db.first("SELECT entry FROM heads WHERE tenant = ?", {scope.tenant});
    return row ? row->at(0).toLongLong() : 0;
}

LogState stateAt(const Scope& scope, qint64 size, qint64 witnessed, const ServerKeys& keys) {
    const merkle::Subtrees subtrees = storedSubtrees(scope);
    const auto leaves = static_cast<quint64>(size);
    LogState state{
        .checkpoint =
            Checkpoint{"keyturn/" + scope.tenant, leaves, merkle::rootOf(leaves, subtrees)}.signedWith(keys.checkpoint),
        .keys = keys.published};
    if (witnessed > 0 && witnessed <= size) {
        state.consistency = toBase64(merkle::consistencyProof(static_cast<quint64>(witnessed), leaves, subtrees));
    }
    if (const auto acknowledgement = lastOfKind(scope, EventKind::BreakAcknowledged, size)) {
        state.acknowledgedBreak = proven(scope, *acknowledgement, size);
    }
    return state;
}

QList<ProvenEntry> entriesOf(const Scope& scope, const QString& requestId, qint64 size) {
    QList<ProvenEntry> entries;
    for (const Row& row : scope.db.query("SELECT number, body FROM entries WHERE tenant = ? AND request_id = ? AND "
                                         "number <= ? ORDER BY request_id, number",
                                         {scope.tenant, requestId, size})) {
        entries << proven(scope, row, size);
    }
    return entries;
}

QByteArray linesBetween(const Scope& scope, qint64 after, qint64 upTo) {
    QByteArray lines;
    scope.db.forEach("SELECT body FROM entries WHERE tenant = ? AND number > ? AND number <= ? ORDER BY number",
                     {scope.tenant, after, upTo}, [&lines](const Row& row) { lines += row[0].toByteArray() + '\n'; });
    return lines;
}

QList<Entry> listedAfter(const Scope& scope, qint64 after, Instant from, Instant before, int limit) {
    QList<Entry> entries;
    scope.db.forEach("SELECT body FROM entries WHERE tenant = ? AND listed_as IS NOT NULL AND number > ? AND at >= ? "
                     "AND at < ? ORDER BY number LIMIT ?",
                     {scope.tenant, after, epochMs(from), epochMs(before), limit},
                     [&entries](const Row& row) { entries << fromColumn<Entry>(row[0]); });
    return entries;
}

QList<Event> latestChanges(const Scope& scope, int limit) {
    QList<Event> events;
    scope.db.forEach("SELECT body FROM entries WHERE tenant = ? AND listed_as IS NOT NULL AND listed_as NOT IN (?, ?) "
                     "ORDER BY number DESC LIMIT ?",
                     {scope.tenant, nameOf(EventKind::FilingRefused), nameOf(EventKind::RequestErased), limit},
                     [&events](const Row& row) { events << fromColumn<Entry>(row[0]).event; });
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

} // namespace keyturn::server::audit
