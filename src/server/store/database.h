#pragma once

#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <optional>
#include <stdexcept>
#include <unordered_map>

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
    /// Until the end of a transaction that holds the writers' lock, `querySteady` keeps its answers.
    void keepSteadyAnswers();
    /// For a SELECT from one table that seldom changes. An answer is dropped when anyone may have written to the table.
    QList<Row> querySteady(const QString& table, const QString& sql, const QVariantList& values);
    std::optional<Row> first(const QString& sql, const QVariantList& values = {});
    void execute(const QString& sql, const QVariantList& values = {}) { query(sql, values); }

private:
    friend class Transaction;

    struct Statement {
        QSqlQuery query;
        /// Empty for one that only reads, and "*" where it is not plain.
        QString writtenTable;
    };
    struct Answer {
        QString table;
        QString sql;
        QVariantList values;
        QList<Row> rows;
    };

    void connect();
    void run(const QString& sql, const QVariantList& values, const Visit& visit);

    QString m_name;
    bool m_isPostgres;
    bool m_isInTransaction = false;
    bool m_keepsAnswers = false;
    QSqlDatabase m_connection;
    std::unordered_map<QString, Statement> m_statements;
    std::vector<Answer> m_steadyAnswers;
    QVariant m_dataVersion;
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

/// "?, ?, ?"
QString placeholders(qsizetype count);

} // namespace keyturn::server
