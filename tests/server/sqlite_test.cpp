#include "server/engine/engine.h"
#include "server/store/listing.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"
#include "server/store/summaries.h"
#include "support/demo_server.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <sqlite3.h>

namespace keyturn::test {

/// What Keyturn relies on in SQLite alone.
class SqliteTest : public QObject {
    Q_OBJECT
    using Database = server::Database;
    using Transaction = server::Transaction;
    QTemporaryDir m_folder;

    static inline std::mutex stepsMutex;
    /// By SQL: the most steps of SQLite's virtual machine that one run took.
    static inline QMap<QString, int> mostSteps;

    static int noteSteps(unsigned, void*, void* ran, void*) {
        auto* statement = static_cast<sqlite3_stmt*>(ran);
        const std::lock_guard lock(stepsMutex);
        int& most = mostSteps[sqlite3_sql(statement)];
        most = std::max(most, sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 1));
        return 0;
    }

    static int watchConnection(sqlite3* connection, char**, const sqlite3_api_routines*) {
        return sqlite3_trace_v2(connection, SQLITE_TRACE_PROFILE, noteSteps, nullptr);
    }

    static void putRows(Database& database, int count, char filling) {
        for (int number = 0; number < count; ++number) {
            database.execute("INSERT OR REPLACE INTO pages VALUES (?, ?)", {number, QByteArray(3000, filling)});
        }
    }

    static qint64 rowsWith(Database& database, char filling) {
        return database.query("SELECT COUNT(*) FROM pages WHERE body = ?", {QByteArray(3000, filling)})[0][0]
            .toLongLong();
    }

private slots:
    void aCommitIsWholeInTheLog_data() {
        QTest::addColumn<int>("rows");
        QTest::newRow("one page") << 1;
        QTest::newRow("several joined writes") << 100;
        QTest::newRow("more than the page cache, so that pages are written twice") << 1200;
    }

    void aCommitIsWholeInTheLog() {
        QFETCH(const int, rows);
        const QString path = m_folder.filePath(QString::number(rows));
        Database first(path);
        Database second(path);
        first.execute("CREATE TABLE pages (number INTEGER PRIMARY KEY, body BLOB)");
        {
            const Transaction rolledBack(second, Transaction::Mode::Write);
            putRows(second, rows, 'a');
        }
        Transaction transaction(first, Transaction::Mode::Write);
        putRows(first, rows, 'b');
        putRows(first, rows, 'c');
        transaction.commit();
        QCOMPARE(rowsWith(second, 'c'), rows);

        // As after a crash: the log is read from its start, with its checksums.
        QVERIFY(QFile::copy(path, path + " copy") && QFile::copy(path + "-wal", path + " copy-wal"));
        Database copy(path + " copy");
        QCOMPARE(rowsWith(copy, 'c'), rows);
        QCOMPARE(copy.query("PRAGMA integrity_check")[0][0], "ok");
    }

    void commitsWithoutALog_data() {
        QTest::addColumn<QString>("journal");
        QTest::newRow("a rollback journal") << "DELETE";
        QTest::newRow("no journal") << "OFF";
    }

    void commitsWithoutALog() {
        QFETCH(const QString, journal);
        Database database(m_folder.filePath(journal));
        database.execute("PRAGMA journal_mode = " + journal);
        database.execute("CREATE TABLE pages (number INTEGER PRIMARY KEY, body BLOB)");
        Transaction transaction(database, Transaction::Mode::Write);
        putRows(database, 100, 'a');
        transaction.commit();
        QCOMPARE(rowsWith(database, 'a'), 100);
    }

    void commitsBeforeTheLogIsOpened() {
        Database database(m_folder.filePath("new"));
        Transaction(database, Transaction::Mode::Read).commit();
        QCOMPARE(database.query("PRAGMA journal_mode")[0][0], "wal");
    }

    // SQLite has no statistics here, so a new index can change the plan of any statement.
    void noLookupReadsAllOfHistory() {
        constexpr int requests = 600;
        DemoServer demo(quickPolicy(), {"--empty", "--history", QString::number(requests)});
        demo.kill();
        const server::Connectors connectors;
        server::Engine engine({demo.database(), demo.path("last-commits"), "console"},
                              server::ServerKeys::in(demo.path("keys.json")), connectors);
        const auto extension = reinterpret_cast<void (*)()>(reinterpret_cast<void*>(watchConnection));
        sqlite3_auto_extension(extension);
        Database database(demo.database());
        database.query("SELECT 1");
        sqlite3_cancel_auto_extension(extension);

        namespace store = server::store;
        const server::StateKey key(engine.keys().secrets.key());
        const server::Scope scope{database, "demo", key};
        const store::Head head = store::head(scope);
        const Request request = store::request(scope, store::changedBetween(scope, head.entry - 20, head.entry).first())
                                    .value()
                                    .decode()
                                    .value();
        const Account agent{.name = request.status.agent.value(), .kind = AccountKind::Agent};
        const Subjects subjects = actionSubjects(request.current.content());
        const Status& status = request.status;

        store::forEachLiveRow(scope, [](const store::StoredRow&, bool) {});
        QCOMPARE(store::earlierFiling(scope, agent.name, std::nullopt, status.fingerprint, {}), request.id);
        QCOMPARE(store::earlierFiling(scope, agent.name, std::nullopt, {}, status.verbatimPrint), request.id);
        QVERIFY(!store::earlierFiling(scope, agent.name, "key", {}, {}));
        QVERIFY(store::hasFiled(scope, agent.name) && !store::hasFiled(scope, "nobody"));
        store::liveUndoOf(scope, request.id);
        store::rowsChangedSince(scope, head.entry, head.revision);
        store::movedOnConnector(scope, "sandbox", request.id, head.entry);
        store::pastReservations(scope, request.binding(), systemTime());
        store::closedNeighbours(scope, subjects, request.id);
        store::amountsPaidOn(scope, subjects + Subjects{{"number 1", "class money_out"}}, request.id, Instant());
        store::filedAfter(scope, agent, State::Pending, 0, 5);
        store::filedAfter(scope, agent, std::nullopt, head.entry / 2, 5);
        store::changedAfter(scope, agent, {head.entry - 5, {}}, head.entry, 5);
        store::waitingForPeople(scope);

        QVERIFY(mostSteps.size() > 15);
        for (const auto& [sql, steps] : mostSteps.asKeyValueRange()) {
            // Reading all rows takes three steps or more for each.
            QVERIFY2(steps < 2 * requests, qPrintable(QString("%1 steps: %2").arg(steps).arg(sql)));
        }
    }
};

KEYTURN_SUITE(SqliteTest, "sqlite");

} // namespace keyturn::test

#include "sqlite_test.moc"
