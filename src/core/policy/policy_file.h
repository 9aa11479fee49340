#pragma once

#include "core/policy/policy.h"

namespace keyturn {

struct LineFinding {
    int line = 0;
    QString key;
    QString message;

    /// "policy.toml:12: error: tools.tier: …"
    QString toString(const QString& fileName, const QString& severity) const;
};
using LineFindings = QList<LineFinding>;

/// One a line.
QString describe(const LineFindings& findings, const QString& fileName, const QString& severity);

/// Reads a policy in TOML, or gives all its errors in the order of their lines.
Result<Policy, LineFindings> parsePolicy(const QByteArray& text);

/// Rules that are well-formed, but that no one could satisfy or that can never apply.
LineFindings policyWarnings(const Policy& policy);

} // namespace keyturn
