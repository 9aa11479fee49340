#pragma once

#include "server/platform/system.h"

#include <QDir>

namespace keyturn::server {

inline const QString starterPolicyPath = ":/policy/starter.toml";

/// The folder of a server's configuration, keys and, with SQLite, its database. Each function throws if it cannot.
class DataFolder {
public:
    /// Refuses another user's folder, in which this one would leave files that the server cannot read.
    explicit DataFolder(const QString& path);
    /// Makes it, private, if there is none.
    static DataFolder prepared(const QString& path);

    const QDir& dir() const { return m_dir; }
    QString file(const QString& name) const { return m_dir.absoluteFilePath(name); }
    QString configuration() const { return file("keyturn.toml"); }
    QString keys() const { return file("keys.json"); }
    QString lastCommits() const { return file("last-commits"); }
    QString sqlite() const { return file("keyturn.sqlite"); }

    /// For as long as a server runs in it, or a command that no server may run beside.
    FolderLock lock(IfTaken ifTaken = IfTaken::Fail) const;

private:
    QDir m_dir;
};

} // namespace keyturn::server
