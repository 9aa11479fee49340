#include "server/audit/log.h"

#include "core/audit/report.h"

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
    const merkle::Subtrees subtrees = storedSubtrees(scope);
    const qint64 before = head(scope);
    event.at = write.now;
    Entry entry{.event = event, .tenant = scope.tenant, .number = before + 1};
    if (before > 0) {
        entry.previous = QString::fromLatin1(subtrees(static_cast<quint64>(before), 0).toHex());
    }
    const QByteArray body = toColumn(entry);
    scope.db.execute(
        "INSERT INTO entries (tenant, number, at, request_id, listed_as, subtrees, body) VALUES (?, ?, ?, ?, ?, ?, ?)",
        {scope.tenant, entry.number, epochMs(event.at), orNull(event.requestId),
         Report::lists(event) ? QVariant(nameOf(event.kind)) : QVariant(),
         merkle::completedBy(merkle::leafHash(body), static_cast<quint64>(before), subtrees).join(), body});
    scope.db.execute(
        "INSERT INTO heads (tenant, entry) VALUES (?, ?) ON CONFLICT (tenant) DO UPDATE SET entry = excluded.entry",
        {scope.tenant, entry.number});
    write.appendedEntry = true;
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
