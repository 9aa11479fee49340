#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// A grant's expiry is in whole seconds. It is rounded up within the lease and down at `execute_by`.
Instant grantExpiry(const Request& request, Instant now, Duration lifetime);

/// For the present version and its approvals. `prepared` is given back if it says exactly the same.
SignedGrant signGrant(const Request& request, Instant expiresAt, const Facts& facts,
                      const std::optional<SignedGrant>& prepared = std::nullopt);

/// The grant that a claim would get now. Signing takes long, so it is done before the lock.
SignedGrant prepareGrant(const Request& request, const RuleContext& context);

/// The grant that was given for the request's claim, to the byte.
QString grantOfClaim(const Request& request);

} // namespace keyturn
