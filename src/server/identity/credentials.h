#pragma once

#include "core/request/bodies.h"
#include "server/store/writer.h"

/// Passwords, and what they earn. These hash with Argon2id, so they belong on the password workers.
namespace keyturn::server {

QString hashPassword(const QString& password);
QString newToken();

Result<SignInAnswer> signIn(const Scope& scope, Writer& writer, const SignInBody& body);
/// For someone who is signed in. A wrong one counts towards the pause.
Result<Account> confirmPassword(const Scope& scope, Writer& writer, const QString& name, const QString& password);
Result<ChallengeAnswer> stepUp(const Scope& scope, Writer& writer, const QString& reviewer, const QString& requestId,
                               const ChallengeBody& body);

} // namespace keyturn::server
