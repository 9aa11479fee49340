#include "core/money/decimal.h"

#include <QLocale>
#include <QRegularExpression>

namespace keyturn {
namespace {

constexpr qint64 largestUnits = 999'999'999'999'999'999;

} // namespace

std::optional<Decimal> Decimal::parse(const QString& text) {
    static const QRegularExpression shape(R"(\A(-?\d{1,40})(?:\.(\d{1,400}))?\z)");
    const auto match = shape.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    for (QString fraction = match.captured(2);; fraction.chop(1)) {
        bool fits = false;
        const qint64 units = (match.captured(1) + fraction).toLongLong(&fits);
        if (fits && units >= -largestUnits && units <= largestUnits) {
            return Decimal(units, static_cast<int>(fraction.size()));
        }
        if (!fraction.endsWith('0')) {
            return std::nullopt;
        }
    }
}

std::optional<Decimal> Decimal::fromJson(const QJsonValue& value) {
    return parse(value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                                  : value.toString());
}

QString Decimal::toString() const {
    QString digits = QString::number(std::abs(m_units)).rightJustified(m_scale + 1, '0');
    if (m_scale > 0) {
        digits.insert(digits.size() - m_scale, '.');
    }
    return m_units < 0 ? '-' + digits : digits;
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
