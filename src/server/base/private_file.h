#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <stdexcept>

namespace keyturn::server {

/// Something that an operator must mend, in their words.
struct Failure : std::runtime_error {
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Each of these throws, with the file's name, if it cannot. A file that is read has up to 16 MiB of text, given as
/// UTF-8.
QByteArray readFile(const QString& path);
/// Whole or not at all, and readable by its owner only.
void writePrivateFile(const QString& path, const QByteArray& content);
void copyPrivateFile(const QString& from, const QString& to);
QByteArray readOrCreatePrivateFile(const QString& path, const std::function<QByteArray()>& create);

} // namespace keyturn::server
