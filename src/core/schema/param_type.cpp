#include "core/schema/param_type.h"

#include <QRegularExpression>

#include <cmath>

namespace keyturn {

int DecimalFormat::wholeDigits() const {
    constexpr int digitsOfADecimal = 18;
    return std::min(precision, digitsOfADecimal) - scale;
}

std::optional<Decimal> DecimalFormat::fit(const QJsonValue& value) const {
    const auto decimal = Decimal::fromJson(value);
    return decimal && decimal->wholeDigits() <= wholeDigits() ? decimal->withPlaces(scale) : std::nullopt;
}

std::optional<DecimalFormat> decimalFormat(const QJsonObject& schema) {
    static const QRegularExpression shape(R"(\Adecimal\((\d\d?), ?(\d\d?)\)\z)");
    const QString name = schema[u"format"].toString();
    if (!name.startsWith(u"decimal")) {
        return std::nullopt;
    }
    const auto match = shape.match(name);
    const DecimalFormat format{match.captured(1).toInt(), match.captured(2).toInt()};
    return format.precision > 0 && format.wholeDigits() >= 0 ? std::optional(format) : std::nullopt;
}

QLatin1String jsonTypeName(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Bool:
        return QLatin1String("boolean");
    case QJsonValue::Double:
        return QLatin1String(std::trunc(value.toDouble()) == value.toDouble() ? "integer" : "number");
    case QJsonValue::String:
        return QLatin1String("string");
    case QJsonValue::Array:
        return QLatin1String("array");
    case QJsonValue::Object:
        return QLatin1String("object");
    case QJsonValue::Null:
    case QJsonValue::Undefined:
        break;
    }
    return QLatin1String("null");
}

QJsonValue memberSchema(const QJsonValue& schema, const QString& nameOrIndex) {
    const QJsonValue items = schema[u"items"];
    if (items.isUndefined()) {
        return schema[u"properties"][nameOrIndex];
    }
    return items.isArray() ? items[nameOrIndex.toLongLong()] : items;
}

QString paramType(const QJsonValue& schema, const QJsonValue& value) {
    if (schema[u"enum"].isArray()) {
        return "enum";
    }
    const QString type = schema[u"type"].toString(jsonTypeName(value));
    const QString format = type == "string" ? schema[u"format"].toString() : QString();
    if (format.startsWith("decimal") || format == "date") {
        return QString(format).remove(' ');
    }
    return format == "date-time" ? "timestamp" : type;
}

} // namespace keyturn
