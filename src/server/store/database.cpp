#include "server/store/database.h"

#include <QScopeGuard>

namespace keyturn::server {

QList<Row> Database::query(const QString& sql, const Row& values) {
    QList<Row> rows;
    run(sql, values, Driver::Mode::Prepared, [&rows](const Row& row) { rows.append(row); });
    return rows;
}

QList<Row> Database::queryOnce(const QString& sql, const Row& values) {
    QList<Row> rows;
    run(sql, values, Driver::Mode::Once, [&rows](const Row& row) { rows.append(row); });
    return rows;
}

std::optional<Row> Database::first(const QString& sql, const Row& values) {
    const QList<Row> rows = query(sql, values);
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
}

void Database::forEach(const QString& sql, const Row& values, const RowVisitor& visit) {
    run(sql, values, Driver::Mode::Streamed, visit);
}

void Database::execute(const QString& sql, const Row& values) {
    run(sql, values, m_isInTransaction ? Driver::Mode::Deferred : Driver::Mode::Prepared, {});
}

void Database::emptyJournal() {
    if (!m_isPostgres) {
        driver().lockForWriting();
        const auto unlock = qScopeGuard([this] { m_driver->unlockAfterWriting(); });
        execute("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

Driver& Database::driver() {
    if (m_driver && !m_driver->isUsable()) {
        if (m_isInTransaction) {
            throw StoreError("The database failed: The connection was lost.");
        }
        m_driver.reset();
    }
    if (!m_driver) {
        m_driver = m_isPostgres ? openPostgres(m_location) : openSqlite(m_location);
    }
    return *m_driver;
}

// That the database has restarted shows only when the connection is next used. Outside a transaction, nothing but
// reads and BEGIN are sent, so the statement can be sent again.
void Database::run(const QString& sql, const Row& values, Driver::Mode mode, const RowVisitor& visit) {
    if (!m_isPostgres || m_isInTransaction || !m_driver || !m_driver->isUsable()) {
        driver().run(sql, values, mode, visit);
        return;
    }
    bool hasVisited = false;
    try {
        m_driver->run(sql, values, mode, [&](const Row& row) {
            hasVisited = true;
            if (visit) {
                visit(row);
            }
        });
    } catch (const StoreError&) {
        if (hasVisited || m_driver->isUsable()) {
            throw;
        }
        driver().run(sql, values, mode, visit);
    }
}

Transaction::Transaction(Database& database, Mode mode) : m_database(database), m_mode(mode) {
    if (mode == Mode::Write) {
        database.driver().lockForWriting();
    }
    auto endOnError = qScopeGuard([this] { end(); });
    if (database.isPostgres()) {
        database.execute(mode == Mode::Write ? QStringLiteral("BEGIN ISOLATION LEVEL READ COMMITTED")
                                             : QStringLiteral("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"));
    } else {
        database.execute(mode == Mode::Write ? QStringLiteral("BEGIN IMMEDIATE") : QStringLiteral("BEGIN"));
    }
    endOnError.dismiss();
    database.m_isInTransaction = true;
}

Transaction::~Transaction() {
    if (!m_database.m_isInTransaction) {
        return;
    }
    try {
        m_database.query("ROLLBACK");
    } catch (const StoreError&) {
        // After a full disk the database has rolled back by itself. In any other case, closing the connection does.
        m_database.m_driver.reset();
    }
    end();
}

void Transaction::commit(const std::function<void()>& beforeUnlocking) {
    m_database.driver().commit();
    if (beforeUnlocking) {
        beforeUnlocking();
    }
    end();
}

void Transaction::end() {
    m_database.m_isInTransaction = false;
    if (m_mode == Mode::Write && m_database.m_driver) {
        m_database.m_driver->unlockAfterWriting();
    }
}

DatabasePool::Lease DatabasePool::lease() {
    constexpr std::size_t mostIdle = 12;
    const auto giveBack = [this](Database* database) {
        std::unique_ptr<Database> owned(database);
        const std::lock_guard lock(m_mutex);
        if (m_idle.size() < mostIdle) {
            m_idle.push_back(std::move(owned));
        }
    };
    const std::lock_guard lock(m_mutex);
    if (m_idle.empty()) {
        return {new Database(m_location), giveBack};
    }
    Lease taken(m_idle.back().release(), giveBack);
    m_idle.pop_back();
    return taken;
}

QString placeholders(qsizetype count) {
    return QStringLiteral("?, ").repeated(count).chopped(count > 0 ? 2 : 0);
}

} // namespace keyturn::server
