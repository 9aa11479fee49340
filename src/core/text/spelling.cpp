#include "core/text/spelling.h"

#include "core/base/names.h"
#include "core/text/visible.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

QString withoutLeadingZeros(QStringView digits) {
    while (digits.size() > 1 && digits.front() == u'0') {
        digits = digits.mid(1);
    }
    return digits.toString();
}

/// Each letter and each run of digits, in order.
QStringList runsOf(const QString& number) {
    static const QRegularExpression run(R"([0-9]+|[\p{L}\p{M}\p{N}](?<![0-9]))");
    QStringList runs;
    for (const auto& match : run.globalMatch(number.normalized(QString::NormalizationForm_KC).toCaseFolded())) {
        runs << match.captured();
    }
    return runs;
}

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

struct NumberParts {
    QString prefix;
    /// From the first digit to the last, without leading zeros.
    QString middle;
    QString suffix;
};

NumberParts partsOf(const QString& number) {
    const QString text = runsOf(number).join(QString());
    const qsizetype first = std::ranges::find_if(text, isDigit) - text.begin();
    const qsizetype end = std::max<qsizetype>(first, text.rend() - std::find_if(text.rbegin(), text.rend(), isDigit));
    return {text.left(first), withoutLeadingZeros(text.mid(first, end - first)), text.mid(end)};
}

/// What people add to get a bill past a check for duplicates. A month's name is not among them.
bool marksACopy(const QString& suffix) {
    return suffix.size() == 1 || isOneOf(suffix, "copy", "dup", "duplicate", "rev", "new");
}

} // namespace

QString addresseeIn(const QString& text) {
    static const QRegularExpression inBrackets(R"([<(]([^<>()]*@[^<>()]*)[>)]|<([^<>]*)>)");
    static const QRegularExpression decoration(R"(\A["']*(?:mailto:|user:)?@?|(?:[?|].*|["'.]+)\z)");
    const auto match = inBrackets.match(text);
    return comparisonKey(match.hasMatch() ? match.captured(match.lastCapturedIndex()) : text).remove(decoration);
}

QStringList peopleNamedIn(const QString& text) {
    static const QRegularExpression separator(R"([<>(),;|]|\s(?=\S*@)|(?<=\.[a-z]{2}|\.[a-z]{3})\s)");
    QStringList names = text.split(separator, Qt::SkipEmptyParts);
    std::ranges::transform(names, names.begin(), addresseeIn);
    return names << addresseeIn(text);
}

QString accountKey(const QString& account) {
    static const QRegularExpression decoration(R"(\Aiban:?|[\p{Pd}.])");
    QString key = comparisonKey(account);
    // In an e-mail address, a dash or a point makes it someone else's.
    return key.contains('@') ? key : key.remove(decoration);
}

QString numberKey(const QString& number) {
    QString key;
    for (const QString& run : runsOf(number)) {
        if (isDigit(run.front())) {
            // The point keeps 2026-1-11 apart from 2026-11-1.
            key += (!key.isEmpty() && isDigit(key.back()) ? "." : "") + withoutLeadingZeros(run);
        } else {
            key += run;
        }
    }
    return key.isEmpty() ? comparisonKey(number) : key;
}

QString digitsOf(const QString& number) {
    QString digits;
    std::ranges::copy_if(partsOf(number).middle, std::back_inserter(digits), isDigit);
    return digits;
}

bool mayBeSameNumber(const QString& one, const QString& other) {
    const NumberParts first = partsOf(one);
    const NumberParts second = partsOf(other);
    const bool prefixesAgree = first.prefix.startsWith(second.prefix) || second.prefix.startsWith(first.prefix);
    const bool suffixesAgree = first.suffix == second.suffix || ((first.suffix.isEmpty() || second.suffix.isEmpty()) &&
                                                                 marksACopy(first.suffix + second.suffix));
    return !first.middle.isEmpty() && first.middle == second.middle && prefixesAgree && suffixesAgree;
}

} // namespace keyturn
