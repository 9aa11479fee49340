#include "server/operations/backup.h"

#include "server/audit/log.h"
#include "server/identity/private_file.h"
#include "server/operations/console.h"
#include "server/store/copying.h"
#include "server/store/head_watch.h"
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
        throw Failure(backup.path() + " is no backup: it has no " + manifestName + '.');
    }
    for (const QByteArray& line : readFile(backup.filePath(manifestName)).trimmed().split('\n')) {
        const QString name = QString::fromUtf8(line.trimmed()).section("  ", 1);
        if (manifestLine(backup, name).trimmed() != line.trimmed()) {
            throw Failure(backup.filePath(name) + " is not as it was backed up. Nothing was restored.");
        }
    }
}

void freezeAfterRestore(const DataFolder& folder) {
    Database database(folder.sqlite());
    migrate(database);
    Writer writer(folder.sqlite(), systemTime, [](const QStringList&) {});
    const Connectors none;
    Review review(writer, none, ServerKeys::in(folder.keys()).grant, systemTime);
    for (const QString& tenant : allTenants(database)) {
        writer.run(tenant, [&](Write& write) {
            audit::append(write, {.kind = EventKind::Restored, .actor = consoleActor});
            // Sign-ins and invitations that ended after the backup must not come back.
            write.scope.db.execute("DELETE FROM invitations WHERE tenant = ?", {tenant});
            write.scope.db.execute("DELETE FROM tokens WHERE tenant = ? AND key_id IS NOT NULL", {tenant});
            controls::freeze(write, {.scope = FreezeScope::Everything, .by = consoleActor});
            for (const Row& row : write.scope.db.query(
                     "SELECT id FROM requests WHERE tenant = ? AND is_open = 1 AND started = 0", {tenant})) {
                review.apply(write, row[0].toString(), command::Restore{});
            }
        });
    }
}

} // namespace

void backUp(const DataFolder& folder, const QString& targetPath) {
    const QString target = QDir(targetPath).absolutePath();
    if (QFile::exists(target) || target.startsWith(folder.dir().path() + '/')) {
        throw Failure("Name a folder that does not exist yet, outside " + folder.dir().path() + '.');
    }
    const Deployment deployment = Configuration::in(folder).deployment;
    openStore(folder, deployment);
    QTemporaryDir unfinished(target + ".unfinished-XXXXXX");
    if (!unfinished.isValid()) {
        throw Failure("Cannot make " + target + ": " + unfinished.errorString());
    }
    const DataFolder copy(unfinished.path());
    writePrivateFile(copy.sqlite(), {});
    if (Database source(deployment.database); source.isPostgres()) {
        Database snapshot(copy.sqlite());
        migrate(snapshot);
        copyStore(source, snapshot);
    } else {
        source.execute("VACUUM INTO ?", {copy.sqlite()});
    }
    for (const QString& name : filesIn(folder.dir())) {
        if (!name.startsWith("keyturn.sqlite")) {
            copyPrivateFile(folder.file(name), copy.file(name));
        }
    }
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
    const QDir backup(backupPath);
    checkBackup(backup);
    const DataFolder folder = DataFolder::prepared(folderPath);
    if (!filesIn(folder.dir()).isEmpty()) {
        throw Failure(folder.dir().path() + " is not empty. Move what it holds aside first.");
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
        migrate(from);
        migrate(to);
        copyStore(from, to);
    }
    const QString aside = folder.sqlite() + ".moved-" + QString::number(epochSeconds(systemTime()));
    if (!QFile::rename(folder.sqlite(), aside)) {
        throw Failure("The data is moved, but " + folder.sqlite() + " cannot be renamed. Move it aside.");
    }
    QTextStream(stdout) << "Moved. " << aside << " is no longer used, and retention does not reach it: delete it.\n";
}

} // namespace keyturn::server
