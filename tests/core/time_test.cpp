#include "core/base/time.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class TimeTest : public QObject {
    Q_OBJECT
private slots:
    void aTimestampIsOneInstant_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("utc");
        QTest::newRow("UTC") << "2026-10-25T00:30:00Z" << "2026-10-25T00:30:00Z";
        QTest::newRow("before the clocks go back") << "2026-10-25T02:30:00+02:00" << "2026-10-25T00:30:00Z";
        QTest::newRow("after the clocks go back") << "2026-10-25T02:30:00+01:00" << "2026-10-25T01:30:00Z";
        QTest::newRow("over the date line") << "2027-01-01T05:00:00+14:00" << "2026-12-31T15:00:00Z";
        QTest::newRow("west, with minutes") << "2026-01-01T00:00:00-03:30" << "2026-01-01T03:30:00Z";
        QTest::newRow("lower case") << "2026-01-01t00:00:00z" << "2026-01-01T00:00:00Z";
        QTest::newRow("microseconds") << "2026-01-01T00:00:00.123456+00:00" << "2026-01-01T00:00:00.123Z";
        QTest::newRow("no offset") << "2026-01-01T00:00:00" << "refused";
        QTest::newRow("no time") << "2026-01-01" << "refused";
        QTest::newRow("no such day") << "2026-02-29T00:00:00Z" << "refused";
        QTest::newRow("hour 24") << "2026-01-01T24:00:00Z" << "refused";
        QTest::newRow("no such offset") << "2026-01-01T00:00:00+25:00" << "refused";
        QTest::newRow("past the year 9999") << "9999-12-31T23:00:00-05:00" << "refused";
        QTest::newRow("trailing line") << "2026-01-01T00:00:00Z\n" << "refused";
    }

    void aTimestampIsOneInstant() {
        QFETCH(QString, text);
        for (const char* zone : {"UTC0", "CET-1CEST,M3.5.0,M10.5.0/3", "HST10"}) {
            qputenv("TZ", zone);
            const auto instant = parseInstant(text);
            QTEST(instant ? formatInstant(*instant) : QString("refused"), "utc");
        }
    }

    void readsDurations_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("seconds");
        QTest::newRow("seconds") << "30s" << 30;
        QTest::newRow("days") << "5d" << 432000;
        QTest::newRow("two units") << "1h 30m" << 5400;
        QTest::newRow("zero") << "0s" << 0;
        for (const char* text : {"30", "1.5h", "-1s", "500ms", "1mo", "1w", "999999999999d"}) {
            QTest::newRow(text) << text << -1;
        }
    }

    void readsDurations() {
        QFETCH(QString, text);
        QTEST(static_cast<int>(parseDuration(text).value_or(-1s) / 1s), "seconds");
    }
};

KEYTURN_SUITE(TimeTest, "time");

} // namespace keyturn::test

#include "time_test.moc"
