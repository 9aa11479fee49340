#include "server/store/database.h"

#include "core/base/names.h"
#include "core/crypto/digest.h"
#include "server/addresses.h"

#include <QRegularExpression>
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
    if (!url.host().isEmpty() && !isLoopback(url.host())) {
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

QString tableWrittenBy(const QString& sql) {
    static const QRegularExpression harmless(R"(\A(SELECT|BEGIN|COMMIT|SAVEPOINT|RELEASE|PRAGMA)\b)");
    static const QRegularExpression write(R"(\A(?:INSERT INTO|UPDATE|DELETE FROM) (\w+))");
    const QString table = write.match(sql).captured(1);
    return table.isEmpty() && !harmless.match(sql).hasMatch() ? "*" : table;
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

QList<Row> Database::querySteady(const QString& table, const QString& sql, const QVariantList& values) {
    constexpr std::size_t mostKept = 256;
    if (!m_keepsAnswers) {
        return query(sql, values);
    }
    const auto kept = std::ranges::find_if(
        m_steadyAnswers, [&](const Answer& answer) { return answer.sql == sql && answer.values == values; });
    if (kept != m_steadyAnswers.end()) {
        return kept->rows;
    }
    QList<Row> rows = query(sql, values);
    if (m_steadyAnswers.size() >= mostKept) {
        m_steadyAnswers.clear();
    }
    m_steadyAnswers.push_back({table, sql, values, rows});
    return rows;
}

std::optional<Row> Database::first(const QString& sql, const QVariantList& values) {
    const QList<Row> rows = query(sql, values);
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
}

// SQLite tells whether another connection has committed since; PostgreSQL does not.
void Database::keepSteadyAnswers() {
    const QVariant version = m_isPostgres ? QVariant() : query("PRAGMA data_version").at(0).at(0);
    if (std::exchange(m_dataVersion, version) != version || m_isPostgres) {
        m_steadyAnswers.clear();
    }
    m_keepsAnswers = true;
}

void Database::connect() {
    m_steadyAnswers.clear();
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
            : QStringList{"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA secure_delete = ON",
                          "PRAGMA temp_store = MEMORY", "PRAGMA wal_autocheckpoint = 4000"};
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
        found = m_statements.emplace(sql, Statement{std::move(made), tableWrittenBy(sql)}).first;
    }
    if (const QString& written = found->second.writtenTable; !written.isEmpty()) {
        std::erase_if(m_steadyAnswers,
                      [&](const Answer& answer) { return written == u"*" || answer.table == written; });
    }
    QSqlQuery& statement = found->second.query;
    // Binding by position would format a placeholder's name each time.
    for (const QVariant& value : values) {
        statement.addBindValue(storable(value));
    }
    const auto finish = qScopeGuard([&statement] { statement.finish(); });
    const bool hasRun = isPrepared ? statement.exec() : statement.exec(sql);
    Row row;
    while (hasRun && statement.isSelect() && statement.next()) {
        row.resize(row.isEmpty() ? statement.record().count() : row.size());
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
    m_database->m_keepsAnswers = false;
}

void Transaction::commit() {
    m_database->execute("COMMIT");
    m_database->m_isInTransaction = false;
    std::exchange(m_database, nullptr)->m_keepsAnswers = false;
}

QString placeholders(qsizetype count) {
    return QStringLiteral("?, ").repeated(count).chopped(count > 0 ? 2 : 0);
}

} // namespace keyturn::server
