#pragma once

#include "core/audit/merkle.h"
#include "core/rules/facts.h"
#include "server/store/database.h"

namespace keyturn::server::store {

/// A tenant's one row, which every commit writes. Its MAC vouches for the log and for all live rows.
struct Head {
    /// The number of the last audit entry.
    qint64 entry = 0;
    /// Counts commits, also those that make no entry.
    qint64 revision = 0;
    /// The revision that last changed the directory.
    qint64 directoryRevision = 0;
    /// The search rows are up to date as far as this entry.
    qint64 indexedEntry = 0;
    std::optional<Instant> restoredAt;
    std::optional<Freeze> alarm;
    QByteArray mac;
};

/// What a head vouches for beside its own columns.
struct Vouched {
    merkle::Hash logRoot;
    MacSum directory;
    MacSum liveRequests;
};

/// A tenant that has no row has a head of zeros.
Head head(const Scope& scope);
/// The same in a write transaction. On PostgreSQL, the row is the tenant's lock.
Head lockHead(const Scope& scope);
QByteArray macOf(const Scope& scope, const Head& head, const Vouched& vouched);
void saveHead(const Scope& scope, const Head& head);

/// The revision of each tenant, or of the one that is named.
QMap<QString, qint64> revisions(Database& database, const std::optional<QString>& tenant = std::nullopt);
/// Throws unless the database takes a write.
void tryWriting(Database& database);

} // namespace keyturn::server::store
