#include "core/money/typed_amount.h"
#include "core/proposal/impact.h"
#include "server/store/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

QString textOf(const std::optional<Decimal>& value) {
    return value ? value->toString() : "none";
}

Decimal decimal(const QString& text) {
    return Decimal::parse(text).value();
}

} // namespace

class MoneyTest : public QObject {
    Q_OBJECT
private slots:
    void readsOnlyTheWireForm_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("read");
        for (const char* text : {"480.00", "-0.05", "0", "999999999999999999", "0.000000000000000000001"}) {
            QTest::newRow(text) << text << text;
        }
        for (const char* text :
             {"40,23", "1,480.00", "1e3", ".5", "5.", " 5", "5\n", "+5", "٥", "1000000000000000000"}) {
            QTest::newRow(text) << text << "none";
        }
    }

    void readsOnlyTheWireForm() {
        QFETCH(QString, text);
        QTEST(textOf(Decimal::parse(text)), "read");
    }

    void arithmeticIsExactOrGivesNothing() {
        QCOMPARE(textOf(decimal("0.1").plus(decimal("0.2"))), "0.3");
        QCOMPARE(textOf(decimal("480.00").times(Decimal(340))), "163200.00");
        QCOMPARE(textOf(decimal("1.500").withPlaces(2)), "1.50");
        QCOMPARE(textOf(decimal("1.505").withPlaces(2)), "none");
        QCOMPARE(textOf(decimal("999999999999999999").plus(Decimal(1))), "none");
        QCOMPARE(textOf(decimal("999999999999").times(decimal("999999999999"))), "none");
        QCOMPARE(textOf(Decimal::fromJson(19.99)), "19.99");
        QVERIFY(decimal("19.99").isMultipleOf(decimal("0.01")));
        QVERIFY(!decimal("19.99").isMultipleOf(decimal("0.05")));
    }

    void ordersAcrossScales() {
        const QStringList ascending{"-999999999999999999",     "-0.001", "0",
                                    "0.000000000000000000001", "25.00",  "25.000001",
                                    "999999999999999999"};
        for (qsizetype left = 0; left < ascending.size(); ++left) {
            for (qsizetype right = 0; right < ascending.size(); ++right) {
                QCOMPARE(decimal(ascending[left]) < decimal(ascending[right]), left < right);
            }
        }
        QVERIFY(decimal("25") == decimal("25.00"));
    }

    void aTypedAmountIsReadAlikeInEveryLocale_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("currency");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* typed, const char* currency, const char* read) {
            QTest::addRow("%s in %s", typed, currency) << typed << currency << read;
        };
        row("40,23", "EUR", "40.23");
        row("40.23", "USD", "40.23");
        row("40,23", "JPY", "40.23");
        row("1.480,00", "EUR", "1480.00");
        row("$1,480.00", "USD", "1480.00");
        row("1\u202f480,5 €", "EUR", "1480.5");
        row("1’480.00 chf", "CHF", "1480.00");
        row("1,23,456.00", "INR", "123456.00");
        row("٤٠٫٢٣", "EGP", "40.23");
        row("５８００", "JPY", "5800");
        row("5,800", "JPY", "5800");
        row("0.125", "KWD", "0.125");
        row("−5", "USD", "-5");
        row("1.480", "EUR", "ambiguous");
        row("1,234", "KWD", "ambiguous");
        row("€40", "USD", "other currency");
        row("40 GBP", "USD", "other currency");
        for (const char* typed :
             {"", "abc", "40 23", "1,2,3", "1.480.00", "1e3", "5k", "(40.00)", "10²", "1½", "--5"}) {
            row(typed, "USD", "no number");
        }
    }

    void aTypedAmountIsReadAlikeInEveryLocale() {
        QFETCH(QString, typed);
        QFETCH(QString, currency);
        const QStringList faults{"no number", "ambiguous", "other currency"};
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const char* locale : {"en_US", "de_DE", "ar_EG"}) {
            QLocale::setDefault(QLocale(locale));
            const auto amount = readTypedAmount(typed, currency);
            QTEST(amount ? amount->toString() : faults[static_cast<int>(amount.error())], "read");
        }
    }

    void showsAllPlacesWithTheLocalesMarks() {
        QCOMPARE(formatDecimal(decimal("163200.00"), QLocale("en_US")), "163,200.00");
        QCOMPARE(formatDecimal(decimal("-0.050"), QLocale("de_DE")), "-0,050");
    }

    void derivesTheTotal_data() {
        QTest::addColumn<QJsonValue>("params");
        QTest::addColumn<QString>("totalOrPointer");
        const auto row = [](const char* name, const char* params, const char* expected) {
            QTest::newRow(name) << json(params) << expected;
        };
        row("times the list", "{'a': '480', 'c': 'usd', 'r': ['x', 'y', 'z']}", "1440.00");
        row("yen, zeros aside", "{'a': '5800.00', 'c': 'JPY'}", "5800");
        row("dinar", "{'a': 1.234, 'c': 'KWD'}", "1.234");
        row("half a yen", "{'a': '0.5', 'c': 'JPY'}", "/a");
        row("zero", "{'a': '0.00', 'c': 'USD'}", "/a");
        row("negative", "{'a': -1, 'c': 'USD'}", "/a");
        row("total past 18 digits", "{'a': '999999999999999999', 'c': 'JPY', 'r': ['x', 'y']}", "/a");
        row("no such currency", "{'a': '1', 'c': 'DOL'}", "/c");
        row("look-alike currency", "{'a': '1', 'c': 'uſd'}", "/c");
        row("empty list", "{'a': '1', 'c': 'USD', 'r': []}", "/r");
        row("repeated record", "{'a': '1', 'c': 'USD', 'r': ['x', 'X ']}", "/r/1");
    }

    void derivesTheTotal() {
        QFETCH(QJsonValue, params);
        const auto impact = deriveImpact({.amount = "a", .currency = "c", .records = "r"}, {}, params.toObject());
        QTEST(impact ? textOf(impact->amount) : impact.error().first().pointer, "totalOrPointer");
    }

    void anUnlistedCurrencyCountsAsAbove() {
        const Thresholds limits{{"USD", decimal("25.00")}};
        QVERIFY(!(Impact{decimal("25.00"), "USD"}.isAbove(limits)));
        QVERIFY((Impact{decimal("25.01"), "USD"}.isAbove(limits)));
        QVERIFY((Impact{decimal("0.01"), "GBP"}.isAbove(limits)));
        QVERIFY(Impact().isAbove(limits));
    }
};

KEYTURN_SUITE(MoneyTest, "money");

} // namespace keyturn::test

#include "money_test.moc"
