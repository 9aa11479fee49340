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

} // namespace keyturn
