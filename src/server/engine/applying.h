#pragma once

#include "core/rules/life_cycle.h"
#include "server/engine/write.h"

namespace keyturn::server {

/// What a command came to.
struct Applied {
    Verdict verdict;
    /// The audit entry of the request's last change.
    qint64 lastEntry = 0;
    /// What the command knew of the request's closed neighbours.
    QList<History> histories = {};
};

/// The only way in which a request changes: load, decide, save. Nothing may be sent on the verdict before the commit.
/// `requestId` is empty for `File`, and the original's for `Undo`.
Applied apply(Write& write, const QString& requestId, const Command& command);
/// What `apply` would come to. Nothing is written.
Applied rehearse(const TenantReader& reader, const QString& requestId, const Command& command);

/// Saves a request that has changed outside the rules' life cycle, with the entries that were appended for it.
void saveChanged(Write& write, store::RequestRow row, const Request& request);

} // namespace keyturn::server
