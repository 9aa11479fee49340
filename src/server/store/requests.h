#pragma once

#include "core/insights/backtest.h"
#include "core/proposal/proposal.h"
#include "core/request/account.h"
#include "core/request/request.h"
#include "server/store/database.h"

namespace keyturn::server::store {

struct StoredRequest {
    Request request;
    qint64 filedEntry = 0;
    qint64 lastEntry = 0;
    std::optional<Instant> dueAt;
    qsizetype bytes = 0;
};

struct DueRequest {
    QString tenant;
    QString id;
    QString connector;
    Instant at;
};

std::optional<StoredRequest> request(const Scope& scope, const QString& id);
Version version(const Scope& scope, const QString& id, int number);
FiledVersion uncheckedFirstVersion(const Scope& scope, const QString& id);

/// The request that a filing may repeat: by its key if it has one, else the latest with one of its prints.
std::optional<QString> earlierFiling(const Scope& scope, const QString& agent, const std::optional<QString>& key,
                                     const Proposal& proposal);
std::optional<QString> liveUndoOf(const Scope& scope, const QString& id);

/// `entry` is the audit entry of its filing, and then of its last change.
void addRequest(const Scope& scope, const Request& request, qint64 entry, Instant now);
void updateRequest(const Scope& scope, const Request& request, qint64 entry, Instant now);
void addVersion(const Scope& scope, const Version& version);
void addDecision(const Scope& scope, const QString& id, qsizetype position, const Decision& decision);
/// Puts a request into the change feed again, because something that is shown beside it changed.
void touchRequest(const Scope& scope, const QString& id, qint64 entry);
/// Has the scheduler settle every request that has not started.
void makeUnstartedDue(const Scope& scope);

/// Of all tenants, earliest first.
QList<DueRequest> nextDueRequests(Database& database, Instant until, qsizetype limit);

} // namespace keyturn::server::store
