#pragma once

#include "server/store/database.h"

namespace keyturn::server::store {

/// A table of which a tenant's rows are all in memory, and each has a MAC in the column `mac`.
struct SignedTable {
    QLatin1String name;
    /// Beside `tenant` and `mac`. The first ones identify a row within its tenant.
    QStringList columns;
    qsizetype keyColumns = 1;
    /// The table's primary key leaves the tenant out.
    bool isKeyGlobal = false;

    struct StoredRow {
        Row values;
        RowMac mac;
        /// The stored MAC is the right one.
        bool isGenuine = false;
    };

    void forEach(const Scope& scope, const std::function<void(const StoredRow&)>& visit) const;
    /// In place of the row with the same key.
    RowMac put(const Scope& scope, const Row& values) const;
    void remove(const Scope& scope, const Row& values) const;
};

} // namespace keyturn::server::store
