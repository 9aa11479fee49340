#include "benchmarks/figures.h"
#include "server/shop.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

/// The PostgreSQL connector, on a table of 200,000 rows.
class SqlBenchmark : public QObject {
    Q_OBJECT

    Shop m_shop;

private slots:
    void initTestCase() {
        m_shop.sql(R"sql(
            CREATE TABLE items (sku text PRIMARY KEY, shelf int, price numeric(10,2), name text, data jsonb, added timestamptz);
            INSERT INTO items SELECT 'SKU-' || n, n % 20, 5 + n % 900 / 10.0, 'Item ' || md5(n::text),
                jsonb_build_object('weight', n % 70, 'colour', 'green'), now() FROM generate_series(1, 200000) n;
            ANALYZE items)sql");
    }

    void previewAndRun_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<int>("rows");
        QTest::newRow("one row") << "UPDATE items SET price = price + 1 WHERE sku = 'SKU-1%1'" << 1;
        QTest::newRow("10,000 updated") << "UPDATE items SET price = round(price * 1.1, 2) WHERE shelf = %1" << 10'000;
        QTest::newRow("10,000 deleted") << "DELETE FROM items WHERE shelf = 10 + %1" << 10'000;
    }

    void previewAndRun() {
        QFETCH(const QString, statement);
        QFETCH(const int, rows);
        constexpr int runs = 5;
        QList<QJsonValue> requests;
        report(QString("Filing with its dry run, %1").arg(QTest::currentDataTag()), runs,
               [&](int run) { return millisecondsFor([&] { requests << m_shop.fileOwn(statement.arg(run)); }); });
        QCOMPARE(requests.first()["card"]["record_count"].toInt(), rows);
        QStringList states;
        report("From its approval until it is verified", runs,
               [&](int run) { return millisecondsFor([&] { states << m_shop.run(requests[run]); }); });
        QCOMPARE(states, QStringList(runs, "verified"));
    }
};

KEYTURN_SUITE(SqlBenchmark, "sql");

} // namespace keyturn::test

#include "sql_benchmark.moc"
