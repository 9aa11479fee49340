#pragma once

#include "core/request/security.h"
#include "server/engine/write.h"

namespace keyturn::server::secondFactors {

/// Anyone may ask, so nothing is stored, and a name with no keys gets a credential that is made up.
KeyStartAnswer start(const TenantReader& reader, const QString& username);

/// Checks an assertion of one of this person's keys, and uses it up.
Result<KeyEvidence> admit(Write& write, const QString& name, const KeyAssertion& assertion, Purpose purpose,
                          const QStringList& digests, const webauthn::Site& site);

/// These three spend a challenge for a change of credentials.
Result<SecurityKey> add(Write& write, const QString& name, const NewKeyBody& body, const webauthn::Site& site);
std::optional<Problem> remove(Write& write, const QString& name, const QString& keyId, const KeyRemovalBody& body);
std::optional<Problem> addAuthenticator(Write& write, const QString& name, const NewAuthenticatorBody& body);

} // namespace keyturn::server::secondFactors
