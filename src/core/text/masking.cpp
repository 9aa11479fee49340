#include "core/text/masking.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

bool isCardNumber(const QString& digits) {
    if (digits.size() < 13 || digits.size() > 19 || digits.front() < '2' || digits.front() > '6') {
        return false;
    }
    int luhnSum = 0;
    for (qsizetype index = 0; index < digits.size(); ++index) {
        const int digit = digits[digits.size() - 1 - index].digitValue() * (index % 2 == 1 ? 2 : 1);
        luhnSum += digit > 9 ? digit - 9 : digit;
    }
    return luhnSum % 10 == 0;
}

/// A card number may stand in a longer run of digit groups, such as before its expiry date.
QString withoutCardNumbers(const QString& run) {
    static const QRegularExpression group(R"(\d+)");
    for (const auto& first : group.globalMatch(run)) {
        QString digits;
        for (const auto& last : group.globalMatch(run, first.capturedStart())) {
            digits += last.captured();
            if (isCardNumber(digits)) {
                return run.left(first.capturedStart()) + "[card ending " + digits.right(4) + ']' +
                       withoutCardNumbers(run.mid(last.capturedEnd()));
            }
            if (digits.size() > 19) {
                break;
            }
        }
    }
    return run;
}

} // namespace

QString masked(QString text, const QList<Pattern>& policyPatterns) {
    static const Pattern digitGroups = *Pattern::compile(R"(\d{4,}(?:[\p{Zs}.-]{1,2}\d{2,})*)");
    static const Pattern secrets = *Pattern::compile(
        R"(-----BEGIN [A-Z ]*PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]*PRIVATE KEY-----|$))"
        R"(|\b(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|xox[abprs]-|kt_)[\w-]{10,}|\bsk-[\w-]{20,})"
        R"(|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\bAIza[\w-]{35}|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"
        R"(|(?i:\bbearer +[\w.~+/=-]{16,})"
        R"(|(?:password|passwd|secret|api[_-]?key|access[_-]?token)["']?\s*[=:]\s*["']?[^\s"'&]{6,}))");
    const auto hide = [](const QString&) { return QString("[masked]"); };
    text = digitGroups.replaced(secrets.replaced(text, hide), withoutCardNumbers);
    for (const Pattern& pattern : policyPatterns) {
        text = pattern.replaced(text, hide);
    }
    return text;
}

} // namespace keyturn
