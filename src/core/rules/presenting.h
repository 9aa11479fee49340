#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// A version as this account may read it: only people get its look-ups.
SealedVersion sealedFor(const Account& viewer, SealedVersion sealed);

/// A request as this account may read it, with what is true of it now: related requests, and who can still act.
RequestView present(const Request& request, const Account& viewer, const World& world);

} // namespace keyturn
