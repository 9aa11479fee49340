#include "core/request/statement.h"

namespace keyturn {

std::optional<QString> confirmationFor(const Version& version, qsizetype approvalsSoFar) {
    const Binding& binding = version.binding();
    if (!version.card().highImpact || version.card().reversible || approvalsSoFar + 1 < approvalsNeeded(binding.tier)) {
        return std::nullopt;
    }
    return binding.impact.payee.value_or(binding.impact.target.value_or(binding.tool));
}

// Not by comparison key: a look-alike letter or a hidden character must make the retyped name differ.
bool confirms(const QString& typed, const QString& expected) {
    return typed.simplified().normalized(QString::NormalizationForm_C) ==
           expected.simplified().normalized(QString::NormalizationForm_C);
}

} // namespace keyturn
