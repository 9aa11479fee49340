#include "core/audit/entry.h"
#include "server/audit/log.h"
#include "server/store/copying.h"
#include "server/store/migrations.h"
#include "server/store/requests.h"
#include "support/fixtures.h"
#include "support/postgres.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

namespace keyturn::test {

/// On SQLite, and under `with-postgres` on PostgreSQL.
class StoreTest : public QObject {
    Q_OBJECT
    using Database = server::Database;
    QTemporaryDir m_folder;
    QString m_location;

    static void append(server::Write& write) {
        server::audit::append(write, {.kind = EventKind::SignedIn, .actor = "a"});
    }

    std::unique_ptr<server::Writer> migratedWriter() const {
        Database database(m_location);
        server::migrate(database);
        return std::make_unique<server::Writer>(m_location, systemTime, [](const QStringList&) {});
    }

    /// From the entries themselves, and not from the stored subtrees.
    static merkle::Frontier treeOf(Database& database) {
        merkle::Frontier tree;
        database.forEach("SELECT body FROM entries ORDER BY number", {},
                         [&tree](const server::Row& row) { tree.add(merkle::leafHash(row[0].toByteArray())); });
        return tree;
    }

private slots:
    void init() {
        const QString url = freshPostgresDatabase();
        m_location = url.isEmpty() ? m_folder.filePath(QTest::currentTestFunction()) : url;
    }

    void valuesComeBackAsTheyWent() {
        Database database(m_location);
        server::migrate(database);
        const QByteArray bytes("\0\xff'\\x", 5);
        const QString text = QString("it's \\ ? $1 😀") + QChar(0);
        database.execute("INSERT INTO outbox VALUES (?, ?, '', '', 0, '', ?, 0, ?)",
                         {text, QString(), epochMs(Instant::min()), bytes});
        const server::Row row =
            database.first("SELECT tenant, id, due_at, body FROM outbox WHERE tenant = ?", {text}).value();
        QCOMPARE(row, (server::Row{text.chopped(1) + QChar::ReplacementCharacter, "", epochMs(Instant::min()), bytes}));
    }

    void aFailedJobLeavesNothingAndHarmsNoOther() {
        const auto writer = migratedWriter();
        QVERIFY_THROWS_EXCEPTION(server::StoreError, writer->run("t", [](server::Write& write) {
            append(write);
            write.scope.db.execute("INSERT INTO heads (tenant, entry) VALUES (?, 1)", {"t"});
        }));
        writer->run("t", append);
        Database database(m_location);
        QCOMPARE(treeOf(database).size(), 1U);
    }

    void aKeptAnswerIsNeverStale() {
        const auto writer = migratedWriter();
        const auto count = [](server::Write& write) {
            return write.scope.db.querySteady("freezes", "SELECT name FROM freezes WHERE tenant = ?", {"t"}).size();
        };
        const QString insert = "INSERT INTO freezes VALUES ('t', 'tool', ?, ?)";
        QCOMPARE(writer->run("t", count), 0);
        Database(m_location).execute(insert, {"from outside", QByteArray("{}")});
        QCOMPARE(writer->run("t", count), 1);
        qsizetype withinTheJob = 0;
        QVERIFY_THROWS_EXCEPTION(server::StoreError, writer->run("t", [&](server::Write& write) {
            count(write);
            write.scope.db.execute(insert, {"rolled back", QByteArray("{}")});
            withinTheJob = count(write);
            throw server::StoreError("No.");
        }));
        QCOMPARE(withinTheJob, 2);
        QCOMPARE(writer->run("t", count), 1);
    }

    void aReaderSeesOneSnapshot() {
        const auto writer = migratedWriter();
        writer->run("t", append);
        Database database(m_location);
        const server::Transaction snapshot(database, server::Transaction::Mode::Read);
        QCOMPARE(server::audit::head({database, "t"}), 1);
        writer->run("t", append);
        QCOMPARE(server::audit::head({database, "t"}), 1);
    }

    void writersThatStartTogetherMigrateOnceAndLeaveNoGap() {
        Database database(m_location);
        database.execute("SELECT 1");
        std::vector<std::jthread> nodes;
        for (int node = 0; node < 3; ++node) {
            nodes.emplace_back([this] {
                const auto writer = migratedWriter();
                for (int entry = 0; entry < 40; ++entry) {
                    writer->run("t", append);
                }
            });
        }
        nodes.clear();
        QCOMPARE(server::audit::head({database, "t"}), 120);
        QCOMPARE(treeOf(database).size(), 120U);
    }

    void aNewerDatabaseIsRefused() {
        Database database(m_location);
        server::migrate(database);
        database.execute("INSERT INTO migrations (number) VALUES (999)");
        QVERIFY_THROWS_EXCEPTION(server::StoreError, server::migrate(database));
    }

    // Each is a demo's, with its checkpoint and public keys beside it.
    void aDatabaseOfEachReleasedFormatOpensWhole() {
        for (const int format : {1}) {
            const QString fixture = KEYTURN_SOURCE_DIR "/tests/fixtures/format-" + QString::number(format);
            const QString copy = m_folder.filePath("format-" + QString::number(format));
            QVERIFY(QFile::copy(fixture + ".sqlite", copy));
            Database stored(copy);
            server::migrate(stored);
            init();
            Database database(server::isPostgresUrl(m_location) ? m_location : copy);
            if (database.isPostgres()) {
                server::migrate(database);
                server::copyStore(stored, database);
            }
            const auto state = wire::decode<LogState>(parseOwnJson(contentOf(fixture + ".json"))).value();
            QCOMPARE(treeOf(database).root(), Checkpoint::open(state.checkpoint, LogKeys(state.keys))->root);
            const auto ids = database.query("SELECT id FROM requests");
            QVERIFY(ids.size() >= 10);
            for (const server::Row& id : ids) {
                QVERIFY(server::store::request({database, "demo"}, id[0].toString()).value().request.current.intact());
            }
        }
    }
};

KEYTURN_SUITE(StoreTest, "store");

} // namespace keyturn::test

#include "store_test.moc"
