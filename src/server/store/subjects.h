#pragma once

#include "core/rules/facts.h"
#include "server/store/database.h"

/// The subjects of all of a request's versions. No lookup here grows with history.
namespace keyturn::server::store {

/// After a new version, and when its outcome first becomes unknown.
void addSubjects(const Scope& scope, const Draft& content, const Status& status);
/// After a change of state that changes the request's standing.
void moveSubjects(const Scope& scope, const Request& request);

/// As `Facts` describes them.
QList<Neighbour> neighbours(const Scope& scope, const Subjects& subjects, const QString& requestId, Instant since);
QList<Neighbour> lastRuns(const Scope& scope, const Subjects& subjects, const QString& requestId, qsizetype count);
QList<EarlierAmount> amountsOn(const Scope& scope, const Subjects& subjects, const QString& requestId, Instant since);
bool isTargetBusy(const Scope& scope, const Request& request, std::optional<qint64> sinceEntry);
QList<Status> reportedOnTargets(const Scope& scope, const Request& request);

} // namespace keyturn::server::store
