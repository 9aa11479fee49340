#pragma once

#include "core/rules/facts.h"
#include "server/store/database.h"

/// The targets and payees of all of a request's versions. No lookup here grows with history.
namespace keyturn::server::store {

void addSubjects(const Scope& scope, const Version& version, const Status& status);
/// After a change of state that changes the request's standing.
void moveSubjects(const Scope& scope, const Request& request);

/// As `Facts` describes them.
QList<Neighbour> neighbours(const Scope& scope, const Draft& content, Instant since);
bool hasPaid(const Scope& scope, const Binding& binding);
bool isTargetBusy(const Scope& scope, const Request& request, std::optional<qint64> sinceEntry);
QList<Status> reportedOnTargets(const Scope& scope, const Request& request);

} // namespace keyturn::server::store
