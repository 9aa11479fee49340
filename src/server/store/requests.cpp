#include "server/store/requests.h"

#include "core/rules/related.h"
#include "core/text/visible.h"
#include <QJsonDocument>

namespace keyturn::server::store {
namespace {

std::optional<QString> firstId(const std::optional<Row>& row) {
    return row ? std::optional(row->at(0).toString()) : std::nullopt;
}

/// A missing or unreadable row gives a version that is not intact.
Version loadVersion(const Scope& scope, const QString& id, int number, qsizetype& bytes) {
    const Row row =
        scope.db
            .first("SELECT digest, binding, card FROM versions WHERE tenant = ? AND request_id = ? AND number = ?",
                   {scope.tenant, id, number})
            .value_or(Row(3));
    bytes += row[1].toByteArray().size() + row[2].toByteArray().size();
    return Version::open({row[0].toString(), parseOwnJson(row[1].toByteArray()).toObject(),
                          parseOwnJson(row[2].toByteArray()).toObject()},
                         id, number);
}

} // namespace

std::optional<StoredRequest> request(const Scope& scope, const QString& id) {
    const auto row = scope.db.first(
        "SELECT version, status, last_entry, due_at FROM requests WHERE tenant = ? AND id = ?", {scope.tenant, id});
    if (!row) {
        return std::nullopt;
    }
    StoredRequest stored{{.id = id, .status = fromColumn<Status>(row->at(1))}, row->at(2).toLongLong()};
    if (!row->at(3).isNull()) {
        stored.dueAt = Instant(Duration(row->at(3).toLongLong()));
    }
    stored.request.current = loadVersion(scope, id, row->at(0).toInt(), stored.bytes);
    for (const Row& decision : scope.db.query(
             "SELECT body FROM decisions WHERE tenant = ? AND request_id = ? ORDER BY position", {scope.tenant, id})) {
        stored.request.decisions.append(fromColumn<Decision>(decision[0]));
    }
    return stored;
}

Version version(const Scope& scope, const QString& id, int number) {
    qsizetype bytes = 0;
    return loadVersion(scope, id, number, bytes);
}

Draft uncheckedFirstVersion(const Scope& scope, const QString& id) {
    const Row row = scope.db
                        .first("SELECT binding, card FROM versions WHERE tenant = ? AND request_id = ? AND number = 1",
                               {scope.tenant, id})
                        .value_or(Row(2));
    Draft draft;
    const bool isWhole = wire::read(QJsonDocument::fromJson(row[0].toByteArray()).object(), draft.binding) &&
                         wire::read(QJsonDocument::fromJson(row[1].toByteArray()).object(), draft.card);
    return isWhole ? draft : Draft();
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

void saveRequest(const Scope& scope, const Request& request, qint64 lastEntry, Instant now) {
    const Status& status = request.status;
    const auto due = nextDue(request, now);
    scope.db.execute(
        "INSERT INTO requests (tenant, id, filed_entry, filed_at, tool, agent, fingerprint, verbatim_print, "
        "filing_key, undoes, "
        "last_entry, due_at, state, version, connector, reviewer_roles, is_open, needs_attention, reserved, "
        "started, profile, status) VALUES (" +
            placeholders(22) +
            ") ON CONFLICT (tenant, id) DO UPDATE SET "
            "last_entry = excluded.last_entry, due_at = excluded.due_at, "
            "state = excluded.state, version = excluded.version, connector = excluded.connector, "
            "reviewer_roles = excluded.reviewer_roles, is_open = excluded.is_open, "
            "needs_attention = excluded.needs_attention, reserved = excluded.reserved, started = excluded.started, "
            "profile = excluded.profile, status = excluded.status",
        {scope.tenant,
         request.id,
         lastEntry,
         epochMs(status.filedAt),
         status.tool,
         orNull(status.agent),
         status.fingerprint,
         status.verbatimPrint,
         orNull(status.filingKey),
         orNull(request.card().undoes),
         lastEntry,

         due ? QVariant(epochMs(due->at)) : QVariant(),
         nameOf(status.state),
         request.current.number(),
         orNull(status.connector),
         ' ' + status.reviewerRoles.join(' ') + ' ',
         int{isOpen(status.state)},
         int{request.needsAttention()},
         int{status.reserved},
         int{status.run.has_value()},
         toColumn(profileOf(request)),
         toColumn(status)});
}

void addVersion(const Scope& scope, const Version& version) {
    const Binding& binding = version.binding();
    scope.db.execute(
        "INSERT INTO versions (tenant, request_id, number, digest, binding, card) VALUES (?, ?, ?, ?, ?, ?)",
        {scope.tenant, binding.requestId, binding.version, version.digest(), canonicalJson(version.sealed().binding),
         canonicalJson(version.sealed().card)});
    const auto addSubject = [&](const QString& kind, const QString& key) {
        scope.db.execute(
            "INSERT INTO subjects (tenant, kind, subject, request_id) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            {scope.tenant, kind, key, binding.requestId});
    };
    for (const QString& key : version.content().targets()) {
        addSubject("target", key);
    }
    if (binding.impact.payee) {
        addSubject("payee", comparisonKey(*binding.impact.payee));
    }
}

void addDecision(const Scope& scope, const QString& id, qsizetype position, const Decision& decision) {
    scope.db.execute("INSERT INTO decisions (tenant, request_id, position, body) VALUES (?, ?, ?, ?)",
                     {scope.tenant, id, position, toColumn(decision)});
}

void touchRequest(const Scope& scope, const QString& id, qint64 entry) {
    scope.db.execute("UPDATE requests SET last_entry = ? WHERE tenant = ? AND id = ?", {entry, scope.tenant, id});
}

void makeUnstartedDue(const Scope& scope) {
    scope.db.execute("UPDATE requests SET due_at = 0 WHERE tenant = ? AND is_open = 1 AND started = 0", {scope.tenant});
}

QList<DueRequest> nextDueRequests(Database& database, qsizetype limit) {
    QList<DueRequest> due;
    for (const Row& row : database.query(
             "SELECT tenant, id, due_at FROM requests WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?", {limit})) {
        due.push_back({row[0].toString(), row[1].toString(), Instant(Duration(row[2].toLongLong()))});
    }
    return due;
}

} // namespace keyturn::server::store
