#pragma once

#include <QJsonValue>
#include <QStringList>

namespace keyturn {

/// Whether two dry runs' diffs promise the same, before and after. The order of records does not count. Neither do
/// the ignored fields, each of which is a field's name or the end of its dotted path.
bool isSameDiff(const QJsonValue& one, const QJsonValue& other, const QStringList& ignoredFields = {});

} // namespace keyturn
