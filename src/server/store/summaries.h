#pragma once

#include "core/insights/insights.h"
#include "core/request/account.h"
#include "server/store/database.h"

/// One narrow row a request, for searches, insights and walks through a period. They are written in batches, after
/// the change, and can all be made again from the requests.
namespace keyturn::server::store {

struct Range {
    Instant from = Instant::min();
    Instant before = Instant::max();
    DateField dateField = DateField::Filed;
};

QString columnOf(DateField field);

struct Summary {
    qint64 filedEntry = 0;
    QString requestId;
    State state = State::Pending;
    bool edited = false;
};

/// In place of the one that it had.
void saveSummary(const Scope& scope, const Request& request, qint64 filedEntry);

void removeSummaries(const Scope& scope);

/// Of the requests that `isWanted` takes, by their tool and the roles that see them.
QList<Observation> observations(const Scope& scope, const Range& range,
                                const std::function<bool(const QString& tool, const QStringList& roles)>& isWanted);
/// With a reviewer, only the requests of their roles.
qint64 countFiled(const Scope& scope, const Range& range, const Account* reviewer = nullptr);
bool hasFiled(const Scope& scope, const QString& agent);
/// In the order of filing.
QList<Summary> latestSummaries(const Scope& scope, int count);
/// The next ones in the order of filing.
QList<Summary> summariesAfter(const Scope& scope, const Range& range, qint64 filedEntry, int limit);

} // namespace keyturn::server::store
