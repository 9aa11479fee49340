#include "server/identity/private_file.h"

#include <QFile>
#include <QSaveFile>

namespace keyturn::server {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error(("Cannot read " + path + ": " + file.errorString()).toStdString());
    }
    return file.readAll();
}

void writePrivateFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(content) != content.size() || !file.commit()) {
        throw std::runtime_error(("Cannot write " + path + ": " + file.errorString()).toStdString());
    }
}

QByteArray readOrCreatePrivateFile(const QString& path, const std::function<QByteArray()>& create) {
    if (!QFile::exists(path)) {
        writePrivateFile(path, create());
    }
    return readFile(path);
}

} // namespace keyturn::server
