#pragma once

#include "core/policy/policy_file.h"

namespace keyturn {

struct CaseResult {
    QString name;
    int line = 0;
    /// Each a sentence on what the case expects and what it got. None if it holds.
    QStringList differences;
};

/// Files each `[[cases]]` table of a TOML text through the rules of intake, with the records that the case gives.
Result<QList<CaseResult>, LineFindings> runPolicyCases(const Policy& policy, const QByteArray& cases, Instant now);

} // namespace keyturn
