#include "core/expression/literals.h"

#include <QRegularExpression>

namespace keyturn::expression {
namespace {

std::optional<Decimal> timesPowerOfTen(std::optional<Decimal> number, int exponent) {
    if (number && exponent < 0) {
        return number->dividedByPowerOfTen(-exponent);
    }
    for (; number && exponent > 0; --exponent) {
        number = number->times(Decimal(10));
        number = number ? number->withPlaces(number->places()) : std::nullopt;
    }
    return number;
}

std::optional<QString> unescaped(const QRegularExpressionMatch& escape) {
    const QString simple = R"(abfnrtv\?"'`)";
    if (const qsizetype index = simple.indexOf(escape.captured("simple"));
        escape.capturedLength("simple") == 1 && index >= 0) {
        return QString(QString("\a\b\f\n\r\t\v\\?\"'`").at(index));
    }
    bool isNumber = false;
    const char32_t code = escape.capturedLength("octal") > 0 ? escape.captured("octal").toUInt(&isNumber, 8)
                                                             : escape.captured("hex").mid(1).toUInt(&isNumber, 16);
    return isNumber && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code)
               ? std::optional(QString::fromUcs4(&code, 1))
               : std::nullopt;
}

} // namespace

Result<Value, QString> readNumberLiteral(std::string_view token) {
    constexpr int largestExponent = 40;
    QString text = QString::fromUtf8(token).toLower();
    bool fits = true;
    if (text.startsWith("0x")) {
        text = QString::number(text.toLongLong(&fits, 16));
    }
    const int exponent = text.contains('e') ? text.section('e', 1).toInt(&fits) : 0;
    const auto number = fits && exponent >= -largestExponent && exponent <= largestExponent
                            ? timesPowerOfTen(Decimal::parse('0' + text.section('e', 0, 0)), exponent)
                            : std::nullopt;
    if (!number) {
        return QString("A number is limited to 18 digits.");
    }
    return Value(number->withPlaces(number->places()).value());
}

Result<Value, QString> readTextLiteral(std::string_view token) {
    static const QRegularExpression escape(
        R"(\\(?:(?<hex>[xX][[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8})|(?<octal>[0-3][0-7]{2})|(?<simple>.)))",
        QRegularExpression::DotMatchesEverythingOption);
    const bool isRaw = token.front() == 'r' || token.front() == 'R';
    token.remove_prefix(isRaw ? 1 : 0);
    const std::size_t quotes = token.size() >= 6 && token[0] == token[1] && token[0] == token[2] ? 3 : 1;
    const QString body = QString::fromUtf8(token.substr(0, token.size() - quotes)).mid(static_cast<qsizetype>(quotes));
    if (isRaw) {
        return Value(body);
    }
    QString text;
    qsizetype copied = 0;
    for (const auto& match : escape.globalMatch(body)) {
        const auto character = unescaped(match);
        if (!character) {
            return "There is no escape " + match.captured() + R"(. For a pattern, write raw text such as r'\d+'.)";
        }
        text += body.mid(copied, match.capturedStart() - copied) + *character;
        copied = match.capturedEnd();
    }
    return Value(text + body.mid(copied));
}

std::optional<Duration> readDuration(const QString& text) {
    static const QRegularExpression whole(
        R"(\A[-+]?(?:0|(?:(?:\d{1,10}(?:\.\d{0,9})?|\.\d{1,9})(?:h|ms|m|s)){1,8})\z)");
    static const QRegularExpression part(R"((\d*)\.?(\d*)(h|ms|m|s))");
    static const QMap<QString, Duration> units{{"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}};
    if (!whole.match(text).hasMatch()) {
        return std::nullopt;
    }
    std::optional<Decimal> total = Decimal();
    for (const auto& match : part.globalMatch(text)) {
        const auto count = Decimal::parse('0' + match.captured(1) + '.' + match.captured(2).leftJustified(1, '0'));
        const auto milliseconds = count ? count->times(Decimal(units[match.captured(3)].count())) : std::nullopt;
        total = total && milliseconds ? total->plus(*milliseconds) : std::nullopt;
    }
    total = total ? total->withPlaces(0) : std::nullopt;
    return total ? std::optional(Duration(text.startsWith('-') ? -total->units() : total->units())) : std::nullopt;
}

} // namespace keyturn::expression
