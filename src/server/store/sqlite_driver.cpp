#include "server/platform/system.h"
#include "server/store/driver.h"
#include "server/store/joined_log_writes.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QScopeGuard>
#include <QThread>
#include <QVarLengthArray>
#include <sqlite3.h>
#include <unordered_map>

namespace keyturn::server {
namespace {

constexpr int lockTimeoutMs = 10'000;

class SqliteDriver final : public Driver {
public:
    explicit SqliteDriver(const QString& path) : m_writeLock(path + "-lock") {
        // Counting its memory would take a lock at every allocation.
        [[maybe_unused]] static const int isConfigured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
        sqlite3* opened = nullptr;
        const int result = sqlite3_open_v2(path.toUtf8().constData(), &opened,
                                           SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
        m_connection.reset(opened);
        if (result != SQLITE_OK) {
            throw StoreError("The database " + path + " cannot be opened: " + sqlite3_errstr(result));
        }
        sqlite3_busy_timeout(opened, lockTimeoutMs);
        // What retention erases must not stay in free pages.
        check(sqlite3_exec(opened,
                           "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; "
                           "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 2000",
                           nullptr, nullptr, nullptr));
    }

    void run(const QString& sql, const Row& values, Mode mode, const RowVisitor& visit) override {
        Statement once(nullptr, sqlite3_finalize);
        Statement& kept =
            mode == Mode::Once ? once : m_statements.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
        if (!kept) {
            sqlite3_stmt* made = nullptr;
            check(sqlite3_prepare_v2(m_connection.get(), sql.toUtf8().constData(), -1, &made, nullptr));
            kept.reset(made);
        }
        sqlite3_stmt* statement = kept.get();
        StoredBytes bound;
        const auto reset = qScopeGuard([statement] {
            sqlite3_reset(statement);
            sqlite3_clear_bindings(statement);
        });
        for (int index = 0; index < values.size(); ++index) {
            check(bind(statement, index + 1, values[index], bound));
        }
        int result = SQLITE_OK;
        for (Row row; (result = sqlite3_step(statement)) == SQLITE_ROW;) {
            row.clear();
            row.reserve(sqlite3_column_count(statement));
            for (int column = 0; column < sqlite3_column_count(statement); ++column) {
                row.append(valueIn(statement, column));
            }
            if (visit) {
                visit(row);
            }
        }
        check(result == SQLITE_DONE ? SQLITE_OK : result);
        if (mode == Mode::DeferredForOneRow && sqlite3_changes(m_connection.get()) != 1) {
            throw RowMissing();
        }
    }

    void commit() override {
        const auto joined = isWritingToLog() ? std::make_unique<JoinedLogWrites>(m_connection.get()) : nullptr;
        run(QStringLiteral("COMMIT"), {}, Mode::Prepared, {});
    }

    bool isUsable() const override { return true; }

    // Before 3.51.3, SQLite can lose a commit that one connection makes while another begins a checkpoint: see
    // "The WAL-Reset Bug" at sqlite.org/wal.html. A checkpoint is part of a commit, and this lock keeps two apart.
    void lockForWriting() override {
        if (!m_writeLock.isOpen() && !m_writeLock.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner)) {
            throw StoreError("Cannot open " + m_writeLock.fileName() + ": " + m_writeLock.errorString());
        }
        for (const QDeadlineTimer deadline(lockTimeoutMs); !tryLockFile(m_writeLock);) {
            if (deadline.hasExpired()) {
                throw StoreError("The database failed: another program has been writing to it for ten seconds.");
            }
            QThread::usleep(200);
        }
    }

    void unlockAfterWriting() override { unlockFile(m_writeLock); }

private:
    using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

    /// Statements are long, and few have both one length and one end.
    struct HashOfEnd {
        std::size_t operator()(const QString& sql) const {
            return qHash(QStringView(sql).right(16), static_cast<std::size_t>(sql.size()));
        }
    };

    /// `kept` holds text and blobs while the statement runs.
    static int bind(sqlite3_stmt* statement, int place, const QVariant& value, StoredBytes& kept) {
        switch (value.typeId()) {
        case QMetaType::QString: {
            const QByteArrayView text = kept.of(value);
            return sqlite3_bind_text(statement, place, text.data(), static_cast<int>(text.size()), SQLITE_STATIC);
        }
        case QMetaType::QByteArray: {
            const QByteArrayView bytes = kept.of(value);
            return sqlite3_bind_blob(statement, place, bytes.data(), static_cast<int>(bytes.size()), SQLITE_STATIC);
        }
        case QMetaType::Double:
            return sqlite3_bind_double(statement, place, value.toDouble());
        default:
            return value.isNull() ? SQLITE_OK : sqlite3_bind_int64(statement, place, value.toLongLong());
        }
    }

    static QVariant valueIn(sqlite3_stmt* statement, int column) {
        const int type = sqlite3_column_type(statement, column);
        if (type == SQLITE_TEXT || type == SQLITE_BLOB) {
            const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
            const QByteArrayView bytes(data, sqlite3_column_bytes(statement, column));
            return type == SQLITE_TEXT ? QVariant(storedText(bytes)) : QVariant(bytes.toByteArray());
        }
        if (type == SQLITE_INTEGER) {
            return qint64{sqlite3_column_int64(statement, column)};
        }
        return type == SQLITE_FLOAT ? QVariant(sqlite3_column_double(statement, column)) : QVariant();
    }

    /// Some file systems cannot have a write-ahead log, and SQLite opens it only when it is needed.
    bool isWritingToLog() {
        bool hasLog = false;
        if (sqlite3_txn_state(m_connection.get(), "main") == SQLITE_TXN_WRITE) {
            run(QStringLiteral("PRAGMA journal_mode"), {}, Mode::Prepared,
                [&](const Row& row) { hasLog = row[0] == "wal"; });
        }
        return hasLog;
    }

    void check(int result) const {
        if (result != SQLITE_OK) {
            const QString advice =
                result == SQLITE_CORRUPT || result == SQLITE_NOTADB
                    ? ". The file is damaged, or does not belong with the -wal file beside it. Restore a backup."
                    : "";
            throw StoreError("The database failed: " + QString::fromUtf8(sqlite3_errmsg(m_connection.get())) + advice);
        }
    }

    QFile m_writeLock;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_connection{nullptr, sqlite3_close};
    std::unordered_map<QString, Statement, HashOfEnd> m_statements;
};

} // namespace

std::unique_ptr<Driver> openSqlite(const QString& path) {
    return std::make_unique<SqliteDriver>(path);
}

} // namespace keyturn::server
