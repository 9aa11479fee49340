#pragma once

#include "core/policy/policy_draft.h"
#include "core/policy/policy_file.h"

namespace keyturn {

/// Files each `[[cases]]` table of a TOML text through the rules of intake, with the records that the case gives.
Result<QList<CaseResult>, LineFindings> runPolicyCases(const Policy& policy, const QByteArray& cases, Instant now);
/// The same for the cases that a policy has in its own text. It may have none.
Result<QList<CaseResult>, LineFindings> runOwnCases(const Policy& policy, const QByteArray& source, Instant now);

} // namespace keyturn
