#include "server/engine/last_commits.h"

#include "server/platform/system.h"

namespace keyturn::server {

void LastCommits::makeFolder() const {
    QDir().mkdir(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QStringList LastCommits::tenants() const {
    QStringList names;
    for (const QString& file : QDir(m_folder.path()).entryList(QDir::Files)) {
        names << file.section('.', 0, 0);
    }
    names.removeDuplicates();
    return names;
}

QList<LastCommit> LastCommits::read(const QString& tenant) const {
    constexpr qint64 longestLine = 256;
    QList<LastCommit> commits;
    for (const QFileInfo& info : QDir(m_folder.path()).entryInfoList({tenant + ".*"}, QDir::Files)) {
        QFile file(info.filePath());
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.read(longestLine) : QByteArray();
        const QByteArrayList words = line.simplified().split(' ');
        const qint64 restoredMs = words.value(3).toLongLong();
        const LastCommit commit{words.value(0).toLongLong(), words.value(1).toLongLong(),
                                QByteArray::fromHex(words.value(2)),
                                restoredMs == 0 ? std::nullopt : std::optional(Instant(Duration(restoredMs)))};
        if (line == lineOf(tenant, commit)) {
            commits << commit;
        }
    }
    return commits;
}

void LastCommits::write(const QString& tenant, const LastCommit& commit) {
    QFile& file = m_open[tenant];
    if (!file.isOpen() || !fileExists(file.fileName())) {
        file.close();
        makeFolder();
        file.setFileName(m_folder.filePath(tenant + '.' + m_writer));
        file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner);
    }
    const QByteArray line = lineOf(tenant, commit);
    const bool isWritten = file.isOpen() && file.seek(0) && file.write(line) == line.size();
    if (!isWritten && !m_hasWarned) {
        qWarning("Cannot write %s, so a database that goes back in time may not be noticed: %s",
                 qUtf8Printable(file.fileName()), qUtf8Printable(file.errorString()));
    }
    m_hasWarned = !isWritten;
}

// Always of one length, so that each write covers the one before.
QByteArray LastCommits::lineOf(const QString& tenant, const LastCommit& commit) const {
    constexpr qsizetype length = 160;
    const QByteArray text =
        QByteArrayList{QByteArray::number(commit.revision), QByteArray::number(commit.entry), commit.root.toHex(),
                       QByteArray::number(epochMs(commit.restoredAt.value_or(Instant())))}
            .join(' ');
    const QByteArray mac = m_key.macOf(QLatin1String("last commit"), tenant, {text}).column().toHex();
    return (text + ' ' + mac).leftJustified(length) + '\n';
}

} // namespace keyturn::server
