#include "server/store/requests.h"

#include "core/rules/related.h"
#include "server/store/columns.h"

#include <QJsonDocument>

namespace keyturn::server::store {
namespace {

std::optional<QString> firstId(const std::optional<Row>& row) {
    return row ? std::optional(row->at(0).toString()) : std::nullopt;
}

QByteArray memoKeyOf(const QString& id, int number, const CanonicalVersion& canonical) {
    const QByteArray binding = canonical.binding.canonical();
    const QByteArray card = canonical.card.canonical();
    return QByteArrayList{id.toUtf8().toHex(),
                          QByteArray::number(number),
                          canonical.digest.toUtf8().toHex(),
                          QByteArray::number(binding.size()),
                          binding,
                          QByteArray::number(card.size()),
                          card,
                          canonical.lookups ? canonical.lookups->canonical() : QByteArray()}
        .join(' ');
}

/// `columns` are digest, binding, card and lookups. Missing or unreadable ones give a version that is not intact.
Version versionIn(const QString& id, int number, const Row& columns) {
    const auto objectIn = [&](qsizetype column) { return FrozenObject::fromCanonical(columns[column].toByteArray()); };
    const CanonicalVersion canonical{columns[0].toString(), objectIn(1), objectIn(2),
                                     columns[3].isNull() ? std::nullopt : std::optional(objectIn(3))};
    return Memo<Version>::shared().recall(memoKeyOf(id, number, canonical),
                                          [&] { return Version::open(canonical, id, number); });
}

/// The columns that change, in the order of `changingColumns`.
QVariantList changingValues(const Request& request, qint64 entry, Instant now) {
    const Status& status = request.status;
    const auto due = nextDue(request, now);
    return {entry,
            due ? QVariant(epochMs(due->at)) : QVariant(),
            nameOf(status.state),
            request.current.number(),
            orNull(status.connector),
            ' ' + status.reviewerRoles.join(' ') + ' ',
            int{isOpen(status.state)},
            int{request.needsAttention()},
            int{status.reserved},
            int{status.run.has_value()},
            toBusyColumn(comparisonDataOf(request)),
            toBusyColumn(status)};
}

const QStringList changingColumns{"last_entry", "due_at",          "state",    "version", "connector", "reviewer_roles",
                                  "is_open",    "needs_attention", "reserved", "started", "outline",   "status"};

} // namespace

// One statement, so that it needs no transaction around it.
std::optional<StoredRequest> request(const Scope& scope, const QString& id) {
    const QList<Row> rows = scope.db.query(
        "SELECT 0, r.filed_entry, r.last_entry, r.due_at, r.version, r.status, v.digest, v.binding, v.card, v.lookups "
        "FROM requests r LEFT JOIN versions v ON v.tenant = r.tenant AND v.request_id = r.id AND v.number = r.version "
        "WHERE r.tenant = ? AND r.id = ? UNION ALL "
        "SELECT position + 1, NULL, NULL, NULL, NULL, body, NULL, NULL, NULL, NULL FROM decisions "
        "WHERE tenant = ? AND request_id = ?",
        {scope.tenant, id, scope.tenant, id});
    QMap<int, Row> byPosition;
    for (const Row& row : rows) {
        byPosition.insert(row[0].toInt(), row);
    }
    const Row row = byPosition.take(0);
    if (row.isEmpty()) {
        return std::nullopt;
    }
    StoredRequest stored{{id, versionIn(id, row[4].toInt(), row.mid(6)), {}, fromBusyColumn<Status>(row[5])},
                         row[1].toLongLong(),
                         row[2].toLongLong(),
                         row[3].isNull() ? std::nullopt : std::optional(instantIn(row[3])),
                         row[7].toByteArray().size() + row[8].toByteArray().size() + row[9].toByteArray().size()};
    for (const Row& decision : std::as_const(byPosition)) {
        stored.request.decisions.append(fromBusyColumn<Decision>(decision[5]));
    }
    return stored;
}

Version version(const Scope& scope, const QString& id, int number) {
    const Row row = scope.db
                        .first("SELECT digest, binding, card, lookups FROM versions WHERE tenant = ? AND request_id = "
                               "? AND number = ?",
                               {scope.tenant, id, number})
                        .value_or(Row(4));
    return versionIn(id, number, row);
}

FiledVersion uncheckedFirstVersion(const Scope& scope, const QString& id) {
    const Row row =
        scope.db
            .first(
                "SELECT binding, card, lookups, facts FROM versions WHERE tenant = ? AND request_id = ? AND number = 1",
                {scope.tenant, id})
            .value_or(Row(4));
    const auto objectIn = [&row](qsizetype column) {
        return QJsonDocument::fromJson(row[column].toByteArray()).object();
    };
    return {objectIn(0), objectIn(1), objectIn(2), objectIn(3)};
}

std::optional<QString> earlierFiling(const Scope& scope, const QString& agent, const std::optional<QString>& key,
                                     const Proposal& proposal) {
    if (key) {
        return firstId(scope.db.first("SELECT id FROM requests WHERE tenant = ? AND agent = ? AND filing_key = ?",
                                      {scope.tenant, agent, *key}));
    }
    return firstId(scope.db.first(
        "SELECT id, filed_entry FROM requests WHERE tenant = ? AND agent = ? AND fingerprint = ? UNION ALL "
        "SELECT id, filed_entry FROM requests WHERE tenant = ? AND agent = ? AND verbatim_print = ? "
        "ORDER BY filed_entry DESC LIMIT 1",
        {scope.tenant, agent, proposal.fingerprint(), scope.tenant, agent, proposal.verbatimPrint()}));
}

std::optional<QString> liveUndoOf(const Scope& scope, const QString& id) {
    return firstId(scope.db.first("SELECT id FROM requests WHERE tenant = ? AND undoes = ? "
                                  "AND (is_open = 1 OR state IN ('verified', 'reported')) LIMIT 1",
                                  {scope.tenant, id}));
}

void addRequest(const Scope& scope, const Request& request, qint64 entry, Instant now) {
    static const QString sql = "INSERT INTO requests (tenant, id, filed_entry, filed_at, tool, agent, fingerprint, "
                               "verbatim_print, filing_key, undoes, " +
                               changingColumns.join(", ") + ") VALUES (" + placeholders(10 + changingColumns.size()) +
                               ')';
    const Status& status = request.status;
    scope.db.execute(sql, QVariantList{scope.tenant, request.id, entry, epochMs(status.filedAt), status.tool,
                                       orNull(status.agent), status.fingerprint, status.verbatimPrint,
                                       orNull(status.filingKey), orNull(request.card().undoes)} +
                              changingValues(request, entry, now));
}

void updateRequest(const Scope& scope, const Request& request, qint64 entry, Instant now) {
    static const QString sql =
        "UPDATE requests SET " + changingColumns.join(" = ?, ") + " = ? WHERE tenant = ? AND id = ?";
    scope.db.execute(sql, changingValues(request, entry, now) + QVariantList{scope.tenant, request.id});
}

void addVersion(const Scope& scope, const Version& version) {
    const QString& id = version.binding().requestId;
    const CanonicalVersion& canonical = version.canonical();
    const QJsonValue& facts = version.content().recordedFacts;
    scope.db.execute("INSERT INTO versions (tenant, request_id, number, digest, binding, card, lookups, facts) VALUES "
                     "(?, ?, ?, ?, ?, ?, ?, ?)",
                     {scope.tenant, id, version.number(), canonical.digest, canonical.binding.canonical(),
                      canonical.card.canonical(),
                      canonical.lookups ? QVariant(canonical.lookups->canonical()) : QVariant(),
                      facts.isObject() ? QVariant(canonicalJson(facts)) : QVariant()});
    Memo<Version>::shared().keep(memoKeyOf(id, version.number(), canonical), version);
}

void addDecision(const Scope& scope, const QString& id, qsizetype position, const Decision& decision) {
    scope.db.execute("INSERT INTO decisions (tenant, request_id, position, body) VALUES (?, ?, ?, ?)",
                     {scope.tenant, id, position, toBusyColumn(decision)});
}

void touchRequest(const Scope& scope, const QString& id, qint64 entry) {
    scope.db.execute("UPDATE requests SET last_entry = ? WHERE tenant = ? AND id = ?", {entry, scope.tenant, id});
}

void makeUnstartedDue(const Scope& scope) {
    scope.db.execute("UPDATE requests SET due_at = 0 WHERE tenant = ? AND is_open = 1 AND started = 0", {scope.tenant});
}

QList<DueRequest> nextDueRequests(Database& database, Instant until, qsizetype limit) {
    QList<DueRequest> due;
    for (const Row& row :
         database.query("SELECT tenant, id, connector, due_at FROM requests WHERE due_at <= ? ORDER BY due_at LIMIT ?",
                        {epochMs(until), limit})) {
        due.push_back({row[0].toString(), row[1].toString(), row[2].toString(), instantIn(row[3])});
    }
    return due;
}

} // namespace keyturn::server::store
