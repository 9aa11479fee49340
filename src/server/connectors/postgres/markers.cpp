#include "server/connectors/postgres/markers.h"

#include "core/json/strict.h"
#include "core/json/wire_text.h"

namespace keyturn::server::postgres {
namespace {

const QString createTable =
    QStringLiteral("CREATE TABLE IF NOT EXISTS keyturn_runs (key text PRIMARY KEY, request_id text NOT NULL UNIQUE, "
                   "ran_at timestamptz NOT NULL DEFAULT now(), changes jsonb)");

bool hasMarkerTable(Session& session) {
    return session.query("SELECT to_regclass('keyturn_runs')").first().has_value();
}

std::optional<RecordedRows> markerWhere(Session& session, const QString& column, const QString& value) {
    const Rows found = hasMarkerTable(session)
                           ? session.query("SELECT changes FROM keyturn_runs WHERE " + column + " = $1", {value})
                           : Rows();
    if (found.cells.isEmpty()) {
        return std::nullopt;
    }
    auto rows = wire::decode<RecordedRows>(parseOwnJson(found.first().value_or(QString()).toUtf8()));
    return rows ? rows : throw Refused("The row of this run in keyturn_runs cannot be read.");
}

} // namespace

void checkMarkerTable(Session& session) {
    if (!hasMarkerTable(session) &&
        session.query("SELECT has_schema_privilege(current_schema(), 'CREATE')").first() != "t") {
        throw Refused("Keyturn records each run in a table that its database user may not make. Make it, and grant "
                      "that user SELECT, INSERT and UPDATE on it: " +
                      createTable);
    }
}

void makeMarkerTable(Session& session) {
    if (!hasMarkerTable(session)) {
        // Two runs may be the first at once.
        session.begin({});
        session.query("SELECT pg_advisory_xact_lock(hashtextextended('keyturn_runs', 0))");
        session.query(createTable);
        session.query("COMMIT");
    }
}

bool addMarker(Session& session, const QString& idempotencyKey, const QString& requestId) {
    session.query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", {idempotencyKey});
    return session
        .query("INSERT INTO keyturn_runs (key, request_id) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING key",
               {idempotencyKey, requestId})
        .first()
        .has_value();
}

void completeMarker(Session& session, const QString& idempotencyKey, const RecordedRows& rows) {
    session.query("UPDATE keyturn_runs SET changes = $2 WHERE key = $1",
                  {idempotencyKey, QString::fromUtf8(wire::text(rows))});
}

std::optional<RecordedRows> markerWithKey(Session& session, const QString& idempotencyKey) {
    session.query("SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))", {idempotencyKey});
    return markerWhere(session, "key", idempotencyKey);
}

std::optional<RecordedRows> markerOfRequest(Session& session, const QString& requestId) {
    return markerWhere(session, "request_id", requestId);
}

} // namespace keyturn::server::postgres
