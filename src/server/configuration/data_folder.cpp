#include "server/configuration/data_folder.h"

#include "server/base/private_file.h"

namespace keyturn::server {

DataFolder::DataFolder(const QString& path) : m_dir(QDir(path).absolutePath()) {
    const QFileInfo info(m_dir.path());
    if (!info.isDir()) {
        throw Failure("There is no folder " + m_dir.path() +
                      ". Name it with --data, make it with keyturn-server init, or restore a backup.");
    }
    if (belongsToAnotherUser(info)) {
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

FolderLock DataFolder::lock(IfTaken ifTaken) const {
    FolderLock held = lockFolder(m_dir.path(), ifTaken);
    if (!held) {
        throw Failure(m_dir.path() + " is in use by a server. Stop that first.");
    }
    return held;
}

} // namespace keyturn::server
