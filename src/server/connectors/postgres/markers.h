#pragma once

#include "server/connectors/postgres/recorded_rows.h"

namespace keyturn::server::postgres {

// Each run commits one row of the table `keyturn_runs` together with its changes. So that row, its marker, says for
// certain whether the run happened.

/// Throws `Refused` if the table is missing and this user may not make it.
void checkMarkerTable(Session& session);
/// Outside a transaction.
void makeMarkerTable(Session& session);

/// The first step of a run's transaction. False if the request has already run, in this or another version.
bool addMarker(Session& session, const QString& idempotencyKey, const QString& requestId);
void completeMarker(Session& session, const QString& idempotencyKey, const RecordedRows& rows);

/// It first waits for a run with this key that is still going on. The transaction must be READ COMMITTED.
std::optional<RecordedRows> markerWithKey(Session& session, const QString& idempotencyKey);
std::optional<RecordedRows> markerOfRequest(Session& session, const QString& requestId);

} // namespace keyturn::server::postgres
