#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace keyturn::server {

/// Each of these throws, with the file's name, if it cannot.
QByteArray readFile(const QString& path);
/// Whole or not at all, and readable by its owner only.
void writePrivateFile(const QString& path, const QByteArray& content);
QByteArray readOrCreatePrivateFile(const QString& path, const std::function<QByteArray()>& create);

} // namespace keyturn::server
