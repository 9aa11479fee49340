#include "server/operations/backup.h"

#include "server/base/private_file.h"
#include "server/engine/recovery.h"
#include "server/operations/console.h"
#include "server/store/copying.h"
#include "server/store/migrations.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>
#include <QTextStream>

namespace keyturn::server {
namespace {

const QString manifestName = "SHA256SUMS";

QStringList filesIn(const QDir& folder) {
    QStringList names;
    for (QDirIterator file(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        names << folder.relativeFilePath(file.next());
    }
    names.removeAll(manifestName);
    names.sort();
    return names;
}

/// As sha256sum writes it.
QByteArray manifestLine(const QDir& folder, const QString& name) {
    QFile file(folder.filePath(name));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        throw Failure("Cannot read " + file.fileName() + ": " + file.errorString());
    }
    return hash.result().toHex() + "  " + name.toUtf8() + '\n';
}

void checkBackup(const QDir& backup) {
    if (!backup.exists(manifestName)) {
        throw Failure(backup.path() + " is not a backup: it has no " + manifestName + '.');
    }
    for (const QByteArray& line : readFile(backup.filePath(manifestName)).trimmed().split('\n')) {
        const QString name = QString::fromUtf8(line.trimmed()).section("  ", 1);
        if (manifestLine(backup, name).trimmed() != line.trimmed()) {
            throw Failure(backup.filePath(name) + " has changed since the backup was made. Nothing was restored.");
        }
    }
}

void freezeAfterRestore(const DataFolder& folder) {
    // A backup has no last commits, and that is no cause for an alarm here.
    QDir().mkdir(folder.lastCommits(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const Connectors none;
    Engine engine({folder.sqlite(), folder.lastCommits(), "console"}, ServerKeys::in(folder.keys()), none);
    for (const QString& tenant : engine.storedTenants()) {
        const RecoveryReport report = engine.run(tenant, [](Write& write) {
            // Without a policy, the alarm stands until the operator has put one in force.
            if (!write.state().policyRow) {
                return RecoveryReport();
            }
            RecoveryReport repaired = repairRows(write);
            distrustThePast(write);
            return repaired;
        });
        for (const QString& line : report) {
            QTextStream(stdout) << tenant << ": " << line << '\n';
        }
    }
}

/// Migrates it. A copy of an empty database, or one with other keys, would be of no use.
StateKey checkedStore(const DataFolder& folder, const Deployment& deployment) {
    checkStoreFiles(folder, deployment);
    const Connectors none;
    Engine engine({deployment.database, folder.lastCommits(), "console"}, ServerKeys::in(folder.keys()), none);
    engine.sync();
    if (engine.tenants().isEmpty()) {
        throw Failure("The database is empty, so there is nothing to back up. Check database in " +
                      folder.configuration() + '.');
    }
    return StateKey(engine.keys().secrets.key());
}

} // namespace

void backUp(const DataFolder& folder, const QString& targetPath) {
    const QString target = QDir(targetPath).absolutePath();
    if (QFile::exists(target) || target.startsWith(folder.dir().path() + '/')) {
        throw Failure("Cannot back up to " + target + ". Name a folder that does not exist yet, outside " +
                      folder.dir().path() + '.');
    }
    const Deployment deployment = Configuration::in(folder).deployment;
    const StateKey key = checkedStore(folder, deployment);
    QTemporaryDir unfinished(target + ".unfinished-XXXXXX");
    if (!unfinished.isValid()) {
        throw Failure("Cannot make " + target + ": " + unfinished.errorString());
    }
    const DataFolder copy(unfinished.path());
    writePrivateFile(copy.sqlite(), {});
    if (Database source(deployment.database); source.isPostgres()) {
        Database snapshot(copy.sqlite());
        migrate(snapshot, key);
        copyStore(source, snapshot);
    } else {
        copySqliteFile(source, copy.sqlite());
    }
    for (const QString& name : filesIn(folder.dir())) {
        // The last commits are later than the snapshot, and would make it look rolled back.
        if (!name.startsWith("keyturn.sqlite") && !folder.file(name).startsWith(folder.lastCommits())) {
            copyPrivateFile(folder.file(name), copy.file(name));
        }
    }
    QFile::remove(copy.sqlite() + "-lock");
    QByteArray manifest;
    for (const QString& name : filesIn(copy.dir())) {
        manifest += manifestLine(copy.dir(), name);
    }
    writePrivateFile(copy.file(manifestName), manifest);
    if (!QDir().rename(unfinished.path(), target)) {
        throw Failure("Cannot make " + target + '.');
    }
    QTextStream(stdout) << "Backed up to " << target
                        << ". It holds the server's keys: keep it as private as they are.\n";
}

void restore(const QString& backupPath, const QString& folderPath) {
    const QDir backup(QDir(backupPath).absolutePath());
    checkBackup(backup);
    const DataFolder folder = DataFolder::prepared(folderPath);
    if (!filesIn(folder.dir()).isEmpty()) {
        throw Failure(folder.dir().path() + " is not empty. Move its files to another folder first.");
    }
    const auto lock = folder.lock();
    // The configuration comes last, so that a restore that is cut short cannot be served unfrozen.
    const QString configuration = QFileInfo(folder.configuration()).fileName();
    for (const QString& name : filesIn(backup)) {
        if (name != configuration) {
            copyPrivateFile(backup.filePath(name), folder.file(name));
        }
    }
    freezeAfterRestore(folder);
    copyPrivateFile(backup.filePath(configuration), folder.configuration());
    QTextStream(stdout) << "Restored, and frozen. Start the server: it looks up what may have run since the backup.\n";
}

void moveToPostgres(const DataFolder& folder) {
    const auto lock = folder.lock();
    const QString target = Configuration::in(folder).deployment.database;
    if (!isPostgresUrl(target) || !QFile::exists(folder.sqlite())) {
        throw Failure("This moves keyturn.sqlite to the PostgreSQL database that " + folder.configuration() +
                      " names as database.");
    }
    {
        Database from(folder.sqlite());
        Database to(target);
        const StateKey key(ServerKeys::in(folder.keys()).secrets.key());
        migrate(from, key, QFile::exists(folder.lastCommits()));
        migrate(to, key);
        copyStore(from, to);
    }
    const QString aside = folder.sqlite() + ".moved-" + QString::number(epochSeconds(systemTime()));
    if (!QFile::rename(folder.sqlite(), aside)) {
        throw Failure("The data is moved, but " + folder.sqlite() + " cannot be renamed. Move it aside.");
    }
    QTextStream(stdout) << "Moved. " << aside << " is no longer used, and retention does not reach it: delete it.\n";
}

} // namespace keyturn::server
