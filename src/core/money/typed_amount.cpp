#include "core/money/typed_amount.h"

#include "core/money/currency.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

bool denotesCurrency(const QString& mark, const QString& currency) {
    const auto locales = QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory);
    return mark.toUpper() == currency || std::ranges::any_of(locales, [&](const QLocale& locale) {
               return locale.currencySymbol(QLocale::CurrencyIsoCode) == currency &&
                      locale.currencySymbol().normalized(QString::NormalizationForm_KC) == mark;
           });
}

QString withAsciiDigits(const QString& typed) {
    // Normalising would turn a footnote's "²" or a "½" into digits.
    if (std::ranges::any_of(typed, [](QChar character) { return character.category() == QChar::Number_Other; })) {
        return {};
    }
    QString text;
    for (const QChar character : typed.normalized(QString::NormalizationForm_KC)) {
        if (character.isDigit()) {
            text += QString::number(character.digitValue());
        } else if (character.category() != QChar::Other_Format) {
            text += character;
        }
    }
    return text.replace(u'−', '-').replace(u'’', '\'').replace(u'٫', '.').replace(u'٬', ' ').simplified();
}

Result<Decimal, AmountFault> readDigits(const QString& digits, bool hasNoPlaces) {
    static const QRegularExpression twoReadings(R"(\A[1-9]\d{0,2}[.,]\d{3}\z)");
    static const QRegularExpression plain(R"(\A(?<whole>\d*)(?:[.,](?<fraction>\d*))?\z)");
    // Groups of three, or of two before the last as in India; the decimal mark differs from the group mark.
    static const QRegularExpression grouped(
        R"(\A(?<whole>[1-9]\d{0,2}([., '])(?:(?:\d{3}\2)*|(?:\d\d\2)*)\d{3})(?:(?!\2)[.,](?<fraction>\d*))?\z)");
    static const QRegularExpression notDigit(R"(\D)");

    const bool isAmbiguous = twoReadings.match(digits).hasMatch();
    // In yen "5,800" has one reading, unless it ends in zeros that could be places.
    if (isAmbiguous && (!hasNoPlaces || digits.endsWith(".000"))) {
        return AmountFault::Ambiguous;
    }
    auto match = grouped.match(digits);
    if (!match.hasMatch()) {
        match = plain.match(digits);
    }
    const QString fraction = match.captured("fraction");
    const auto value = Decimal::parse('0' + match.captured("whole").remove(notDigit) +
                                      (fraction.isEmpty() ? QString() : '.' + fraction));
    if (!match.hasMatch() || !value) {
        return AmountFault::NotANumber;
    }
    return *value;
}

} // namespace

Result<Decimal, AmountFault> readTypedAmount(const QString& typed, const QString& currency) {
    static const QRegularExpression parts(R"(\A(?<sign>[-+]?) ?(?<before>[\p{L}\p{Sc}]*+) ?(?<lateSign>-?))"
                                          R"((?<digits>[.,]?\d(?:[\d., ']*\d)?[.,]?) ?(?<after>[\p{L}\p{Sc}]*)\z)");
    const auto match = parts.match(withAsciiDigits(typed.left(200)));
    if (!match.hasMatch() || typed.size() > 200 ||
        match.capturedLength("sign") + match.capturedLength("lateSign") > 1) {
        return AmountFault::NotANumber;
    }
    for (const QString& mark : {match.captured("before"), match.captured("after")}) {
        if (!mark.isEmpty() && !denotesCurrency(mark, currency)) {
            const bool isCurrency = currencyPlaces(mark.toUpper()) || mark.back().category() == QChar::Symbol_Currency;
            return isCurrency && !currency.isEmpty() ? AmountFault::OtherCurrency : AmountFault::NotANumber;
        }
    }
    const auto value = readDigits(match.captured("digits"), currencyPlaces(currency) == 0);
    const bool isNegative = match.captured("sign") == "-" || match.captured("lateSign") == "-";
    return value && isNegative ? value->negated() : value;
}

QString formatDecimal(Decimal value, const QLocale& locale) {
    const QStringList parts = value.magnitude().toString().split('.');
    QString text = locale.toString(parts[0].toLongLong());
    if (parts.size() > 1) {
        text += locale.decimalPoint();
        for (const QChar digit : parts[1]) {
            text += locale.toString(digit.digitValue());
        }
    }
    return value < Decimal() ? locale.negativeSign() + text : text;
}

} // namespace keyturn
