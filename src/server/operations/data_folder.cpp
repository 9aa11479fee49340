#include "server/operations/data_folder.h"

#include "server/identity/private_file.h"

#include <unistd.h>

namespace keyturn::server {

DataFolder::DataFolder(const QString& path) : m_dir(QDir(path).absolutePath()) {
    const QFileInfo info(m_dir.path());
    if (!info.isDir()) {
        throw Failure("There is no folder " + m_dir.path() +
                      ". Name it with --data, or make it with keyturn-server init.");
    }
    if (info.ownerId() != geteuid()) {
        throw Failure(m_dir.path() + " belongs to " + info.owner() + ". Run this with sudo -u " + info.owner() + '.');
    }
}

DataFolder DataFolder::prepared(const QString& path) {
    if (const QDir folder(path);
        !folder.exists() &&
        (!folder.mkpath(".") || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))) {
        throw Failure("Cannot make the folder " + path + '.');
    }
    return DataFolder(path);
}

std::unique_ptr<QLockFile> DataFolder::lock(std::chrono::milliseconds patience) const {
    auto held = std::make_unique<QLockFile>(file("server.lock"));
    held->setStaleLockTime(0);
    if (!held->tryLock(patience)) {
        throw Failure(m_dir.path() + " is in use by a server, or cannot be written. Stop the server first.");
    }
    return held;
}

} // namespace keyturn::server
