#include "server/base/private_file.h"

#include "core/base/files.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

namespace keyturn::server {

QByteArray readFile(const QString& path) {
    constexpr qsizetype mostBytes = qsizetype{16} * 1024 * 1024;
    const auto text = readLimitedFile(path, mostBytes, "The file " + path);
    return text ? *text : throw std::runtime_error(text.error().toStdString());
}

void writePrivateFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(content) != content.size() || !file.commit()) {
        throw std::runtime_error(("Cannot write " + path + ": " + file.errorString()).toStdString());
    }
}

void copyPrivateFile(const QString& from, const QString& to) {
    if (!QFileInfo(to).dir().mkpath(".") || !QFile::copy(from, to) ||
        !QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner)) {
        throw Failure("Cannot copy " + from + " to " + to + '.');
    }
}

QByteArray readOrCreatePrivateFile(const QString& path, const std::function<QByteArray()>& create) {
    if (!QFile::exists(path)) {
        writePrivateFile(path, create());
    }
    return readFile(path);
}

} // namespace keyturn::server
