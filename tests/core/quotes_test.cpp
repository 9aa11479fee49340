#include "core/text/quotes.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class QuotesTest : public QObject {
    Q_OBJECT

private slots:
    void findsAQuoteAsPeopleAndModelsCopyIt_data() {
        QTest::addColumn<QString>("marked");
        const auto row = [](const char* quote, const char* marked) { QTest::newRow(quote) << QString(marked); };
        row("you charged me $149.00 twice", "You charged\r\n  me $149.00 twice");
        row("“I didn't order it.”", "I didn’t order it");
        row("charged me ... for INV-77100", "charged\r\n  me|for INV‑77100");
        row("You charged […] twice…", "You charged|twice");
        row("cafe\u0301 STRASSE", "Café Straße");
        row("二重に請求", "二重に請求");
        row("twice ... charged", "not found");
        row("me $194.00 twice", "not found");
        row("49.00 twice", "not found");
        row("charged me $149", "not found");
        row("INV-7710", "not found");
        row("approved by the CFO", "not found");
        row("I did order it", "not found");
        row("has not yet agreed", "has not yet\n> agreed");
        row("1 249,00 € is non-refundable", "1 249,00 € is non-refundable");
        row("owe -12.00", "owe -12.00");
        row("77100, and", "77100, and");
        for (const char* twisted : {"She has … agreed", "agreed", "order it", "I didn", "We can", "249,00 €", "Sum 1",
                                    "refundable", "12.00", "50 only", "…"}) {
            row(twisted, "not found");
        }
    }

    void findsAQuoteAsPeopleAndModelsCopyIt() {
        const QString source =
            "Hello. You charged\r\n  me $149.00 twice for INV‑77100, and I didn’t order it! "
            "Unapproved by the CFO. Café Straße 料金が二重に請求されました\n"
            "> She has not yet\n> agreed. We can't. Sum 1 249,00 € is non-refundable. You owe -12.00, "
            "or .50 only";
        const auto ranges = QuoteFinder(source).find(QTest::currentDataTag());
        QStringList parts;
        for (const TextRange range : ranges.value_or(QList<TextRange>())) {
            parts << source.mid(range.start, range.length);
        }
        QTEST(ranges ? parts.join('|') : "not found", "marked");
    }
};

KEYTURN_SUITE(QuotesTest, "quotes");

} // namespace keyturn::test

#include "quotes_test.moc"
