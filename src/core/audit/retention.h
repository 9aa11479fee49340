#pragma once

#include "core/request/request.h"

namespace keyturn {

/// Only what is over: closed, acknowledged where it had to be, and no longer watched.
bool mayBeErased(const Request& request);

/// Without notes, comments and the connector's words. The cards, which hold the agent's text, are erased beside it. A
/// statement with a note in it goes too; its digest stays in the log.
Request withoutFreeText(Request request, Instant now);

} // namespace keyturn
