#pragma once

#include "core/base/wire.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <stdexcept>

namespace keyturn::server {

/// The database or the disk failed. The transaction that met it is rolled back.
struct StoreError : std::runtime_error {
    explicit StoreError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

using Row = QVariantList;

bool isPostgresUrl(const QString& location);

/// One connection, for the thread that made it. It opens at its first use, and again after it was lost.
class Database {
public:
    using Visit = std::function<void(const Row&)>;

    /// A file of SQLite's, or a URL of PostgreSQL's.
    explicit Database(const QString& location);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    bool isPostgres() const { return m_isPostgres; }

    QList<Row> query(const QString& sql, const QVariantList& values = {});
    /// Without keeping the rows. `visit` may not use this connection.
    void forEach(const QString& sql, const QVariantList& values, const Visit& visit);
    /// For SQL of so many shapes that keeping each prepared would fill the memory.
    QList<Row> queryOnce(const QString& sql, const QVariantList& values);
    std::optional<Row> first(const QString& sql, const QVariantList& values = {});
    void execute(const QString& sql, const QVariantList& values = {}) { query(sql, values); }

private:
    friend class Transaction;

    void connect();
    void run(const QString& sql, const QVariantList& values, const Visit& visit);

    QString m_name;
    bool m_isPostgres;
    bool m_isInTransaction = false;
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_statements;
};

/// Rolls back unless it was committed.
class Transaction {
public:
    enum class Mode { Read, Write };

    Transaction(Database& database, Mode mode);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database* m_database;
};

/// A connection as one tenant may use it.
struct Scope {
    Database& db;
    QString tenant;
};

template <class T>
QVariant orNull(const std::optional<T>& value) {
    return value ? QVariant(*value) : QVariant();
}

template <class T>
QByteArray toColumn(const T& value) {
    return canonicalJson(wire::encode(value));
}

template <class T>
T fromColumn(const QVariant& column) {
    auto value = wire::decode<T>(parseOwnJson(column.toByteArray()));
    if (!value) {
        throw StoreError("A stored row is damaged.");
    }
    return *std::move(value);
}

/// "?, ?, ?"
QString placeholders(qsizetype count);

} // namespace keyturn::server
