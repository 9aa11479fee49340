#pragma once

#include <QJsonValue>
#include <QString>
#include <compare>
#include <optional>

namespace keyturn {

/// An exact decimal of up to 18 digits: an integer and a scale. Nothing here rounds; what does not fit gives no value.
class Decimal {
public:
    Decimal() = default;
    explicit Decimal(qint64 whole) : m_units(whole) {}

    /// Digits with an optional minus and point, as on the wire.
    static std::optional<Decimal> parse(const QString& text);
    /// A JSON number, or a string that `parse` reads.
    static std::optional<Decimal> fromJson(const QJsonValue& value);

    QString toString() const;
    /// For ordering and display only.
    double approximate() const { return toString().toDouble(); }
    /// Trailing zeros do not count.
    int places() const { return trimmed().m_scale; }
    int wholeDigits() const;
    /// The value is `units` divided by ten to the power of `scale`.
    qint64 units() const { return m_units; }
    int scale() const { return m_scale; }
    bool isPositive() const { return m_units > 0; }
    bool isMultipleOf(Decimal step) const;

    Decimal magnitude() const { return {std::abs(m_units), m_scale}; }
    Decimal negated() const { return {-m_units, m_scale}; }
    std::optional<Decimal> withPlaces(int scale) const;
    std::optional<Decimal> plus(Decimal other) const;
    std::optional<Decimal> times(Decimal other) const;
    std::optional<Decimal> dividedByPowerOfTen(int exponent) const;

    std::weak_ordering operator<=>(const Decimal& other) const;
    bool operator==(const Decimal& other) const { return std::is_eq(*this <=> other); }

private:
    Decimal(qint64 units, int scale) : m_units(units), m_scale(scale) {}
    Decimal trimmed() const;

    qint64 m_units = 0;
    int m_scale = 0;
};

} // namespace keyturn
