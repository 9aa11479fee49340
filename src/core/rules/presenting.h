#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// A version as this account may read it: only people get its look-ups.
CanonicalVersion canonicalFor(const Account& viewer, CanonicalVersion canonical);

/// A request as this account may read it, with what is true of it now: related requests, and who can still act.
RequestView present(const Request& request, const Account& viewer, const RuleContext& context);

} // namespace keyturn
