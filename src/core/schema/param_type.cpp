#include "core/schema/param_type.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <cmath>

namespace keyturn {

namespace {

QList<QJsonValue> alternativesOf(const QJsonValue& schema) {
    QList<QJsonValue> alternatives;
    for (const char* keyword : {"allOf", "anyOf", "oneOf"}) {
        for (const auto& alternative : schema[QLatin1String(keyword)].toArray()) {
            alternatives << alternative;
        }
    }
    return alternatives;
}

} // namespace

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

bool isDecimalSchema(const QJsonValue& schema) {
    return schema[u"format"].toString().startsWith(u"decimal") ||
           std::ranges::any_of(alternativesOf(schema), isDecimalSchema);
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
    if (!items.isUndefined()) {
        return items.isArray() ? items[nameOrIndex.toLongLong()] : items;
    }
    QJsonValue member = schema[u"properties"][nameOrIndex];
    for (const QJsonValue& alternative : member.isUndefined() ? alternativesOf(schema) : QList<QJsonValue>()) {
        member = member.isUndefined() ? memberSchema(alternative, nameOrIndex) : member;
    }
    return member.isUndefined() && schema[u"additionalProperties"].isObject() ? schema[u"additionalProperties"]
                                                                              : member;
}

QString paramType(const QJsonValue& schema, const QJsonValue& value) {
    if (schema[u"enum"].isArray()) {
        return "enum";
    }
    const QString type = schema[u"type"].toString(jsonTypeName(value));
    const QString format = type == u"string" ? schema[u"format"].toString() : QString();
    if (format.startsWith(u"decimal") || format == u"date") {
        return QString(format).remove(' ');
    }
    return format == "date-time" ? "timestamp" : type;
}

} // namespace keyturn
