#pragma once

#include "core/request/event.h"
#include "server/store/writer.h"

namespace keyturn::server::audit {

/// Adds the next entry, in the transaction of the change that it records, and gives its number.
qint64 append(Write& write, Event event);

/// The number of the tenant's last entry.
qint64 head(const Scope& scope);

} // namespace keyturn::server::audit
