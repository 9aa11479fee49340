#pragma once

#include "core/base/time.h"
#include "server/store/database.h"

namespace keyturn::server::store {

struct Count {
    QString tenant;
    /// Empty unless it counts requests.
    QString state;
    qint64 value = 0;
};

/// Of all tenants, for an operator's monitoring.
struct Gauges {
    QList<Count> openRequests;
    QList<Count> entries;
    QList<Count> messages;
    qint64 overdue = 0;
};

Gauges gauges(Database& database, Instant overdueBefore);

} // namespace keyturn::server::store
