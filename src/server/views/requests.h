#pragma once

#include "core/request/view.h"
#include "server/engine/tenant_reader.h"
#include "server/store/listing.h"

namespace keyturn::server {

/// A request as this viewer gets it. `lastEntry` is that of its last change.
RequestView viewOf(const TenantReader& reader, const Request& request, qint64 lastEntry, const Account& viewer);
ShortView shortViewOf(const Request& request);

/// Those that were filed after the cursor's entry, in that order.
RequestPage listOf(const TenantReader& reader, const Account& viewer, std::optional<State> state, qint64 cursor);
/// The cursor is the number of results on earlier pages.
RequestPage resultsOf(const TenantReader& reader, const Account& viewer, const Search& search, qint64 cursor);

/// The next page of the change feed, without who has which card open.
Changes changesAfter(const TenantReader& reader, const Account& viewer, const store::Position& known);
/// Whether the page has nothing that is worth an answer before the wait is over.
bool isNothingNew(const TenantReader& reader, const Changes& changes, qint64 knownEntry);

} // namespace keyturn::server
