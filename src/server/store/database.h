#pragma once

#include "server/base/postgres_url.h"
#include "server/store/driver.h"
#include "server/store/state_key.h"

#include <mutex>

namespace keyturn::server {

/// One connection, for one thread at a time. It opens at its first use, and again after it was lost.
class Database {
public:
    /// A file of SQLite's, or a URL of PostgreSQL's.
    explicit Database(const QString& location) : m_location(location), m_isPostgres(isPostgresUrl(location)) {}

    bool isPostgres() const { return m_isPostgres; }

    QList<Row> query(const QString& sql, const Row& values = {});
    /// For SQL of so many shapes that keeping each prepared would fill the memory.
    QList<Row> queryOnce(const QString& sql, const Row& values = {});
    std::optional<Row> first(const QString& sql, const Row& values = {});
    /// Without keeping the rows. `visit` may not use this connection.
    void forEach(const QString& sql, const Row& values, const RowVisitor& visit);
    /// Inside a transaction, its error may come from a later statement or from the commit.
    void execute(const QString& sql, const Row& values = {});
    /// Inside a transaction. It or a later statement throws `RowMissing`, unless it changes exactly one row.
    void updateOneRow(const QString& sql, const Row& values) { run(sql, values, Driver::Mode::DeferredForOneRow, {}); }
    /// SQLite's journal still holds the pages as they were before an erasure.
    void emptyJournal();

private:
    friend class Transaction;

    Driver& driver();
    void run(const QString& sql, const Row& values, Driver::Mode mode, const RowVisitor& visit);

    QString m_location;
    bool m_isPostgres;
    bool m_isInTransaction = false;
    std::unique_ptr<Driver> m_driver;
};

/// Rolls back unless it was committed.
class Transaction {
public:
    enum class Mode { Read, Write };

    Transaction(Database& database, Mode mode);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// On SQLite, no other writer can begin until `beforeUnlocking` has returned.
    void commit(const std::function<void()>& beforeUnlocking = {});

private:
    void end();

    Database& m_database;
    Mode m_mode;
};

/// Connections for threads that need one for a moment.
class DatabasePool {
public:
    /// Goes back to the pool when it is destroyed.
    using Lease = std::unique_ptr<Database, std::function<void(Database*)>>;

    explicit DatabasePool(QString location) : m_location(std::move(location)) {}

    Lease lease();

private:
    QString m_location;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Database>> m_idle;
};

/// A connection as one tenant may use it.
struct Scope {
    Database& db;
    QString tenant;
    const StateKey& key;
};

/// "?, ?, ?"
QString placeholders(qsizetype count);

} // namespace keyturn::server
