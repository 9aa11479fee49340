#pragma once

#include "core/insights/backtest.h"
#include "server/store/request_row.h"

namespace keyturn::server::store {

/// A request's rows as one statement read them, before anything is decoded.
struct RawRequest {
    StoredRow stored;
    /// The binding, card and look-ups of its present version.
    Row version;
    QByteArrayList decisions;

    /// Its row has the right MAC, and its decisions are those that the row binds.
    bool isGenuine() const;
    qsizetype bytes() const;
    /// The version is opened against the digest that the row binds.
    Version openVersion() const;
    /// None if its status or a decision cannot be read.
    std::optional<Request> decode() const;
};

std::optional<RawRequest> request(const Scope& scope, const QString& id);
/// Against the digest that is stored beside it.
Version version(const Scope& scope, const QString& id, int number);
FiledVersion uncheckedFirstVersion(const Scope& scope, const QString& id);

/// The request that a filing may repeat: by its key if it has one, else the latest with one of its prints.
std::optional<QString> earlierFiling(const Scope& scope, const QString& agent, const std::optional<QString>& key,
                                     const QString& fingerprint, const QString& verbatimPrint);
std::optional<QString> liveUndoOf(const Scope& scope, const QString& id);

/// Every row that says that it is live. `isBindingIntact` is false if its present binding lacks the row's digest.
void forEachLiveRow(const Scope& scope, const std::function<void(const StoredRow&, bool isBindingIntact)>& visit);
/// The rows that changed after this head.
QList<StoredRow> rowsChangedSince(const Scope& scope, qint64 entry, qint64 revision);
/// All of a tenant's rows. `visit` may write.
void forEachRow(const Scope& scope, const std::function<void(const StoredRow&)>& visit);
/// The requests whose last entry lies in this range.
QStringList changedBetween(const Scope& scope, qint64 after, qint64 upTo);
/// The subjects of other requests that have started on this connector, and have changed after this entry.
QList<SubjectList> movedOnConnector(const Scope& scope, const QString& connector, const QString& exceptId,
                                    qint64 entry);
/// The impacts of the reservations that are no longer live. They count again if a ceiling's period is made longer.
QList<Impact> pastReservations(const Scope& scope, const Binding& binding, Instant since);

/// These sign the row, and give it as it is now stored. `quietRevision` is for a change that made no entry: another
/// node finds the row by it.
RowPtr addRequest(const Scope& scope, RequestRow row, const Status& status);
RowPtr updateRequest(const Scope& scope, RequestRow row, const Status& status, std::optional<qint64> quietRevision);
RowPtr updateDueTime(const Scope& scope, RequestRow row, Instant dueAt, qint64 revision);
/// For a damaged row: writes the columns that `updateRequest` takes to be right already.
void resetFixedColumns(const Scope& scope, const RequestRow& row, const Status& status);
/// Puts a request into the change feed again, because something that is shown beside it changed.
void touchRequest(const Scope& scope, const QString& id, qint64 entry);
void addVersion(const Scope& scope, const Version& version);
/// Extends the row's hash of its decisions.
void addDecision(const Scope& scope, RequestRow& row, qsizetype position, const Decision& decision);
void removeDecisions(const Scope& scope, RequestRow& row);
QByteArray decisionsHashOf(const QByteArrayList& decisions);

} // namespace keyturn::server::store
