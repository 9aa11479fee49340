#include "server/store/database.h"

#include "core/crypto/digest.h"
#include "server/http/outgoing.h"

#include <QSqlError>
#include <QSqlRecord>
#include <QUrlQuery>

namespace keyturn::server {
namespace {

void aimAtPostgres(QSqlDatabase& database, const QUrl& url) {
    database.setHostName(url.host());
    database.setPort(url.port());
    database.setUserName(url.userName());
    database.setDatabaseName(url.path().mid(1));
    // The last of two equal options counts, so these are defaults.
    QStringList options{"connect_timeout=10", "tcp_user_timeout=30000", "keepalives_idle=30",
                        "application_name=keyturn"};
    if (!url.host().isEmpty() && !http::isLoopback(url.host())) {
        options << "sslmode=verify-full";
    }
    for (auto [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        options << name + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
    }
    database.setConnectOptions(options.join(';'));
}

/// Qt would store a null QString as NULL, and PostgreSQL takes no NUL in text.
QVariant storable(const QVariant& value) {
    if (value.typeId() != QMetaType::QString) {
        return value;
    }
    QString text = value.toString();
    return text.isEmpty() ? QString("") : text.replace(QChar::Null, QChar::ReplacementCharacter);
}

} // namespace

bool isPostgresUrl(const QString& location) {
    return location.startsWith("postgresql://") || location.startsWith("postgres://");
}

Database::Database(const QString& location) : m_name(randomHex(8)), m_isPostgres(isPostgresUrl(location)) {
    m_connection = QSqlDatabase::addDatabase(m_isPostgres ? "QPSQL" : "QSQLITE", m_name);
    if (m_isPostgres) {
        aimAtPostgres(m_connection, QUrl(location));
    } else {
        m_connection.setDatabaseName(location);
        m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    }
}

Database::~Database() {
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(m_name);
}

QList<Row> Database::query(const QString& sql, const QVariantList& values) {
    QList<Row> rows;
    forEach(sql, values, [&rows](const Row& row) { rows.append(row); });
    return rows;
}

// That the database has restarted shows only when the connection is next used. Outside a transaction, nothing but
// reads and BEGIN are sent, so the statement can be sent again.
void Database::forEach(const QString& sql, const QVariantList& values, const Visit& visit) {
    const bool mayBeStale = m_isPostgres && !m_isInTransaction && m_connection.isOpen();
    if (!m_isInTransaction && !m_connection.isOpen()) {
        connect();
    }
    bool hasVisited = false;
    try {
        run(sql, values, [&](const Row& row) {
            hasVisited = true;
            visit(row);
        });
    } catch (const StoreError&) {
        if (!mayBeStale || hasVisited) {
            throw;
        }
        connect();
        run(sql, values, visit);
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

void Database::connect() {
    m_statements.clear();
    m_connection.close();
    if (!m_connection.open()) {
        throw StoreError("The database " + m_connection.databaseName() +
                         " cannot be opened: " + m_connection.lastError().text());
    }
    // A node that hangs must give up its lock, and what retention erases must not linger in free pages.
    const QStringList settings =
        m_isPostgres
            ? QStringList{"SET synchronous_commit = on", "SET client_min_messages = error",
                          "SET idle_in_transaction_session_timeout = '30s'"}
            : QStringList{"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA secure_delete = ON"};
    auto closeUnlessSet = qScopeGuard([this] { m_connection.close(); });
    for (const QString& setting : settings) {
        run(setting, {}, [](const Row&) {});
    }
    closeUnlessSet.dismiss();
}

void Database::run(const QString& sql, const QVariantList& values, const Visit& visit) {
    // PostgreSQL prepares no BEGIN, SAVEPOINT or CREATE.
    const bool isPrepared = !m_isPostgres || !values.isEmpty();
    auto found = m_statements.find(sql);
    if (found == m_statements.end()) {
        QSqlQuery made(m_connection);
        made.setForwardOnly(true);
        if (isPrepared && !made.prepare(sql)) {
            throw StoreError(made.lastError().text());
        }
        found = m_statements.emplace(sql, std::move(made)).first;
    }
    QSqlQuery& statement = found->second;
    for (int index = 0; index < values.size(); ++index) {
        statement.bindValue(index, storable(values[index]));
    }
    const auto finish = qScopeGuard([&statement] { statement.finish(); });
    const bool hasRun = isPrepared ? statement.exec() : statement.exec(sql);
    Row row(hasRun ? statement.record().count() : 0);
    while (!row.isEmpty() && statement.next()) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = statement.value(column);
        }
        visit(row);
    }
    if (!hasRun || statement.lastError().isValid()) {
        // The first line only: the next ones quote the row.
        throw StoreError("The database failed: " + statement.lastError().text().section('\n', 0, 0));
    }
}

// Qt's own transaction() is deferred in SQLite, and fails with "database is locked" at the first write.
Transaction::Transaction(Database& database, Mode mode) : m_database(&database) {
    if (database.isPostgres()) {
        database.execute(mode == Mode::Write ? "BEGIN ISOLATION LEVEL READ COMMITTED"
                                             : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    } else {
        database.execute(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    }
    database.m_isInTransaction = true;
}

Transaction::~Transaction() {
    if (m_database == nullptr) {
        return;
    }
    try {
        m_database->execute("ROLLBACK");
    } catch (const StoreError& error) {
        // After a full disk or a lost connection, the database has rolled back by itself.
        qWarning("Rollback: %s", error.what());
    }
    m_database->m_isInTransaction = false;
}

void Transaction::commit() {
    m_database->execute("COMMIT");
    std::exchange(m_database, nullptr)->m_isInTransaction = false;
}

QString placeholders(qsizetype count) {
    return QStringList(count, "?").join(", ");
}

} // namespace keyturn::server
