#include "core/json/canonical.h"
#include "server/shop.h"
#include "support/program.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

/// What the PostgreSQL connector shows, runs and undoes, and what it refuses.
class SqlRowsTest : public QObject {
    Q_OBJECT

    Shop m_shop{
        "evidence.ticket = {connector = 'shop', query = 'SELECT body AS text, author FROM tickets WHERE id = :id'}\n" +
        Shop::sqlTool("remove", "{statement = 'DELETE FROM items WHERE sku = :sku'}",
                      {{"checks", "[{name = 'One', require = 'size(changes) == 1'}, "
                                  "{name = 'Kept', require = 'changes.all(c, c.after != null)'}, {name = 'Named', "
                                  "require = 'changes.all(c, has(c.id))'}]"}}) +
        Shop::sqlTool(
            "reprice",
            "{statement = \"UPDATE items SET price = :price, tags = :tags, data = :data "
            "WHERE sku = ANY (:skus) AND sku <> ':not' -- :nor\", "
            "facts.items = 'SELECT price, stock FROM items WHERE sku = ANY (:skus)'}",
            {{"checks",
              "[{name = 'Not cheaper', require = 'facts.items.all(i, i.price <= decimal(params.price))'}]"}})};

    static inline const QString examples = KEYTURN_SOURCE_DIR "/docs/examples/";

    static QJsonObject repricing(const QByteArray& params) { return proposal("reprice@v1", json(params).toObject()); }

    QString allOf(const QString& table) const { return m_shop.sql("SELECT t FROM " + table + " t ORDER BY t::text"); }

    /// It runs, is verified, changes the table, and its undo leaves the table exactly as it was.
    void runAndUndo(const QJsonValue& request, const QString& table = "items") {
        const QString before = allOf(table);
        QVERIFY2(request["id"].isString(), canonicalJson(request));
        QCOMPARE(m_shop.run(request), "verified");
        QVERIFY(allOf(table) != before);
        const QJsonValue undo = m_shop.fileUndo(request);
        QVERIFY2(undo["id"].isString(), canonicalJson(undo));
        QCOMPARE(m_shop.run(undo), "verified");
        QCOMPARE(allOf(table), before);
    }

private slots:
    void init() {
        m_shop.sql(R"sql(
            SET client_min_messages = error;
            DROP TABLE IF EXISTS items, parts, tickets, secrets, trail, "Odd Name" CASCADE;
            CREATE TABLE items (sku text PRIMARY KEY, price numeric(10,2) CHECK (price > 0), stock int, tags text[], data jsonb);
            INSERT INTO items VALUES ('A', 10.00, 5, NULL, NULL), ('B', 20.50, NULL, '{x}', '{"n": 1}');
            CREATE TABLE secrets (id int PRIMARY KEY, word text);
            INSERT INTO secrets VALUES (1, 'swordfish');
            CREATE TABLE tickets (id int PRIMARY KEY, body text, author text);
            INSERT INTO tickets VALUES (7, 'Please raise the price of A.', 'Kim'))sql");
    }

    void aPolicysStatementIsShownRunAndUndone() {
        const QJsonValue request = m_shop.server.file(repricing(
            R"({'skus': ['B', 'A', 'x\"); DROP TABLE items; --'], 'price': '19.90', 'tags': ['a,b', null, 'c\\'], 'data': [1]})"));
        QCOMPARE(request["card"]["dry_run"]["diff"]["records"], json(R"([
            {'system': 'items', 'id': 'A', 'before': {'price': '10.00', 'tags': null, 'data': null},
             'after': {'price': '19.90', 'tags': '{\"a,b\",NULL,\"c\\\\\"}', 'data': [1]}},
            {'system': 'items', 'id': 'B', 'before': {'price': '20.50', 'tags': '{x}', 'data': {'n': 1}},
             'after': {'price': '19.90', 'tags': '{\"a,b\",NULL,\"c\\\\\"}', 'data': [1]}}])"));
        QCOMPARE(request["card"]["checks"][0]["result"], "failed");
        QCOMPARE(m_shop.sql("SELECT sum(price) FROM items"), "30.50");
        runAndUndo(request);
    }

    void evidenceComesFromAQuery() {
        const auto checkOf = [this](const QString& id, const QString& quote) {
            const QJsonObject item{{"source_type", "ticket"},
                                   {"id", id},
                                   {"excerpt", quote},
                                   {"retrieved_at", formatInstant(systemTime())}};
            return m_shop.server.file(with(repricing("{'skus': ['A'], 'price': '11.00'}"), "/evidence/items",
                                           QJsonArray{item}))["card"]["evidence"]["items"][0]["check"];
        };
        QCOMPARE(checkOf("7", "raise the price"), "confirmed");
        QCOMPARE(checkOf("7", "lower the price"), "quote_not_found");
        QCOMPARE(checkOf("8", "raise the price"), "not_found");
        QCOMPARE(checkOf("7 OR true", "raise the price"), "not_found");
    }

    void eachKindOfStatementRunsAndIsUndone_data() {
        QTest::addColumn<QString>("statement");
        QTest::newRow("update") << "update Items as i set price = i.price * 2, stock = coalesce(stock, 0) + 1;";
        QTest::newRow("delete") << "DELETE FROM public.items WHERE sku = 'B' RETURNING * -- returning";
        QTest::newRow("insert")
            << "/* für C */ INSERT INTO items (sku, price) VALUES ('Ç', 1), ('', 2) returning /* a */ sku;\n";
        QTest::newRow("upsert") << "INSERT INTO items (sku, price) VALUES ('A', 3), ('C', 4) ON CONFLICT (sku) DO "
                                   "UPDATE SET price = excluded.price";
        QTest::newRow("subquery") << "UPDATE items SET price = (SELECT max(price) FROM items) WHERE trim(sku) LIKE "
                                     "'A%' AND sku IN ('A', 'B')";
    }

    void eachKindOfStatementRunsAndIsUndone() {
        QFETCH(const QString, statement);
        runAndUndo(m_shop.fileOwn(statement));
    }

    void valuesAndCompositeKeysStayExact() {
        m_shop.sql(R"sql(
            CREATE DOMAIN code AS text NOT NULL;
            CREATE TABLE "Odd Name" ("it's" code, "N" bigint, big numeric, f float8, j json, b jsonb, at timestamptz, raw bytea,
                flag bool, twice numeric GENERATED ALWAYS AS (big * 2) STORED, PRIMARY KEY ("it's", "N"));
            INSERT INTO "Odd Name" VALUES ('a, b', 9007199254740993, 123456789012345678901234567890.10, 0.30000000000000004,
                '{"a": 1,  "a": 2}', 'null', '2026-03-29 01:59:59.999999+00', '\x00ff', false))sql");
        const QJsonValue request = m_shop.fileOwn(R"(DELETE FROM "Odd Name")");
        const QJsonValue row = m_shop.rowsOf(request).at(0);
        QCOMPARE(row["id"], R"(it's="a, b", N=9007199254740993)");
        const QJsonValue before = row["before"];
        QCOMPARE((QJsonArray{before["N"], before["big"], before["f"], before["j"], before["b"], before["raw"],
                             before["flag"]}),
                 (QJsonArray{"9007199254740993", "123456789012345678901234567890.10", "0.30000000000000004",
                             R"({"a": 1,  "a": 2})", "null", R"(\x00ff)", false}));
        QVERIFY(before["at"].toString().contains(":59:59.999999"));
        runAndUndo(request, R"("Odd Name")");
        runAndUndo(m_shop.fileOwn(R"(UPDATE "Odd Name" SET big = big + 0.01, f = NULL, j = '[]')"), R"("Odd Name")");
    }

    void whatTheDatabaseChoosesAtTheRunIsNamedAndNotCompared() {
        m_shop.sql("CREATE TABLE parts (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, token uuid DEFAULT "
                   "gen_random_uuid(), "
                   "name text, kind text DEFAULT 'plain', changed timestamptz(3))");
        const QJsonValue request = m_shop.fileOwn(
            "INSERT INTO parts (name, changed, token) VALUES ('b', now(), DEFAULT), ('a', NULL, DEFAULT)");
        QCOMPARE(m_shop.rowsOf(request), json(R"json([
            {'system': 'parts', 'id': 'new row 1', 'before': null,
             'after': {'id': '(generated)', 'token': '(generated)', 'name': 'b', 'kind': 'plain', 'changed': '(time of the run)'}},
            {'system': 'parts', 'id': 'new row 2', 'before': null,
             'after': {'id': '(generated)', 'token': '(generated)', 'name': 'a', 'kind': 'plain', 'changed': null}}])json")
                                             .toArray());
        runAndUndo(request, "parts");
        m_shop.sql("INSERT INTO parts (name) VALUES ('kept')");
        runAndUndo(m_shop.fileOwn("DELETE FROM parts"), "parts");
        runAndUndo(m_shop.fileOwn("UPDATE parts SET name = 'new', changed = now()"), "parts");
    }

    void aPartitionedTableIsOneTable() {
        m_shop.sql("CREATE TABLE parts (id int PRIMARY KEY, n int) PARTITION BY RANGE (id);"
                   "CREATE TABLE low PARTITION OF parts FOR VALUES FROM (0) TO (10);"
                   "CREATE TABLE high PARTITION OF parts DEFAULT; INSERT INTO parts VALUES (1, 1), (11, 1)");
        const QJsonValue request = m_shop.fileOwn("UPDATE parts SET n = 2");
        QVERIFY(request["card"]["dry_run"]["caveats"].isUndefined());
        runAndUndo(request, "parts");
    }

    void whatTriggersAndCascadesWriteIsNamed() {
        m_shop.sql(R"sql(
            CREATE TABLE parts (id int PRIMARY KEY, sku text REFERENCES items ON DELETE CASCADE);
            INSERT INTO parts VALUES (1, 'A'), (2, 'A');
            CREATE TABLE trail (line text);
            CREATE OR REPLACE FUNCTION note() RETURNS trigger AS $$ BEGIN INSERT INTO trail VALUES ('x'); RETURN NULL; END $$ LANGUAGE plpgsql;
            CREATE CONSTRAINT TRIGGER note AFTER DELETE ON items INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note())sql");
        const QJsonValue request = m_shop.fileOwn("DELETE FROM items WHERE sku = 'A'");
        QCOMPARE(request["card"]["dry_run"]["caveats"],
                 (QJsonArray{"Triggers or cascades also write to parts: 2 rows deleted. Keyturn compares only their "
                             "number, and Undo does not cover them.",
                             "Triggers or cascades also write to trail: 1 row inserted. Keyturn compares only their "
                             "number, and Undo does not cover them."}));
        QCOMPARE((QJsonArray{request["card"]["record_count"], request["card"]["reversible"], request["tier"]}),
                 (QJsonArray{3, false, "dual"}));
        m_shop.sql("INSERT INTO parts VALUES (3, 'A')");
        m_shop.server.reviewer("ops2").approve(request);
        QCOMPARE(m_shop.run(request), "pending");
        QCOMPARE(m_shop.server.reload(request)["card"]["record_count"], 4);
        QCOMPARE(m_shop.sql("SELECT count(*) FROM parts"), "3");
    }

    void whatCannotBeShownIsRefused_data() {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no key") << "CREATE TABLE parts (n int)" << "INSERT INTO parts VALUES (1)"
                                << "parts has no primary key";
        QTest::newRow("key changes") << "" << "UPDATE items SET sku = CASE sku WHEN 'A' THEN 'C' ELSE sku END"
                                     << "changes the primary key";
        QTest::newRow("key changes in an upsert")
            << "" << "INSERT INTO items (sku) VALUES ('A') ON CONFLICT (sku) DO UPDATE SET sku = 'C'"
            << "changes the primary key";
        QTest::newRow("inherited") << "CREATE TABLE parts (more text) INHERITS (items)" << "DELETE FROM items"
                                   << "inherit from items";
        QTest::newRow("truncating") << "CREATE OR REPLACE FUNCTION wipe() RETURNS trigger AS $$ BEGIN TRUNCATE "
                                       "tickets; RETURN NULL; END $$ LANGUAGE plpgsql;"
                                       "CREATE TRIGGER wipe AFTER UPDATE ON items EXECUTE FUNCTION wipe()"
                                    << "UPDATE items SET stock = 1" << "what this does to tickets";
        QTest::newRow("another value each time")
            << "ALTER TABLE items ADD due timestamptz" << "UPDATE items SET due = now() + interval '30 days'"
            << "due is different in each run";
        QTest::newRow("constraint") << "" << "UPDATE items SET price = 0" << "items_price_check";
        QTest::newRow("too many") << "INSERT INTO items SELECT n, 1 FROM generate_series(1, 9999) n"
                                  << "UPDATE items SET stock = 1" << "limited to 10000 rows";
        QTest::newRow("changed again") << "CREATE OR REPLACE FUNCTION cap() RETURNS trigger AS $$ BEGIN UPDATE items "
                                          "SET price = 99 WHERE price > 99; RETURN NULL; END $$ LANGUAGE plpgsql;"
                                          "CREATE TRIGGER cap AFTER UPDATE ON items FOR EACH ROW EXECUTE FUNCTION cap()"
                                       << "UPDATE items SET price = 500" << "changes these rows again";
    }

    void whatCannotBeShownIsRefused() {
        QFETCH(const QString, setUp);
        QFETCH(const QString, statement);
        QFETCH(const QString, reason);
        m_shop.sql(setUp);
        const QString before = allOf("items");
        const QJsonValue refusal = m_shop.fileOwn(statement);
        QVERIFY2(refusal["status"] == 422 && plainText(refusal).contains(reason), canonicalJson(refusal));
        QCOMPARE(allOf("items"), before);
    }

    void anAgentsStatementCanDoNothingElse_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("reason");
        const auto add = [](const QString& statement, const char* reason) {
            QTest::newRow(qPrintable(statement.left(70))) << statement << reason;
        };
        add("DROP TABLE items", "exactly one INSERT");
        add("SELECT * FROM items", "exactly one INSERT");
        add("DELETE FROM items; COMMIT", "exactly one INSERT");
        add("DELETE FROM items RETURNING sku; DELETE FROM secrets", "exactly one INSERT");
        add("DELETE FROM items) SELECT 1 --", "cannot be read");
        add("DELETE FROM secrets", "is not allowed");
        add("DELETE FROM keyturn_runs", "is not allowed");
        add("DELETE FROM items USING secrets", "is not allowed");
        add("UPDATE items SET tags = ARRAY(SELECT word FROM secrets)", "is not allowed");
        add("UPDATE items SET tags = ARRAY(SELECT rolname::text FROM pg_authid)", "is not allowed");
        add("WITH gone AS (DELETE FROM secrets) DELETE FROM items", "cannot have WITH");
        add("UPDATE items SET stock = nextval('s')", "function nextval is not allowed");
        add("UPDATE items SET stock = 1 WHERE pg_sleep(1) IS NULL", "function pg_sleep is not allowed");
        add("UPDATE items SET stock = public.abs(1)", "function public.abs is not allowed");
        add("UPDATE items SET stock = 1 WHERE (1.0::float8).pg_sleep IS NULL", "can call a function");
        add("UPDATE items SET stock = 1 FROM abs(1.0) n WHERE n.pg_sleep IS NULL", "a function in FROM");
        add("UPDATE items SET tags = ARRAY[items.peek]", "also the name of a function");
        add("UPDATE items SET stock = 'secrets'::regclass::int", "cannot cast");
        add("UPDATE items SET stock = 1 OPERATOR(public.+) 1", "operator's schema");
        add("UPDATE items SET stock = $1", "placeholder");
        add("UPDATE items SET stock = ('x' || price)::int", "Its message is left out");
        add("UPDATE items SET stock = 1" + QString("+1").repeated(120'000), "nested too deeply");
        add("UPDATE items SET stock = 2" + QString(300'000, ' '), "limited to 256 KiB");
    }

    void anAgentsStatementCanDoNothingElse() {
        QFETCH(const QString, statement);
        QFETCH(const QString, reason);
        m_shop.sql("CREATE FUNCTION peek(items) RETURNS text AS 'SELECT word FROM secrets' LANGUAGE sql");
        const QJsonValue refusal = m_shop.fileOwn(statement);
        QVERIFY2(refusal["status"] == 422 && plainText(refusal).contains(reason), canonicalJson(refusal).left(900));
        QVERIFY(!plainText(refusal).contains("10.00"));
    }

    void onlyPeopleSeeTheRowsOfAnAgentsStatement() {
        const QJsonValue request = m_shop.fileOwn("DELETE FROM items WHERE sku = 'B'");
        QCOMPARE(m_shop.rowsOf(request).at(0).toObject()["before"].toObject()["price"], "20.50");
        QCOMPARE(request["card"]["record_count"], 1);
        QCOMPARE(m_shop.run(request), "verified");
        const QJsonValue undo = m_shop.fileUndo(request);
        for (const QString& token : {m_shop.server.access().agentToken, m_shop.server.access().executorToken}) {
            for (const QString& path :
                 {Driver::pathOf(request), Driver::pathOf(request, "/versions"), Driver::pathOf(undo)}) {
                QVERIFY2(!m_shop.server.get(token, path).body.contains("20.50"), qPrintable(path));
            }
        }
        QCOMPARE(m_shop.server.submit(proposal("own:undo@v1", {{"request", request["id"]}})).status / 100, 4);
    }

    void aPolicysDeleteShowsItsRowsOnlyToPeopleAndNoCheckPassesOnAPartOfThem() {
        m_shop.sql("CREATE TABLE parts (id int PRIMARY KEY, sku text REFERENCES items ON DELETE CASCADE); INSERT INTO "
                   "parts VALUES (1, 'A')");
        const QJsonValue alone = m_shop.server.file(proposal("remove@v1", {{"sku", "B"}}));
        QVERIFY(!plainText(alone).contains("20.50"));
        QCOMPARE(m_shop.rowsOf(alone).at(0).toObject()["before"].toObject()["price"], "20.50");
        const auto resultsOf = [](const QJsonValue& request) {
            const QJsonValue checks = request["card"]["checks"];
            return QJsonArray{checks[0]["result"], checks[1]["result"], checks[2]["result"]};
        };
        QCOMPARE(resultsOf(alone), (QJsonArray{"passed", "failed", "passed"}));
        QCOMPARE(resultsOf(m_shop.server.file(proposal("remove@v1", {{"sku", "A"}}))),
                 (QJsonArray{"failed", "failed", "unknown"}));
    }

    void undoSaysWhereATriggerKeepsAValueFromComingBack() {
        m_shop.sql("CREATE OR REPLACE FUNCTION twice() RETURNS trigger AS $$ BEGIN new.stock = new.stock * 2; RETURN "
                   "new; END $$ LANGUAGE plpgsql;"
                   "CREATE TRIGGER twice BEFORE INSERT ON items FOR EACH ROW EXECUTE FUNCTION twice()");
        const QJsonValue request = m_shop.fileOwn("DELETE FROM items");
        QCOMPARE(m_shop.run(request), "verified");
        QVERIFY(
            m_shop.fileUndo(request)["card"]["dry_run"]["caveats"][0].toString().endsWith("old values back: stock."));
    }

    void theExamplePoliciesHaveNoWarning() {
        for (const QString name : {"postgresql", "rest", "tofu"}) {
            const Finished checked = Program("keyturn-server", {"policy", "check", examples + name + ".toml"}).finish();
            QVERIFY2(checked.exitCode == 0 && !(checked.out + checked.err).contains("warning:"),
                     checked.out + checked.err);
        }
    }

    void undoLeavesARowThatHasChangedSince() {
        const QJsonValue request = m_shop.fileOwn("UPDATE items SET price = 7");
        QCOMPARE(m_shop.run(request), "verified");
        m_shop.sql("UPDATE items SET price = 8 WHERE sku = 'A'; UPDATE items SET stock = 3 WHERE sku = 'B'");
        const QJsonValue undo = m_shop.fileUndo(request);
        QCOMPARE(undo["card"]["dry_run"]["caveats"][0],
                 "Of the request's 2 rows, 1 have changed again and will not be restored.");
        QCOMPARE(m_shop.run(undo), "verified");
        QCOMPARE(m_shop.sql("SELECT price, stock FROM items ORDER BY sku"), "8.00|5\n20.50|3");
    }

    void theCommandChecksATool() {
        const QTemporaryDir folder;
        const auto check = [&](const QString& statement) {
            const QString file =
                saved(folder.filePath("proposal"), canonicalJson(proposal("shop.sql@v1", {{"sql", statement}})));
            return Program("keyturn-server",
                           {"connector", "check", m_shop.url(), file, "--policy", examples + "postgresql.toml"})
                .finish();
        };
        m_shop.sql("ALTER TABLE items RENAME TO products");
        const Finished sound = check("UPDATE products SET stock = 0");
        QVERIFY2(sound.exitCode == 0 && sound.out.contains("changed records: 2"), sound.out + sound.err);
        const Finished wrong = check("UPDATE products SET stok = 0");
        QVERIFY2(wrong.exitCode == 1 && wrong.out.contains("stok"), wrong.out + wrong.err);
        QCOMPARE(m_shop.sql("SELECT sum(stock) FROM products"), "5");
    }
};

KEYTURN_SUITE(SqlRowsTest, "sql_rows");

} // namespace keyturn::test

#include "sql_rows_test.moc"
