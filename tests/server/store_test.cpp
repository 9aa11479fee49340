#include "core/audit/entry.h"
#include "core/json/strict.h"
#include "server/engine/engine.h"
#include "server/store/copying.h"
#include "server/store/heads.h"
#include "server/store/migrations.h"
#include "server/store/requests.h"
#include "support/fixtures.h"
#include "support/postgres.h"
#include "support/suite.h"

#include <QDir>
#include <QSemaphore>
#include <QTemporaryDir>
#include <thread>

namespace keyturn::test {

/// On SQLite, and under `with-postgres` on PostgreSQL.
class StoreTest : public QObject {
    Q_OBJECT
    using Database = server::Database;
    QTemporaryDir m_folder;
    QString m_location;
    server::ServerKeys m_keys = server::ServerKeys::in(m_folder.filePath("keys.json"));
    server::StateKey m_key{m_keys.secrets.key()};
    server::Connectors m_connectors;

    static void append(server::Write& write) { write.append({.kind = EventKind::SignedIn, .actor = "a"}); }

    std::unique_ptr<server::Engine> startedEngine(const QString& writerName = "server") const {
        const QString lastCommits = m_folder.filePath(QString(QTest::currentTestFunction()) + " commits");
        return std::make_unique<server::Engine>(server::Engine::Settings{m_location, lastCommits, writerName}, m_keys,
                                                m_connectors);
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
        server::migrate(database, m_key);
        const QByteArray bytes("\0\xff'\\x", 5);
        const QString text = QChar(QChar::ByteOrderMark) + QString("it's \\ ? $1 😀") + QChar(0);
        database.execute("INSERT INTO outbox VALUES (?, ?, '', '', 0, '', ?, 0, ?, NULL)",
                         {text, QString(), epochMs(Instant::min()), bytes});
        const server::Row row =
            database.first("SELECT tenant, id, due_at, body FROM outbox WHERE tenant = ?", {text}).value();
        QCOMPARE(row, (server::Row{text.chopped(1) + QChar::ReplacementCharacter, "", epochMs(Instant::min()), bytes}));
    }

    void aFailedJobLeavesNothingAndHarmsNoOther() {
        const auto engine = startedEngine();
        QVERIFY_THROWS_EXCEPTION(server::StoreError, engine->run("t", [](server::Write& write) {
            append(write);
            write.scope().db.execute("INSERT INTO heads (tenant, entry) VALUES (?, 1)", {"t"});
        }));
        engine->run("t", append);
        Database database(m_location);
        QCOMPARE(treeOf(database).size(), 1U);
    }

    void aFailedJobTakesNoneOfItsCommitWithIt() {
        const auto engine = startedEngine();
        QSemaphore release;
        QSemaphore finished;
        std::atomic<int> failures = 0;
        const auto count = [&](const std::exception_ptr& failure) {
            failures += failure ? 1 : 0;
            finished.release();
        };
        const auto addAccount = [](const QString& name) {
            return [name](server::Write& write) {
                append(write);
                write.put(server::store::AccountRow{{.name = name}, {}});
                if (name == "second") {
                    throw std::runtime_error("No.");
                }
            };
        };
        // The writer is kept busy, so that the three share a commit.
        engine->submit("other", [&](server::Write&) { release.acquire(); }, count);
        for (const char* name : {"first", "second", "third"}) {
            engine->submit("t", addAccount(name), count);
        }
        release.release();
        finished.acquire(4);
        QCOMPARE(failures, 1);
        const auto reader = engine->read("t");
        QVERIFY(reader.account("first") && !reader.account("second") && reader.account("third"));
        QCOMPARE(reader.state().head.entry, 2);
        QVERIFY(!server::inspect(reader.scope(), {}).fault);
    }

    void jobsOfOneKindRunTogetherAndPassNoJobWithoutOne() {
        const auto engine = startedEngine();
        QSemaphore release;
        QString order;
        const auto ignore = [](const std::exception_ptr&) {};
        const auto submit = [&](const QString& tenant, char name, server::Engine::JobKind kind) {
            engine->submit(tenant, [&order, name](server::Write&) { order += name; }, ignore, kind);
        };
        engine->submit("other", [&](server::Write&) { release.acquire(); }, ignore);
        submit("t", 'a', 1);
        submit("t", 'b', 2);
        submit("t", 'c', 1);
        submit("t", 'd', std::nullopt);
        submit("t", 'e', 1);
        submit("t", 'f', 2);
        submit("third", 'g', 1);
        release.release();
        engine->stop();
        QCOMPARE(order, "acbdefg");
    }

    void aReaderSeesOneSnapshot() {
        const auto engine = startedEngine();
        engine->run("t", append);
        Database database(m_location);
        const server::Transaction snapshot(database, server::Transaction::Mode::Read);
        QCOMPARE(server::store::head({database, "t", m_key}).entry, 1);
        engine->run("t", append);
        QCOMPARE(server::store::head({database, "t", m_key}).entry, 1);
    }

    void writersThatStartTogetherMigrateOnceAndLeaveNoGap() {
        Database database(m_location);
        database.execute("SELECT 1");
        std::vector<std::jthread> nodes;
        for (int node = 0; node < 3; ++node) {
            nodes.emplace_back([this, node] {
                const auto engine = startedEngine(QString::number(node));
                for (int entry = 0; entry < 40; ++entry) {
                    engine->run("t", append);
                }
            });
        }
        nodes.clear();
        QCOMPARE(server::store::head({database, "t", m_key}).entry, 120);
        QCOMPARE(treeOf(database).size(), 120U);
        QVERIFY(!server::store::head({database, "t", m_key}).alarm);
    }

    void aNewerDatabaseIsRefused() {
        Database database(m_location);
        server::migrate(database, m_key);
        database.execute("INSERT INTO migrations (number) VALUES (999)");
        QVERIFY_THROWS_EXCEPTION(server::StoreError, server::migrate(database, m_key));
    }

    // Each is a demo's, with its checkpoint and public keys beside it.
    void aDatabaseOfEachReleasedFormatOpensWhole() {
        for (const int format : {1}) {
            const QString fixture = KEYTURN_SOURCE_DIR "/tests/fixtures/format-" + QString::number(format);
            const QString copy = m_folder.filePath("format-" + QString::number(format));
            QVERIFY(QFile::copy(fixture + ".sqlite", copy));
            Database stored(copy);
            server::migrate(stored, m_key);
            init();
            Database database(server::isPostgresUrl(m_location) ? m_location : copy);
            if (database.isPostgres()) {
                server::migrate(database, m_key);
                server::copyStore(stored, database);
            }
            const auto state = wire::decode<LogState>(parseOwnJson(contentOf(fixture + ".json"))).value();
            QCOMPARE(treeOf(database).root(), Checkpoint::open(state.checkpoint, LogKeys(state.keys))->root);
            const auto ids = database.query("SELECT id FROM requests");
            QVERIFY(ids.size() >= 10);
            for (const server::Row& id : ids) {
                const auto raw = server::store::request({database, "demo", m_key}, id[0].toString()).value();
                QVERIFY(raw.isGenuine() && raw.decode().value().current.intact());
            }
            QVERIFY(!server::inspect({database, "demo", m_key}, {}).fault);
        }
    }
};

KEYTURN_SUITE(StoreTest, "store");

} // namespace keyturn::test

#include "store_test.moc"
