#include "core/text/spelling.h"

#include "core/base/names.h"
#include "core/base/remembered.h"
#include "core/text/visible.h"

#include <QHash>
#include <QRegularExpression>
#include <array>

namespace keyturn {
namespace {

QString withoutLeadingZeros(QStringView digits) {
    while (digits.size() > 1 && digits.front() == u'0') {
        digits = digits.mid(1);
    }
    return digits.toString();
}

/// Without what file names, spreadsheets and scanners add, and with one word for "invoice".
QString plainNumber(const QString& number) {
    static const QRegularExpression added(
        R"(\A\s*(?:copy of|kopie von|copie de)\b|(?<=\d)(?:\s*\(\d\)|[ _-]*rev[ .]*\d|\.0|\.(?:pdf|xml|png|jpe?g))+\s*\z)");
    static const QRegularExpression invoice(
        R"(\A\W*(?:invoice|inv|rechnung|facture)\W*(?:number|nummer|no|nr|n°)?(?=[\W_]*\d))");
    static const QRegularExpression letterForZero(R"((?<=\d\d)o(?=\d+\W*\z))");
    QString text = number.normalized(QString::NormalizationForm_KC).toCaseFolded();
    constexpr QStringView cyrillic = u"авекмнорстух";
    for (QChar& character : text) {
        const qsizetype index = character < u'а' ? -1 : cyrillic.indexOf(character);
        character = index < 0 ? character : QStringView(u"abekmhopctyx")[index];
    }
    return text.remove(added).replace(invoice, "inv").replace(letterForZero, "0");
}

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Each letter and each run of digits, in order.
QStringList runsOf(const QString& number) {
    const QString text = plainNumber(number);
    QStringList runs;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        const bool isPair = text[start].isHighSurrogate() && start + 1 < text.size();
        const char32_t first = isPair ? QChar::surrogateToUcs4(text[start], text[start + 1]) : text[start].unicode();
        end = isDigit(text[start]) ? std::find_if_not(text.begin() + start, text.end(), isDigit) - text.begin()
                                   : start + (isPair ? 2 : 1);
        if (QChar::isLetterOrNumber(first) || QChar::isMark(first)) {
            runs << text.mid(start, end - start);
        }
    }
    return runs;
}

struct NumberParts {
    QString prefix;
    /// From the first digit to the last, without leading zeros.
    QString middle;
    QString suffix;
    bool hasGroups = false;
};

NumberParts partsOf(const QString& number) {
    const QStringList runs = remembered<runsOf>(number);
    const QString text = runs.join(QString());
    const auto groups = std::ranges::count_if(runs, [](const QString& run) { return isDigit(run.front()); });
    const qsizetype first = std::ranges::find_if(text, isDigit) - text.begin();
    const qsizetype end = std::max<qsizetype>(first, text.rend() - std::find_if(text.rbegin(), text.rend(), isDigit));
    return {text.left(first), withoutLeadingZeros(text.mid(first, end - first)), text.mid(end), groups > 1};
}

/// What people add to get a bill past a check for duplicates. A month's name is not among them.
bool marksACopy(const QString& suffix) {
    return suffix.size() == 1 || isOneOf(suffix, "copy", "dup", "duplicate", "rev", "new");
}

/// The number itself, and the one that it may be a second issue of: `4406` for `4406-1`.
QStringList readingsOf(const QString& number) {
    static const QRegularExpression counter(R"((?<=\d{3})[-_/]\d\s*\z)");
    const QString original = QString(number).remove(counter);
    return original == number ? QStringList{number} : QStringList{number, original};
}

bool partsAgree(const QString& one, const QString& other) {
    const NumberParts first = partsOf(one);
    const NumberParts second = partsOf(other);
    const bool prefixesAgree = first.prefix.startsWith(second.prefix) || second.prefix.startsWith(first.prefix);
    const bool suffixesAgree = first.suffix == second.suffix || ((first.suffix.isEmpty() || second.suffix.isEmpty()) &&
                                                                 marksACopy(first.suffix + second.suffix));
    const auto groupsOf = [](const QString& number) {
        static const QRegularExpression letters(R"(\p{L})");
        return numberKey(number).remove(letters);
    };
    const bool groupsAgree = !first.hasGroups || !second.hasGroups || groupsOf(one) == groupsOf(other);
    return !first.middle.isEmpty() && first.middle == second.middle && prefixesAgree && suffixesAgree && groupsAgree;
}

QString spellPayee(const QString& payee) {
    if (payee.contains('@')) {
        return comparisonKey(payee);
    }
    static const QRegularExpression word(R"([^\s\p{P}]+|&)");
    static const QRegularExpression ignored(R"(\p{Mn}|(?<=[aou])e|(?<![0-9])0+(?=[0-9]))");
    static const QHash<QString, QString> shortForms{
        {"and", "&"},           {"und", "&"}, {"limited", "ltd"}, {"company", "co"}, {"corporation", "corp"},
        {"incorporated", "inc"}};
    QString key;
    for (const auto& match : word.globalMatch(payee.normalized(QString::NormalizationForm_KD).toCaseFolded())) {
        key += shortForms.value(match.captured(), match.captured());
    }
    // What is left out: accents, the "e" that stands for an umlaut, and leading zeros.
    return key.isEmpty() ? comparisonKey(payee) : comparisonKey(key.replace(u'ß', "ss").remove(ignored));
}

QString spellNumber(const QString& number) {
    QString key;
    for (const QString& run : remembered<runsOf>(number)) {
        if (isDigit(run.front())) {
            // The point keeps 2026-1-11 apart from 2026-11-1.
            key += (!key.isEmpty() && isDigit(key.back()) ? "." : "") + withoutLeadingZeros(run);
        } else {
            key += run;
        }
    }
    const bool saysInvoice = key.startsWith(u"inv") && key.size() > 3 && isDigit(key[3]);
    return key.isEmpty() ? comparisonKey(number) : key.mid(saysInvoice ? 3 : 0);
}

QStringList findDigits(const QString& number) {
    QStringList all;
    for (const QString& reading : readingsOf(number)) {
        std::ranges::copy_if(partsOf(reading).middle, std::back_inserter(all.emplace_back()), isDigit);
    }
    all.removeAll(QString());
    return all;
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
    names << addresseeIn(text);
    // Mail to books+tag@example.com reaches books@example.com.
    static const QRegularExpression tag(R"(\+[^@]*(?=@))");
    return names + QStringList(names).replaceInStrings(tag, {});
}

QString payeeKey(const QString& payee) {
    return remembered<spellPayee>(payee);
}

QString accountKey(const QString& account) {
    static const QRegularExpression decoration(R"(\Aiban:?|[\p{Pd}.])");
    QString key = comparisonKey(account);
    // In an e-mail address, a dash or a point makes it someone else's.
    return key.contains('@') ? key : key.remove(decoration);
}

QString numberKey(const QString& number) {
    return remembered<spellNumber>(number);
}

QStringList digitsOf(const QString& number) {
    return remembered<findDigits>(number);
}

bool mayBeSameNumber(const QString& one, const QString& other) {
    // Most pairs end here, which takes far less time.
    const QStringList digits = digitsOf(one);
    if (std::ranges::none_of(digitsOf(other), [&digits](const QString& reading) { return digits.contains(reading); })) {
        return false;
    }
    return partsAgree(one, other) || partsAgree(readingsOf(one).last(), other) ||
           partsAgree(one, readingsOf(other).last());
}

} // namespace keyturn
