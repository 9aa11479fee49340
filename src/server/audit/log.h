#pragma once

#include "core/audit/entry.h"
#include "server/identity/server_keys.h"
#include "server/store/writer.h"

namespace keyturn::server::audit {

/// Adds the next entry, in the transaction of the change that it records, and gives its number.
qint64 append(Write& write, Event event);
/// Puts the present keys on record, unless they are already.
void noteKeys(Write& write, const ServerKeys& keys);

/// The number of the tenant's last entry.
qint64 head(const Scope& scope);

/// `witnessed` is the size to prove consistency from, or 0.
LogState stateAt(const Scope& scope, qint64 size, qint64 witnessed, const ServerKeys& keys);
/// With their proofs in the tree of this size.
QList<ProvenEntry> entriesOf(const Scope& scope, const QString& requestId, qint64 size);
/// The leaves after one entry and up to another, one a line.
QByteArray linesBetween(const Scope& scope, qint64 after, qint64 upTo);
/// The next of those that a period report lists.
QList<Entry> listedAfter(const Scope& scope, qint64 after, Instant from, Instant before, int limit);
/// Of accounts, policy and freezes, the newest first.
QList<Event> latestChanges(const Scope& scope, int limit);
/// The ids of the requests that were erased whole, by the entries after one and up to another.
QStringList erasedBetween(const Scope& scope, qint64 after, qint64 upTo);

} // namespace keyturn::server::audit
