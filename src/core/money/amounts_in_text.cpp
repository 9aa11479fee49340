#include "core/money/amounts_in_text.h"

#include "core/base/names.h"
#include "core/money/currency.h"
#include "core/money/typed_amount.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

const QString space = R"([ \x{00A0}\x{202F}\x{2009}])";
const QString currencyWord =
    R"((?i:dollars?|bucks|euros?|pounds?|quid|yen|yuan|rupees?|francs?|franken|pesos?|kron(?:or|er)|reais|zł|kr|fr\.|rs\.?))";
const QString centWord = R"((?i:cents?|centimes?|pence)\b|¢)";
const QString multiplier = R"([kK]|[mM]|(?i:thousand|million|billion|mio\.?))";

/// A number, with what stands before and after it.
const QRegularExpression& candidates() {
    static const QString grouped = R"(\d{1,3}(?:(?:[.,'’]|)" + space + R"()\d{3})+|\d{1,2}(?:,\d\d)+,\d{3})";
    static const QRegularExpression expression(
        R"((?:(?<before>\p{Sc}|(?<![\p{L}])(?:[A-Z]{3}|usd|eur|gbp|chf|)" + currencyWord + "))" + space +
        R"(?|(?<![\p{L}\d#_/:]|[\p{L}\d][-.,]))" + ")" + R"((?<number>(?:)" + grouped +
        R"(|\d+)(?:[.,]\d{1,3})?(?!\d)|(?<=\p{Sc})\.\d\d?)(?![.,/:]\d)(?<dash>[.,][-–])?)" + "(?:" + space +
        "?(?<times>" + multiplier + R"()(?![\p{L}\d]))?)" + "(?:" + space + "?(?:(?<cents>" + centWord +
        R"()|(?<after>\p{Sc}(?!\d)|[円元]|(?:[A-Z]{3}|usd|eur|gbp|chf|)" + currencyWord + R"()(?![\p{L}])|%)))?)");
    return expression;
}

/// Three capitals may be any abbreviation, and some codes are also words that an angry customer writes in capitals.
bool isCurrency(const QString& mark) {
    static const QRegularExpression capitals(R"(\A[A-Z]{3}\z)");
    return !mark.isEmpty() && mark != "%" && (!capitals.match(mark).hasMatch() || currencyPlaces(mark)) &&
           !isOneOf(mark, "ALL", "TRY", "TOP", "CUP", "PEN", "MAD");
}

/// "am 12.03." is a date, and "14.30 h" a time.
bool isDateOrTime(const QString& text, const QRegularExpressionMatch& match) {
    static const QRegularExpression dateBefore(R"(\b(?:am|vom|zum|ab|bis|den) \z)");
    static const QRegularExpression timeAfter(R"(\A (?:h|Uhr|[ap]\.?m)\b)");
    constexpr qsizetype reach = 6;
    const qsizetype start = match.capturedStart("number");
    const QString lead = QStringView(text).first(start).right(reach).toString();
    return match.captured("number").contains(u'.') &&
           (dateBefore.match(lead).hasMatch() ||
            timeAfter.match(text.mid(match.capturedEnd("number"), reach)).hasMatch());
}

std::optional<Decimal> readNumber(QString number, const QString& currencyCode, bool isMultiplied) {
    auto amount = readTypedAmount(number, {});
    if (!amount && amount.error() == AmountFault::Ambiguous) {
        // Prices have two places, so "1.480" is over a thousand, except in a currency that has three.
        const bool isFraction = number.contains('.') && (isMultiplied || currencyPlaces(currencyCode) == 3);
        return Decimal::parse(isFraction ? number : number.remove('.').remove(','));
    }
    return amount ? std::optional(*amount) : std::nullopt;
}

qint64 factorOf(const QString& word) {
    const QChar first = word.isEmpty() ? QChar() : word.front().toLower();
    return QMap<QChar, qint64>{{'k', 1000}, {'t', 1000}, {'m', 1'000'000}, {'b', 1'000'000'000}}.value(first, 1);
}

} // namespace

QList<Decimal> amountsIn(QString text) {
    static const QRegularExpression signAsPoint(R"((?<![\d.,])(\d+)€(\d\d)(?![.,]?\d))");
    static const QRegularExpression numberFollows(R"(\A \d)");
    text.replace(signAsPoint, "\\1,\\2 €");
    static const QRegularExpression twoPlaces(R"([.,]\d\d\z)");
    QList<Decimal> amounts;
    for (qsizetype from = 0; from < text.size();) {
        const auto match = candidates().match(text, from, QRegularExpression::NormalMatch,
                                              from > 0 ? QRegularExpression::DontCheckSubjectStringMatchOption
                                                       : QRegularExpression::NoMatchOption);
        if (!match.hasMatch()) {
            break;
        }
        const QString before = match.captured("before");
        // In "USD 10 USD 20", the second code is the next number's.
        from = isCurrency(before) && match.capturedLength("after") > 0 ? match.capturedStart("after")
                                                                       : match.capturedEnd();
        const QString after = match.captured("after");
        const QString number = match.captured("number");
        const QString times = match.captured("times");
        // In "order 2026 USD 49", either number may be the amount, so neither counts.
        const bool isShared = numberFollows.match(text.mid(match.capturedEnd(), 2)).hasMatch();
        const bool hasCurrency =
            isCurrency(before) || (isCurrency(after) && !isShared) || match.capturedLength("cents") > 0;
        const qsizetype end = match.capturedEnd("number");
        const bool standsAlone = after != "%" && !isDateOrTime(text, match) && times.isEmpty() &&
                                 (end == text.size() || !text[end].isLetter()) &&
                                 (before.isEmpty() || match.capturedEnd("before") < match.capturedStart("number"));
        const bool looksLikeAPrice =
            standsAlone && (twoPlaces.match(number).hasMatch() || match.capturedLength("dash") > 0);
        if (!hasCurrency && !looksLikeAPrice) {
            continue;
        }
        auto amount = readNumber(number, isCurrency(before) ? before : after, !times.isEmpty());
        amount = amount ? amount->times(Decimal(factorOf(times))) : std::nullopt;
        amount = amount && match.capturedLength("cents") > 0 && !isCurrency(before) ? amount->dividedByPowerOfTen(2)
                                                                                    : amount;
        if (amount) {
            amounts << *amount;
        }
    }
    return amounts;
}

} // namespace keyturn
