#include "server/store/migrations.h"

#include "server/store/heads.h"
#include "server/store/upgrading.h"

#include <QDir>

namespace keyturn::server {

void migrate(Database& database, const StateKey& key, bool hasBeenSigned, const std::function<void()>& beforeSigning) {
    constexpr qsizetype firstSignedFormat = 4;
    constexpr qsizetype firstFormatWithTodaysSummaries = 6;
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
    if (applied < firstSignedFormat && hasBeenSigned) {
        throw StoreError("The database is empty or has an older format, but this server has already run on a newer "
                         "one. Restore a backup. If you went back to an older Keyturn on purpose, delete the folder "
                         "last-commits.");
    }
    if (applied < firstSignedFormat && beforeSigning) {
        beforeSigning();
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
            database.queryOnce(statement);
        }
        database.execute("INSERT INTO migrations (number) VALUES (?)", {index + 1});
    }
    for (const QString& tenant : applied < firstSignedFormat ? store::revisions(database).keys() : QStringList()) {
        const Scope scope{database, tenant, key};
        store::upgradeRequests(scope, applied);
        store::signAllRows(scope);
    }
    for (const QString& tenant :
         applied < firstFormatWithTodaysSummaries ? store::revisions(database).keys() : QStringList()) {
        store::saveAllSummaries({database, tenant, key});
    }
    transaction.commit();
}

} // namespace keyturn::server
