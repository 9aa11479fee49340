#include "server/store/migrations.h"

#include <QDir>

namespace keyturn::server {

void migrate(Database& database) {
    const QFileInfoList scripts = QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name);
    Transaction transaction(database, Transaction::Mode::Write);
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
        for (const QString& statement : QString::fromUtf8(script.readAll()).split(";\n", Qt::SkipEmptyParts)) {
            database.execute(statement);
        }
        database.execute("INSERT INTO migrations (number) VALUES (?)", {index + 1});
    }
    transaction.commit();
}

} // namespace keyturn::server
