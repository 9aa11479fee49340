#pragma once

#include "core/rules/facts.h"
#include "server/store/database.h"
#include "server/store/subject_list.h"

namespace keyturn::server::store {

/// The narrow part of a request: what the server keeps in memory while the request is live. Its MAC also binds the
/// status, the decisions and the present version, which stay in the store.
struct RequestRow {
    QString id;
    qint64 filedEntry = 0;
    /// Its place in the change feed. The MAC leaves it out, since a related request moves it too.
    qint64 lastEntry = 0;
    Instant filedAt;
    std::optional<Instant> dueAt;
    State state = State::Unknown;
    int version = 0;
    QString digest;
    QString tool;
    std::optional<QString> agent;
    std::optional<QString> connector;
    std::optional<QString> undoes;
    QStringList reviewerRoles;
    bool needsAttention = false;
    bool reserved = false;
    bool started = false;
    SubjectList subjects;
    /// A hash chain over its decisions. Empty while it has none.
    QByteArray decisionsHash;
    ComparisonData comparison;
    /// Of its status and the columns that are made from it.
    QByteArray contentHash;
    RowMac mac;

    /// It is open, or the server still has something to do for it.
    bool isLive() const { return isOpen(state) || dueAt; }
    /// The server will do nothing more for it, so damage to its version can have no effect.
    bool isLeftToPeople() const { return state == State::Unknown && !dueAt; }
};
using RowPtr = std::shared_ptr<const RequestRow>;

/// The due time of a request that must be checked again, because policy or people have changed.
constexpr Instant dueForRevalidation{};

/// A row as it was read.
struct StoredRow {
    RowPtr row;
    /// The stored MAC is the right one.
    bool isGenuine = false;
    /// One of its columns says that it is live.
    bool claimsToBeLive = false;
    QByteArray status;
};

/// The columns that `storedRowIn` takes, of the table `requests` as `r`.
const QString& requestColumns();
constexpr qsizetype requestColumnCount = 25;
StoredRow storedRowIn(const Scope& scope, const Row& columns);

/// The columns that the MAC binds one by one, and those that it binds through `contentHash`.
Row headerValues(const RequestRow& row);
Row contentValues(const RequestRow& row, const Status& status);
RowMac requestMac(const Scope& scope, const Row& header, const QByteArray& contentHash);
RowMac macOf(const Scope& scope, const RequestRow& row);

} // namespace keyturn::server::store
