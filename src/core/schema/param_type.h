#pragma once

#include "core/money/decimal.h"

#include <QJsonObject>

namespace keyturn {

/// `decimal(precision,scale)`.
struct DecimalFormat {
    int precision = 0;
    int scale = 0;

    int wholeDigits() const;
    /// The value with all its places, unless that would round it or it has too many digits.
    std::optional<Decimal> fit(const QJsonValue& value) const;
};

std::optional<DecimalFormat> decimalFormat(const QJsonObject& schema);

/// Also where only one of its alternatives is a decimal.
bool isDecimalSchema(const QJsonValue& schema);

QLatin1String jsonTypeName(const QJsonValue& value);

/// The schema of an object's member or of a list's entry, in a schema whose references are expanded.
QJsonValue memberSchema(const QJsonValue& schema, const QString& nameOrIndex);

/// "enum", "decimal(10,2)", "date", "timestamp", or the JSON type: the schema's if it has just one, else the value's.
QString paramType(const QJsonValue& schema, const QJsonValue& value);

} // namespace keyturn
