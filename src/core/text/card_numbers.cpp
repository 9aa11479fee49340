#include "core/text/card_numbers.h"

#include <QHash>
#include <QRegularExpression>
#include <optional>

namespace keyturn {
namespace {

bool isCardNumber(const QString& digits) {
    // Visa; Mastercard and Mir; American Express; Diners; JCB; Maestro, Discover and UnionPay.
    static const QRegularExpression issued(
        R"(\A(?:4\d{12}(?:\d{3}){0,2}|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12,14}|35\d{14,17}|(?:5[06-8]|6\d)\d{14,17})\z)");
    if (!issued.match(digits).hasMatch()) {
        return false;
    }
    int luhnSum = 0;
    for (qsizetype index = 0; index < digits.size(); ++index) {
        const int digit = digits[digits.size() - 1 - index].digitValue() * (index % 2 == 1 ? 2 : 1);
        luhnSum += digit > 9 ? digit - 9 : digit;
    }
    return luhnSum % 10 == 0;
}

/// 0 for a country that has no IBAN.
qsizetype ibanLength(const QString& country) {
    static const QHash<QString, qsizetype> lengths = [] {
        QHash<QString, qsizetype> table;
        for (const auto& [length, countries] :
             std::initializer_list<std::pair<int, QString>>{{15, "NO"},
                                                            {16, "BE"},
                                                            {18, "DK FI FK FO GL NL SD"},
                                                            {19, "MK SI"},
                                                            {20, "AT BA EE KZ LT LU MN XK"},
                                                            {21, "CH HR LI LV"},
                                                            {22, "BG BH CR DE GB GE IE ME RS VA"},
                                                            {23, "AE GI IL IQ OM SO TL"},
                                                            {24, "AD CZ ES MD PK RO SA SE SK TN VG"},
                                                            {25, "LY PT ST"},
                                                            {26, "IS TR"},
                                                            {27, "BI DJ FR GR IT MC MR SM"},
                                                            {28, "AL AZ BY CY DO GT HN HU LB NI PL SV"},
                                                            {29, "BR EG PS QA UA"},
                                                            {30, "JO KW MU YE"},
                                                            {31, "MT SC"},
                                                            {32, "LC"},
                                                            {33, "RU"}}) {
            for (const QString& listed : countries.split(' ')) {
                table.insert(listed, length);
            }
        }
        return table;
    }();
    return lengths.value(country.toUpper());
}

/// Where the IBAN ends that begins here, if one does. Its check digits may be wrong: a reviewer must see that too.
std::optional<qsizetype> endOfIban(const QString& text, qsizetype start) {
    qsizetype left = ibanLength(text.mid(start, 2));
    qsizetype end = start;
    for (; left > 0 && end < text.size(); ++end) {
        if (text[end].isLetterOrNumber()) {
            --left;
        } else if (!text[end].isSpace() && text[end] != u'-') {
            break;
        }
    }
    const bool isWhole = end > start && left == 0 && (end == text.size() || !text[end].isLetterOrNumber());
    return isWhole ? std::optional(end) : std::nullopt;
}

/// Digits that stand together, and what follows them.
struct DigitGroup {
    qsizetype start = 0;
    QString digits;
    /// Empty at the end of a run of groups.
    QString separator;

    qsizetype end() const { return start + digits.size(); }
};

/// The groups outside IBANs. The two sides of an amount such as 1250.00 are left out.
QList<DigitGroup> digitGroupsIn(const QString& text) {
    static const QRegularExpression token(
        R"(\b([A-Za-z]{2})(?=\d\d)|(?<![\d.])\d{1,12}[.,]\d\d(?![\d.])|(?<![\d.])\d{1,3}\.\d+|(\d++)(?=([\p{Zs}\p{Pd}.\r\n]{1,3})\d|))");
    QList<DigitGroup> groups;
    qsizetype ibanEnd = 0;
    for (const auto& match : token.globalMatch(text)) {
        if (match.capturedStart() < ibanEnd) {
            continue;
        }
        if (match.capturedLength(1) > 0) {
            ibanEnd = endOfIban(text, match.capturedStart()).value_or(0);
        } else if (match.capturedLength(2) > 0) {
            groups.push_back({match.capturedStart(), match.captured(2), match.captured(3)});
        }
    }
    return groups;
}

bool follows(const DigitGroup& first, const DigitGroup& second) {
    return !first.separator.isEmpty() && first.end() + first.separator.size() == second.start;
}

/// How many groups from `first` on are a card's number as people write it: whole, in fours, or as 4-6-5.
qsizetype groupsOfCard(const QList<DigitGroup>& groups, qsizetype first) {
    QString digits;
    for (qsizetype last = first; last < groups.size() && digits.size() < 19; ++last) {
        digits += groups[last].digits;
        if (isCardNumber(digits)) {
            return last - first + 1;
        }
        const bool isSixAfterFour = last == first + 1 && digits.size() == 10 && groups[first].digits.size() == 4;
        if ((groups[last].digits.size() % 4 != 0 && !isSixAfterFour) || last + 1 == groups.size() ||
            !follows(groups[last], groups[last + 1])) {
            break;
        }
    }
    return 0;
}

/// Four-digit numbers on either side make it a row of amounts, unless they are a year, an expiry date or another card.
bool isInRowOfNumbers(const QList<DigitGroup>& groups, qsizetype first, qsizetype end, bool isAfterCard) {
    static const QRegularExpression year(R"(\A(?:19|20)\d\d\z)");
    static const QRegularExpression expiry(R"(\A(?:0[1-9]|1[0-2])[2-4]\d\z)");
    const bool hasNumberBefore = first > 0 && follows(groups[first - 1], groups[first]) && !isAfterCard &&
                                 groups[first - 1].digits.size() == 4 &&
                                 !year.match(groups[first - 1].digits).hasMatch();
    const bool hasNumberAfter = end < groups.size() && follows(groups[end - 1], groups[end]) &&
                                groups[end].digits.size() == 4 && !expiry.match(groups[end].digits).hasMatch() &&
                                !year.match(groups[end].digits).hasMatch() && groupsOfCard(groups, end) == 0;
    return end - first == 4 && (hasNumberBefore || hasNumberAfter);
}

} // namespace

QString withoutCardNumbers(const QString& text) {
    constexpr qsizetype fewestDigits = 13;
    if (std::ranges::count_if(text, [](QChar unit) { return unit.isDigit(); }) < fewestDigits) {
        return text;
    }
    // A Japanese or Arabic keyboard types other digits.
    QString plain = text;
    for (QChar& unit : plain) {
        unit = unit.isDigit() ? QChar(u'0' + unit.digitValue()) : unit;
    }
    const QList<DigitGroup> groups = digitGroupsIn(plain);
    QString result;
    qsizetype copied = 0;
    for (qsizetype first = 0; first < groups.size(); ++first) {
        const qsizetype end = first + groupsOfCard(groups, first);
        if (end == first || isInRowOfNumbers(groups, first, end, first > 0 && copied == groups[first - 1].end())) {
            continue;
        }
        const QString lastDigits = (end - first > 1 ? groups[end - 2].digits : QString()) + groups[end - 1].digits;
        result += text.mid(copied, groups[first].start - copied) + "[card ending " + lastDigits.right(4) + ']';
        copied = groups[end - 1].end();
        first = end - 1;
    }
    return result + text.mid(copied);
}

} // namespace keyturn
