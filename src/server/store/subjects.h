#pragma once

#include "server/store/request_row.h"

namespace keyturn::server::store {

/// The table `subjects` finds closed requests by what they were about. Open ones are found in memory. No lookup here
/// grows with history.

/// When a request closes: for each of its versions. Only the present one has amounts.
void addSubjects(const Scope& scope, const Version& version, const Status& status, bool isPresent);
/// For a request that was closed before, and now is in another group of states.
void moveSubjects(const Scope& scope, const QString& requestId, StateGroup group);
void removeSubjects(const Scope& scope, const QString& requestId);

Neighbour neighbourOf(const RequestRow& row, bool sharesTarget);
/// The newest `mostNeighbours` of each group of states for each subject, however old, and newest first.
QList<Neighbour> closedNeighbours(const Scope& scope, const Subjects& subjects, const QString& exceptId);
/// Of the other requests that have run, and were filed since then.
QList<EarlierAmount> amountsPaidOn(const Scope& scope, const Subjects& subjects, const QString& exceptId,
                                   Instant since);
/// A sum in the currency's smallest unit, as an amount.
Decimal amountOf(qint64 units, const QString& currency);

} // namespace keyturn::server::store
