#pragma once

#include "core/audit/merkle.h"
#include "core/base/time.h"
#include "server/store/state_key.h"

#include <QDir>
#include <map>

namespace keyturn::server {

/// What proves that a tenant's log once reached this far.
struct LastCommit {
    qint64 revision = 0;
    qint64 entry = 0;
    merkle::Hash root;
    /// The last restore before it. After a later one, the log is expected to differ.
    std::optional<Instant> restoredAt;
};

/// Each tenant's last commit from this machine, in files outside the database. By them a database that has gone back in
/// time is noticed.
class LastCommits {
public:
    /// Programs that run side by side have different `writer` names.
    LastCommits(const QString& folder, QString writer, const StateKey& key)
        : m_folder(folder), m_writer(std::move(writer)), m_key(key) {}

    bool hasFolder() const { return QFileInfo::exists(m_folder.path()); }
    void makeFolder() const;

    /// Those that have a file, whoever wrote it.
    QStringList tenants() const;
    /// Of all writers. A file that a power cut has damaged is left out.
    QList<LastCommit> read(const QString& tenant) const;
    /// For one thread only. It does not wait for the disk: a file that is behind only proves less.
    void write(const QString& tenant, const LastCommit& commit);

private:
    QByteArray lineOf(const QString& tenant, const LastCommit& commit) const;

    QDir m_folder;
    QString m_writer;
    const StateKey& m_key;
    std::map<QString, QFile> m_open;
    bool m_hasWarned = false;
};

} // namespace keyturn::server
