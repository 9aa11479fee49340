#pragma once

#include "core/expression/expression.h"

namespace keyturn {

/// Each value is encoded for its place in the path or the query. Fails for one that could lead to another path.
Result<QString, expression::Unknown> restPathOf(const expression::Template& path, expression::Environment& environment);

/// The part of a record that the expected fields are about.
QJsonValue partLike(const QJsonValue& record, const QJsonValue& expected);

/// The fields of a record whose names are nowhere in the body of a call. A PUT may remove them.
QStringList fieldsLeftOut(const QJsonValue& record, const QJsonValue& body, const QStringList& ignoredFields);

/// The dotted names of the expected fields that have another value in the record. A missing field counts as null, and
/// an expected number may be written as text.
QStringList differingFields(const QJsonValue& record, const QJsonValue& expected, const QStringList& ignoredFields,
                            const QString& name = {});

} // namespace keyturn
