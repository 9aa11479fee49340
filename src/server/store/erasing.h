#pragma once

#include "server/store/requests.h"

namespace keyturn::server::store {

enum class Held { Anything, FreeText };

/// Requests that were filed before this time, need nothing more, and still hold that.
QStringList overSince(const Scope& scope, Held held, Instant filedBefore, int limit);

/// Blanks all its cards, and saves the rest as it is given.
void eraseFreeText(const Scope& scope, const Request& bare, qint64 entry);
/// All but its audit entries.
void eraseRequest(const Scope& scope, const Request& request);

} // namespace keyturn::server::store
