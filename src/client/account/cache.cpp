#include "client/account/cache.h"

#include "client/account/sealing.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"

#include <QDir>
#include <QSqlQuery>

namespace keyturn::client {

Cache::Cache(const QString& path, QByteArray key) : m_connection(randomHex(8)), m_key(std::move(key)) {
    QSqlDatabase::addDatabase("QSQLITE", m_connection).setDatabaseName(path);
    if (path.isEmpty()) {
        return;
    }
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_isOpen = open() || (QFile::remove(path) && open());
}

Cache::~Cache() {
    QSqlDatabase::removeDatabase(m_connection);
}

bool Cache::open() {
    QSqlDatabase database = QSqlDatabase::database(m_connection);
    QSqlQuery query(database);
    const bool works = query.exec("PRAGMA journal_mode = WAL") && query.exec("PRAGMA synchronous = NORMAL") &&
                       query.exec("PRAGMA secure_delete = ON") &&
                       query.exec("CREATE TABLE IF NOT EXISTS sealed (name TEXT PRIMARY KEY, value BLOB NOT NULL)");
    if (!works) {
        database.close();
    }
    return works;
}

QMap<QString, QByteArray> Cache::load() {
    QMap<QString, QByteArray> values;
    if (!m_isOpen) {
        return values;
    }
    QSqlQuery query(QSqlDatabase::database(m_connection));
    query.setForwardOnly(true);
    query.exec("SELECT name, value FROM sealed");
    while (query.next()) {
        const auto plain = unseal(m_key, query.value(0).toString().toUtf8(), query.value(1).toByteArray());
        if (!plain) {
            query.finish();
            clear();
            return {};
        }
        values[query.value(0).toString()] = *plain;
    }
    return values;
}

void Cache::store(const QMap<QString, QJsonObject>& values) {
    if (!m_isOpen) {
        return;
    }
    QSqlDatabase database = QSqlDatabase::database(m_connection);
    bool works = database.transaction();
    for (auto entry = values.begin(); entry != values.end() && works; ++entry) {
        QSqlQuery query(database);
        query.prepare(entry->isEmpty() ? "DELETE FROM sealed WHERE name = ?"
                                       : "INSERT OR REPLACE INTO sealed VALUES (?, ?)");
        query.addBindValue(entry.key());
        if (!entry->isEmpty()) {
            query.addBindValue(seal(m_key, entry.key().toUtf8(), canonicalJson(*entry)));
        }
        works = query.exec();
    }
    // After a gap, a later write would move the stored cursor past what was missed.
    m_isOpen = works && database.commit();
    if (!m_isOpen) {
        database.rollback();
    }
}

void Cache::scrub() {
    if (m_isOpen) {
        QSqlQuery(QSqlDatabase::database(m_connection)).exec("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

void Cache::clear() {
    if (m_isOpen) {
        m_isOpen = QSqlQuery(QSqlDatabase::database(m_connection)).exec("DELETE FROM sealed");
    }
}

} // namespace keyturn::client
