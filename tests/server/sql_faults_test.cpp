#include "core/json/canonical.h"
#include "server/connectors/postgres/postgres_connector.h"
#include "server/connectors/postgres/statement.h"
#include "server/shop.h"
#include "support/suite.h"

#include <QTest>
#include <climits>
#include <pthread.h>

namespace keyturn::test {

/// The PostgreSQL connector among other writers, locks and crashes.
class SqlFaultsTest : public QObject {
    Q_OBJECT

    Shop m_shop;

    static inline const QString raise = "UPDATE items SET price = price + 1 WHERE price < 100";

    QString prices() const { return m_shop.sql("SELECT string_agg(price::text, ' ' ORDER BY sku) FROM items"); }

    /// Each run then waits in its first step, after its last preview, until that lock is given up.
    std::unique_ptr<QProcess> holdRuns() const { return m_shop.begin("LOCK keyturn_runs IN SHARE MODE"); }

    bool isAnyoneWaitingFor(const QString& event) const {
        return m_shop.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = '" + event + "'") != "0";
    }

    void makeCommitsWait(bool doWait) const {
        m_shop.sql(QString("ALTER SYSTEM SET synchronous_standby_names = '%1'; SELECT pg_reload_conf()")
                       .arg(doWait ? "none_such" : ""));
        KEYTURN_EVENTUALLY(m_shop.sql("SHOW synchronous_standby_names").isEmpty() != doWait);
    }

private slots:
    void initTestCase() {
        m_shop.sql("CREATE TABLE items (sku text PRIMARY KEY, price int, note text)");
        QCOMPARE(m_shop.run(m_shop.fileOwn(raise)), "verified");
    }

    void init() { m_shop.sql("DELETE FROM items; INSERT INTO items VALUES ('A', 10), ('B', 20)"); }

    void aChangeAfterTheLastPreviewCommitsNothing_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("runs");
        QTest::addColumn<QString>("prices");
        QTest::newRow("a row appears") << "INSERT INTO items VALUES ('C', 30)" << false << "10 20 30";
        QTest::newRow("a row goes") << "DELETE FROM items WHERE sku = 'B'" << false << "10";
        QTest::newRow("a value changes") << "UPDATE items SET price = 15 WHERE sku = 'A'" << false << "15 20";
        QTest::newRow("another column changes") << "UPDATE items SET note = 'x'" << true << "11 21";
    }

    void aChangeAfterTheLastPreviewCommitsNothing() {
        using Status = command::Sent::Status;
        QFETCH(const QString, change);
        QFETCH(const bool, runs);
        server::PostgresConnector connector({m_shop.url(), {}}, 60s);
        const server::ConnectorCall call{{}, std::make_shared<const SqlRule>(SqlRule{.statement = raise})};
        const server::Execution execution{call, {}, change, {.requestId = change}, connector.preview(call).dryRun.diff};
        m_shop.sql(change);
        QCOMPARE(connector.execute(execution).answer, runs ? Status::Accepted : Status::RecordsDiffer);
        QVERIFY(connector.execute(execution).answer != Status::Accepted);
        QCOMPARE(nameOf(connector.verify(call, change, {}).finding), runs ? "applied" : "absent");
        QTEST(prices(), "prices");
    }

    void aHeldLockDelaysTheDryRunAndTheRun() {
        auto lock = m_shop.begin("UPDATE items SET note = 'mine' WHERE sku = 'A'");
        const QJsonValue waiting = m_shop.fileOwn(raise);
        QCOMPARE(waiting["awaits_preview"], true);
        lock.reset();
        KEYTURN_EVENTUALLY(m_shop.server.reload(waiting)["awaits_preview"] == false);

        lock = holdRuns();
        m_shop.server.reviewer("ops").approve(m_shop.server.reload(waiting));
        QCOMPARE(m_shop.server.reaches(waiting, "approved not_sent"), "approved not_sent");
        QCOMPARE(prices(), "10 20");
        lock.reset();
        QCOMPARE(m_shop.server.reaches(waiting, "verified"), "verified");
        QCOMPARE(prices(), "11 21");
    }

    void aLostCommitIsFoundByItsMarker_data() {
        QTest::addColumn<bool>("killsKeyturn");
        QTest::newRow("the connection breaks") << false;
        QTest::newRow("Keyturn is killed") << true;
    }

    void aLostCommitIsFoundByItsMarker() {
        QFETCH(const bool, killsKeyturn);
        const QJsonValue request = m_shop.fileOwn(raise);
        makeCommitsWait(true);
        m_shop.server.reviewer("ops").approve(request);
        KEYTURN_EVENTUALLY(isAnyoneWaitingFor("SyncRep"));
        if (killsKeyturn) {
            m_shop.server.restart();
        }
        m_shop.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
        makeCommitsWait(false);
        QCOMPARE(m_shop.server.reaches(request, "verified"), "verified");
        QCOMPARE(prices(), "11 21");
    }

    void aRowThatIsChangedBackBeforeTheSecondReadIsNotVerified() {
        const QJsonValue request = m_shop.fileOwn(raise);
        makeCommitsWait(true);
        m_shop.server.reviewer("ops").approve(request);
        KEYTURN_EVENTUALLY(isAnyoneWaitingFor("SyncRep"));
        m_shop.server.kill();
        makeCommitsWait(false);
        m_shop.sql("UPDATE items SET price = 10 WHERE sku = 'A'");
        m_shop.server.restart();
        QCOMPARE(m_shop.server.reaches(request, "unknown mismatch"), "unknown mismatch");
        QCOMPARE(prices(), "10 21");
    }

    void aRunThatIsKilledBeforeItsCommitIsSentAgain() {
        const QJsonValue request = m_shop.fileOwn(raise);
        auto hold = holdRuns();
        m_shop.server.reviewer("ops").approve(request);
        KEYTURN_EVENTUALLY(isAnyoneWaitingFor("relation"));
        m_shop.server.kill();
        hold.reset();
        QCOMPARE(prices(), "10 20");
        m_shop.server.restart();
        QCOMPARE(m_shop.server.reaches(request, "verified"), "verified");
        QCOMPARE(prices(), "11 21");
    }

    // A trigger records each change that Keyturn commits, while another program keeps changing the same rows.
    void concurrentWritersNeverGetARowCommittedThatWasNotShown() {
        m_shop.sql(R"sql(
            CREATE TABLE trail (sku text, before int, after int);
            CREATE FUNCTION note() RETURNS trigger AS $$ BEGIN
                INSERT INTO trail SELECT OLD.sku, OLD.price, NEW.price WHERE current_setting('application_name') = 'keyturn';
                RETURN NULL; END $$ LANGUAGE plpgsql;
            CREATE TRIGGER note AFTER UPDATE ON items FOR EACH ROW EXECUTE FUNCTION note())sql");
        const auto writer = m_shop.begin("COMMIT");
        writer->write(
            "UPDATE items SET price = 1 + floor(random() * 120) WHERE sku = 'A' AND random() < 0.25 \\watch 0.02\n");
        writer->waitForBytesWritten();
        QStringList shown;
        for (int verified = 0, returned = 0; verified < 5 || returned < 5;) {
            const QJsonValue request = m_shop.fileOwn("UPDATE items SET price = price % 50 + 1 WHERE price < 100");
            const QString state = request["awaits_preview"] == true ? "unseen" : m_shop.run(request);
            const bool hasRun = isOneOf(state, "verified", "unknown mismatch");
            for (const QJsonValue row : hasRun ? m_shop.rowsOf(request) : QJsonArray()) {
                shown << QStringList{plainText(row["id"]), plainText(row["before"]["price"]),
                                     plainText(row["after"]["price"])}
                             .join('|');
            }
            verified += int{hasRun};
            returned += int{state == "pending"};
            m_shop.server.withdraw(request);
        }
        QStringList committed = m_shop.sql("SELECT * FROM trail").split('\n');
        committed.sort();
        shown.sort();
        QCOMPARE(committed, shown);
    }

    void readingStatementsUsesUpNoThreadKeys() {
        for (int count = 0; count < PTHREAD_KEYS_MAX; ++count) {
            server::postgres::Statement::parse("DELETE FROM items");
        }
        pthread_key_t key{};
        QCOMPARE(pthread_key_create(&key, nullptr), 0);
        pthread_key_delete(key);
    }
};

KEYTURN_SUITE(SqlFaultsTest, "sql_faults");

} // namespace keyturn::test

#include "sql_faults_test.moc"
