#include "server/store/database.h"

#include "core/crypto/digest.h"

#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>

namespace keyturn::server {

Database::Database(const QString& path) : m_connection(randomHex(8)) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    if (!database.open()) {
        throw StoreError(path + " cannot be opened: " + database.lastError().text());
    }
    execute("PRAGMA journal_mode = WAL");
    execute("PRAGMA synchronous = FULL");
    // What retention erases must not linger in free pages.
    execute("PRAGMA secure_delete = ON");
}

Database::~Database() {
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

QList<Row> Database::query(const QString& sql, const QVariantList& values) {
    QList<Row> rows;
    forEach(sql, values, [&rows](const Row& row) { rows.append(row); });
    return rows;
}

void Database::forEach(const QString& sql, const QVariantList& values, const std::function<void(const Row&)>& visit) {
    auto found = m_statements.find(sql);
    if (found == m_statements.end()) {
        QSqlQuery prepared(QSqlDatabase::database(m_connection));
        prepared.setForwardOnly(true);
        if (!prepared.prepare(sql)) {
            throw StoreError(prepared.lastError().text());
        }
        found = m_statements.emplace(sql, std::move(prepared)).first;
    }
    QSqlQuery& statement = found->second;
    for (int index = 0; index < values.size(); ++index) {
        // Qt would store a null QString as NULL.
        const bool isEmptyText = values[index].typeId() == QMetaType::QString && values[index].toString().isEmpty();
        statement.bindValue(index, isEmptyText ? QVariant(QString("")) : values[index]);
    }
    const auto finish = qScopeGuard([&statement] { statement.finish(); });
    Row row(statement.exec() ? statement.record().count() : 0);
    while (!row.isEmpty() && statement.next()) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = statement.value(column);
        }
        visit(row);
    }
    if (statement.lastError().isValid()) {
        throw StoreError(statement.lastError().text());
    }
}

QList<Row> Database::queryOnce(const QString& sql, const QVariantList& values) {
    const auto forget = qScopeGuard([&] { m_statements.erase(sql); });
    return query(sql, values);
}

std::optional<Row> Database::first(const QString& sql, const QVariantList& values) {
    const QList<Row> rows = query(sql, values);
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
}

// Qt's own transaction() is deferred, and fails with "database is locked" at the first write.
Transaction::Transaction(Database& database, Mode mode) : m_database(&database) {
    database.execute(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    try {
        if (m_database != nullptr) {
            m_database->execute("ROLLBACK");
        }
    } catch (const StoreError& error) {
        // After a full disk or an I/O error, SQLite has rolled back by itself.
        qWarning("Rollback: %s", error.what());
    }
}

void Transaction::commit() {
    m_database->execute("COMMIT");
    m_database = nullptr;
}

QString placeholders(qsizetype count) {
    return QStringList(count, "?").join(", ");
}

} // namespace keyturn::server
