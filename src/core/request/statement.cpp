#include "core/request/statement.h"

#include "core/money/typed_amount.h"

namespace keyturn {

std::optional<QString> confirmationFor(const Version& version, qsizetype approvalsSoFar) {
    const Binding& binding = version.binding();
    if (!version.card().highImpact || version.card().reversible || approvalsSoFar + 1 < binding.approvalsNeeded()) {
        return std::nullopt;
    }
    return binding.impact.payee.value_or(binding.impact.target.value_or(binding.tool));
}

// Not by comparison key: a look-alike letter or a hidden character must make the retyped name differ.
bool confirms(const QString& typed, const QString& expected) {
    return typed.simplified().normalized(QString::NormalizationForm_C) ==
           expected.simplified().normalized(QString::NormalizationForm_C);
}

bool confirms(const QString& typed, const Totals& expected) {
    QStringList parts = typed.split('+');
    for (const QString& currency : expected.keys()) {
        const auto part = std::ranges::find_if(parts, [&](const QString& text) {
            const auto amount = readTypedAmount(text, currency);
            return amount && *amount == expected[currency];
        });
        if (part == parts.end()) {
            return false;
        }
        parts.erase(part);
    }
    return parts.isEmpty();
}

} // namespace keyturn
