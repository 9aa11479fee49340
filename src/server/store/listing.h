#pragma once

#include "core/request/account.h"
#include "core/request/search.h"
#include "server/store/database.h"

/// Finds requests. Each query narrows to what the viewer could see; `maySee` has the last word.
namespace keyturn::server::store {

/// A request's place in an order, and its id.
struct Position {
    qint64 entry = 0;
    QString id;
};

QList<Position> filedAfter(const Scope& scope, const Account& viewer, std::optional<State> state, qint64 entry,
                           int limit);
/// Up to the entry `head`. Of changes before the feed's window, only requests that still need someone. With no id,
/// `last` stands for all that its entry changed.
QList<Position> changedAfter(const Scope& scope, const Account& viewer, const Position& last, qint64 head, int limit);
/// A position here is the number of results up to and with it.
QList<Position> matching(const Scope& scope, const Account& viewer, const Search& search, qint64 skipped, int limit);

/// The ids of all that are open, need attention or have an unread mention, the latest change first.
QStringList waitingForPeople(const Scope& scope);

} // namespace keyturn::server::store
