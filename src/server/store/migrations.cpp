#include "server/store/migrations.h"

#include "server/store/reindexing.h"

#include <QDir>

namespace keyturn::server {

void migrate(Database& database) {
    const QFileInfoList scripts = QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name);
    Transaction transaction(database, Transaction::Mode::Write);
    if (database.isPostgres()) {
        // Nodes may start together. Any number would do, as long as all take the same.
        database.execute("SELECT pg_advisory_xact_lock(4711)");
    }
    database.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)");
    const qsizetype applied = database.query("SELECT number FROM migrations").size();
    if (applied > scripts.size()) {
        throw StoreError(QString("The database has format %1, and this server reads up to %2. Use a newer server.")
                             .arg(applied)
                             .arg(scripts.size()));
    }
    for (qsizetype index = applied; index < scripts.size(); ++index) {
        QFile script(scripts[index].filePath());
        if (!script.open(QIODevice::ReadOnly)) {
            throw StoreError(script.errorString());
        }
        QString text = QString::fromUtf8(script.readAll());
        if (database.isPostgres()) {
            text.replace(" BLOB", " BYTEA").remove(" WITHOUT ROWID");
        }
        for (const QString& statement : text.split(";\n", Qt::SkipEmptyParts)) {
            database.execute(statement);
        }
        database.execute("INSERT INTO migrations (number) VALUES (?)", {index + 1});
    }
    if (applied == 1) {
        store::reindexRequests(database);
    }
    transaction.commit();
}

} // namespace keyturn::server
