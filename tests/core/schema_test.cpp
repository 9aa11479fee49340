#include "core/schema/param_type.h"
#include "core/schema/schema.h"
#include "server/store/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace keyturn::test {

class SchemaTest : public QObject {
    Q_OBJECT
private slots:
    void refusesAtRegistrationWhatItWouldNotEnforce_data() {
        QTest::addColumn<QJsonValue>("schema");
        QTest::newRow("misspelt keyword") << json("{'maximun': 5}");
        QTest::newRow("newer keyword") << json("{'unevaluatedProperties': false}");
        QTest::newRow("keyword beside $ref")
            << json("{'definitions': {'a': {}}, '$ref': '#/definitions/a', 'maximum': 1}");
        QTest::newRow("$ref to another file") << json("{'$ref': 'other.json'}");
        QTest::newRow("$ref to itself") << json("{'items': {'$ref': '#'}}");
        QTest::newRow("unknown format") << json("{'format': 'iban'}");
        QTest::newRow("more places than digits") << json("{'format': 'decimal(2,5)'}");
        QTest::newRow("look-ahead") << json("{'pattern': '(?=a)'}");
        QTest::newRow("bound as text") << json("{'maximum': '5'}");
        QTest::newRow("no such type") << json("{'type': 'decimal'}");
    }

    void refusesAtRegistrationWhatItWouldNotEnforce() {
        QFETCH(QJsonValue, schema);
        QVERIFY(!Schema::compile(schema));
    }

    void aDecimalIsStoredWithAllItsPlacesAndNeverRounded_data() {
        QTest::addColumn<QJsonValue>("given");
        QTest::addColumn<QString>("stored");
        const auto row = [](const char* given, const char* stored) { QTest::newRow(given) << json(given) << stored; };
        row("480", "480.00");
        row("19.99", "19.99");
        row("'1.5'", "1.50");
        row("'1.50000000000000000000000'", "1.50");
        row("'999.00'", "999.00");
        for (const char* given : {"1.005", "'1.005'", "'40,23'", "'1e2'", "'999.01'", "'0.00'", "true", "null"}) {
            row(given, "refused");
        }
    }

    void aDecimalIsStoredWithAllItsPlacesAndNeverRounded() {
        QFETCH(QJsonValue, given);
        const auto schema = Schema::compile(json("{'items': {'type': 'string', 'format': 'decimal(5,2)', "
                                                 "'exclusiveMinimum': 0, 'maximum': 999, 'multipleOf': 0.01}}"));
        const QJsonValue list = schema->normalised(QJsonArray{given});
        QTEST(schema->validate(list).isEmpty() ? list[0].toString() : QString("refused"), "stored");
    }

    void aTypeComesFromTheSchema() {
        QCOMPARE(paramType(json("{'type': 'string', 'enum': ['a']}"), "a"), "enum");
        QCOMPARE(paramType(json("{'type': 'string', 'format': 'decimal(10,2)'}"), 1), "decimal(10,2)");
        QCOMPARE(paramType(json("{'type': 'string', 'format': 'date'}"), "x"), "date");
        QCOMPARE(paramType(json("{'type': 'string', 'format': 'date-time'}"), "x"), "timestamp");
        QCOMPARE(paramType(json("{'type': 'number'}"), 1), "number");
        QCOMPARE(paramType(json("{}"), QJsonArray()), "array");
    }

    void aLongTextUnderABacktrackingPatternGetsAnAnswer() {
        const auto schema = Schema::compile(json("{'pattern': '^(a+)+$'}"));
        QCOMPARE(schema->validate(QString(1000000, 'a')).size(), 0);
        QCOMPARE(schema->validate(QString(1000000, 'a') + '!').size(), 1);
    }
};

KEYTURN_SUITE(SchemaTest, "schema");

} // namespace keyturn::test

#include "schema_test.moc"
