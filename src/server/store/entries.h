#pragma once

#include "core/audit/entry.h"
#include "server/store/database.h"

namespace keyturn::server::store {

/// An entry as it was hashed.
struct EntryRow {
    qint64 number = 0;
    QByteArray body;
};

/// `subtrees` are the roots of those that end with this entry, its own hash first.
void addEntry(const Scope& scope, const Entry& entry, const QByteArray& body, const QList<merkle::Hash>& subtrees);

/// The highest number that is stored, whatever the head says.
qint64 lastEntryNumber(const Scope& scope);
/// A missing row gives a wrong hash.
merkle::Subtrees subtrees(const Scope& scope);
QList<merkle::Hash> leavesBetween(const Scope& scope, qint64 after, qint64 upTo);

QList<EntryRow> entriesOf(const Scope& scope, const QString& requestId, qint64 upTo);
/// Only for the kinds that a period report lists.
std::optional<EntryRow> lastOfKind(const Scope& scope, EventKind kind, qint64 upTo);
/// The entry that a change of policy or accounts left for this request.
std::optional<qint64> entryOfChange(const Scope& scope, const QString& requestId);
/// The leaves after one entry and up to another, one a line.
QByteArray linesBetween(const Scope& scope, qint64 after, qint64 upTo);
/// The next of those that a period report lists.
QList<EntryRow> listedAfter(const Scope& scope, qint64 after, Instant from, Instant before, int limit);
/// Of accounts, policy and freezes, the newest first.
QList<Event> latestChanges(const Scope& scope, int limit);
/// The ids of the requests that were erased whole, by the entries after one and up to another.
QStringList erasedBetween(const Scope& scope, qint64 after, qint64 upTo);
/// Whether an entry in this range concerns everyone, as `concernsEveryone` says.
bool hasNoticeBetween(const Scope& scope, qint64 after, qint64 upTo);

/// Changes of accounts, policy and freezes, and erasures.
bool concernsEveryone(const Event& event);

} // namespace keyturn::server::store
