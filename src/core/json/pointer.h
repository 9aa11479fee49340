#pragma once

#include <QJsonValue>
#include <QStringList>

namespace keyturn {

/// RFC 6901.
QString childPointer(const QString& parent, QString key);
QString childPointer(const QString& parent, qsizetype index);
QStringList pointerTokens(const QString& pointer);
/// Undefined where the pointer leads nowhere.
QJsonValue valueAt(QJsonValue root, const QString& pointer);
/// With the value at this pointer replaced. Unchanged where the pointer leads nowhere.
QJsonValue withValueAt(const QJsonValue& root, const QString& pointer, const QJsonValue& value);

} // namespace keyturn
