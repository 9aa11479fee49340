#pragma once

#include "server/engine/tenant_reader.h"
#include "server/identity/provider.h"

namespace keyturn::server {

/// Tries all that can be tried without a person, and prints what it finds. False if no one could sign in.
bool checkSingleSignOn(const IdentityProvider& provider, const TenantReader& reader);

} // namespace keyturn::server
