#include "server/configuration/data_folder.h"

#include "server/base/private_file.h"

#include <fcntl.h>
#include <sys/file.h>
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

DataFolder::Lock DataFolder::lock(IfTaken ifTaken) const {
    const int folder = open(QFile::encodeName(m_dir.path()).constData(), O_RDONLY | O_CLOEXEC);
    auto held = std::make_unique<Lock::element_type>([folder] { close(folder); });
    if (flock(folder, ifTaken == IfTaken::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        throw Failure(m_dir.path() + " is in use by a server. Stop that first.");
    }
    return held;
}

} // namespace keyturn::server
