#include "client/account/encrypted_file.h"

#include "client/account/encryption.h"
#include "core/base/names.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"

#include <QDir>
#include <QSqlError>
#include <QSqlQuery>

namespace keyturn::client {
namespace {

QSqlQuery selectByPrefix(const QSqlDatabase& database, const QString& columns, const QString& prefix) {
    QSqlQuery query(database);
    query.setForwardOnly(true);
    query.prepare("SELECT " + columns + " FROM sealed WHERE name >= coalesce(?, '') AND name < ?");
    query.addBindValue(prefix);
    query.addBindValue(prefix + QString::fromUcs4(U"\U0010FFFF"));
    query.exec();
    return query;
}

EncryptedFile::Condition conditionAfter(const QSqlError& error) {
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    if (!error.isValid()) {
        return EncryptedFile::Condition::Sound;
    }
    // The lowest byte of an extended code is the primary one.
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    return isOneOf(code, sqliteCorrupt, sqliteNotADatabase) ? EncryptedFile::Condition::Damaged
                                                            : EncryptedFile::Condition::Inaccessible;
}

} // namespace

EncryptedFile::EncryptedFile(QString path, QByteArray key)
    : m_path(std::move(path)), m_connection(randomHex(8)), m_key(std::move(key)) {
    QSqlDatabase::addDatabase("QSQLITE", m_connection).setDatabaseName(m_path);
}

EncryptedFile::~EncryptedFile() {
    QSqlDatabase::removeDatabase(m_connection);
}

EncryptedFile::Content EncryptedFile::load(const QString& prefix) {
    if (m_path.isEmpty()) {
        return {};
    }
    Content content{.condition = open()};
    if (content.condition != Condition::Sound) {
        return content;
    }
    QSqlQuery query = selectByPrefix(database(), "name, value", prefix);
    while (query.next()) {
        const QString name = query.value(0).toString();
        if (const auto plain = decrypt(m_key, name.toUtf8(), query.value(1).toByteArray())) {
            content.values[name] = *plain;
        } else {
            content.unreadable << name;
        }
    }
    content.condition = conditionAfter(query.lastError());
    return content;
}

QStringList EncryptedFile::names(const QString& prefix) {
    QStringList found;
    if (keepsAnything() && open() == Condition::Sound) {
        for (QSqlQuery query = selectByPrefix(database(), "name", prefix); query.next();) {
            found << query.value(0).toString();
        }
    }
    return found;
}

bool EncryptedFile::store(const QMap<QString, QJsonObject>& values) {
    if (m_path.isEmpty()) {
        return true;
    }
    bool succeeded = open() == Condition::Sound && database().transaction();
    QSqlQuery removal(database());
    QSqlQuery insertion(database());
    succeeded = succeeded && removal.prepare("DELETE FROM sealed WHERE name = ?") &&
                insertion.prepare("INSERT OR REPLACE INTO sealed VALUES (?, ?)");
    for (auto entry = values.begin(); entry != values.end() && succeeded; ++entry) {
        QSqlQuery& query = entry->isEmpty() ? removal : insertion;
        query.addBindValue(entry.key());
        if (!entry->isEmpty()) {
            query.addBindValue(encrypt(m_key, entry.key().toUtf8(), canonicalJson(*entry)));
        }
        succeeded = query.exec();
    }
    if (succeeded && database().commit()) {
        return true;
    }
    database().rollback();
    return false;
}

void EncryptedFile::scrub() {
    if (database().isOpen()) {
        QSqlQuery(database()).exec("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

void EncryptedFile::remove() {
    database().close();
    for (const char* ending : {"", "-wal", "-shm"}) {
        if (!m_path.isEmpty()) {
            QFile::remove(m_path + ending);
        }
    }
}

QSqlDatabase EncryptedFile::database() const {
    return QSqlDatabase::database(m_connection, false);
}

EncryptedFile::Condition EncryptedFile::open() {
    if (database().isOpen()) {
        return Condition::Sound;
    }
    const QString folder = QFileInfo(m_path).absolutePath();
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!database().open()) {
        return Condition::Inaccessible;
    }
    for (const char* statement :
         {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL", "PRAGMA secure_delete = ON",
          "CREATE TABLE IF NOT EXISTS sealed (name TEXT PRIMARY KEY, value BLOB NOT NULL)"}) {
        if (QSqlQuery query(database()); !query.exec(statement)) {
            const Condition condition = conditionAfter(query.lastError());
            database().close();
            return condition;
        }
    }
    return Condition::Sound;
}

} // namespace keyturn::client
