#pragma once

#include "server/store/request_row.h"

namespace keyturn::server::store {

enum class Held { Anything, FreeText };

/// Closed requests that were filed before this time and still hold that, oldest first. The last check is `mayBeErased`.
QStringList overSince(const Scope& scope, Held held, Instant filedBefore, int limit, int skipped);
/// Blanks all its cards.
void eraseCards(const Scope& scope, const QString& id);
/// All but its audit entries.
void eraseRequest(const Scope& scope, const RequestRow& row);

} // namespace keyturn::server::store
