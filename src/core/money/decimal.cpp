#include "core/money/decimal.h"

#include <QLocale>
#include <QVarLengthArray>
#include <algorithm>

namespace keyturn {
namespace {

constexpr qint64 largestUnits = 999'999'999'999'999'999;

} // namespace

std::optional<Decimal> Decimal::parse(const QString& text) {
    constexpr qsizetype mostWholeDigits = 40;
    constexpr qsizetype mostPlaces = 400;
    const auto areDigits = [](QStringView digits, qsizetype most) {
        return !digits.isEmpty() && digits.size() <= most &&
               std::ranges::all_of(digits, [](QChar unit) { return unit >= u'0' && unit <= u'9'; });
    };
    const bool isNegative = text.startsWith(u'-');
    const qsizetype point = text.indexOf(u'.');
    const QStringView whole = QStringView(text).first(point < 0 ? text.size() : point).mid(isNegative ? 1 : 0);
    const QStringView fraction = point < 0 ? QStringView() : QStringView(text).sliced(point + 1);
    if (!areDigits(whole, mostWholeDigits) || (point >= 0 && !areDigits(fraction, mostPlaces))) {
        return std::nullopt;
    }
    qint64 units = 0;
    const auto take = [&units](QChar digit) {
        const bool fits = units <= largestUnits / 10;
        units = fits ? (units * 10) + (digit.unicode() - u'0') : units;
        return fits;
    };
    if (!std::ranges::all_of(whole, take)) {
        return std::nullopt;
    }
    // Places that do not fit may only be zeros.
    const auto* firstLeftOut = std::find_if_not(fraction.begin(), fraction.end(), take);
    if (std::any_of(firstLeftOut, fraction.end(), [](QChar digit) { return digit != u'0'; })) {
        return std::nullopt;
    }
    return Decimal(isNegative ? -units : units, static_cast<int>(firstLeftOut - fraction.begin()));
}

std::optional<Decimal> Decimal::fromJson(const QJsonValue& value) {
    return parse(value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                                  : value.toString());
}

QString Decimal::toString() const {
    QVarLengthArray<char, 32> backwards;
    qint64 rest = std::abs(m_units);
    for (int place = 0; rest > 0 || place <= m_scale; ++place, rest /= 10) {
        if (place == m_scale && place > 0) {
            backwards << '.';
        }
        backwards << static_cast<char>('0' + (rest % 10));
    }
    if (m_units < 0) {
        backwards << '-';
    }
    std::ranges::reverse(backwards);
    return QString::fromLatin1(backwards.data(), backwards.size());
}

int Decimal::wholeDigits() const {
    return m_units == 0 ? 0 : std::max(0, static_cast<int>(QString::number(std::abs(m_units)).size()) - m_scale);
}

bool Decimal::isMultipleOf(Decimal step) const {
    const Decimal value = trimmed();
    step = step.trimmed();
    if (!step.isPositive() || value.m_scale > step.m_scale) {
        return false;
    }
    const auto divisor = static_cast<quint64>(step.m_units);
    quint64 rest = static_cast<quint64>(std::abs(value.m_units)) % divisor;
    for (int scale = value.m_scale; scale < step.m_scale; ++scale) {
        rest = rest * 10 % divisor;
    }
    return rest == 0;
}

std::optional<Decimal> Decimal::withPlaces(int scale) const {
    Decimal result = trimmed();
    for (; result.m_scale < scale && std::abs(result.m_units) <= largestUnits / 10; ++result.m_scale) {
        result.m_units *= 10;
    }
    return result.m_scale == scale ? std::optional(result) : std::nullopt;
}

std::optional<Decimal> Decimal::plus(Decimal other) const {
    const int scale = std::max(m_scale, other.m_scale);
    const auto left = withPlaces(scale);
    const auto right = other.withPlaces(scale);
    if (!left || !right || std::abs(left->m_units + right->m_units) > largestUnits) {
        return std::nullopt;
    }
    return Decimal(left->m_units + right->m_units, scale);
}

std::optional<Decimal> Decimal::dividedByPowerOfTen(int exponent) const {
    return times({1, exponent});
}

std::optional<Decimal> Decimal::times(Decimal other) const {
    if (other.m_units != 0 && std::abs(m_units) > largestUnits / std::abs(other.m_units)) {
        return std::nullopt;
    }
    return Decimal(m_units * other.m_units, m_scale + other.m_scale);
}

std::weak_ordering Decimal::operator<=>(const Decimal& other) const {
    const int scale = std::max(m_scale, other.m_scale);
    const auto left = withPlaces(scale);
    const auto right = other.withPlaces(scale);
    // A side that overflows at the common scale is the one further from zero.
    if (!left) {
        return m_units <=> 0;
    }
    return right ? left->m_units <=> right->m_units : 0 <=> other.m_units;
}

Decimal Decimal::trimmed() const {
    Decimal result = *this;
    for (; result.m_scale > 0 && result.m_units % 10 == 0; --result.m_scale) {
        result.m_units /= 10;
    }
    return result;
}

} // namespace keyturn
