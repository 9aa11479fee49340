#pragma once

#include "core/policy/policy_draft.h"
#include "core/policy/policy_file.h"

namespace keyturn {

/// Reads a policy's file, and puts the schemas that it names with `schema_file` into its text. That text is what
/// administrators approve and the server stores. Every line stays where it was.
Result<QByteArray, LineFindings> readPolicySource(const QString& path);

/// The same for a policy that a client has sent, with all its errors.
PolicyCheck checkPolicyDraft(const PolicyCheckBody& draft);

} // namespace keyturn
