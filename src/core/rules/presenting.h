#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// A request as this account may read it, with what is true of it now: related requests, and who can still act.
RequestView present(const Request& request, const Account& viewer, const World& world);

} // namespace keyturn
