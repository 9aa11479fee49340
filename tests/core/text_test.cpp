#include "core/audit/report.h"
#include "core/request/statement.h"
#include "core/rules/evidence.h"
#include "core/text/masking.h"
#include "core/text/visible.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void masksCardsAndSecrets_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const QString card = "[card ending 4242]";
        const QString filler(24, 'x');
        QTest::newRow("card") << "paid by 4242424242424242." << "paid by " + card + '.';
        QTest::newRow("card in groups") << "4242 4242 4242 4242" << card;
        QTest::newRow("card in full-width digits")
            << "カード４２４２　４２４２－４２４２　４２４２です" << "カード" + card + "です";
        QTest::newRow("card in Arabic digits") << QString("٤٢").repeated(8) << card;
        QTest::newRow("card with dashes") << "4242-4242-4242-4242" << card;
        QTest::newRow("card with no-break spaces") << "4242\u00a04242\u00a04242\u00a04242" << card;
        QTest::newRow("card before its expiry") << "4242 4242 4242 4242 12 29" << card + " 12 29";
        QTest::newRow("card after a year") << "2026 4242 4242 4242 4242" << "2026 " + card;
        QTest::newRow("fifteen digits") << "3782 822463 10005" << "[card ending 0005]";
        QTest::newRow("wrong check digit") << "4242424242424241" << "4242424242424241";
        QTest::newRow("invoice and date") << "INV-10482 of 2026-12-01" << "INV-10482 of 2026-12-01";
        QTest::newRow("API key") << "key sk_test_" + filler + " used" << "key [masked] used";
        QTest::newRow("Keyturn token") << "kt_" + filler << "[masked]";
        QTest::newRow("bearer token") << "Bearer " + filler << "[masked]";
        QTest::newRow("password in a link") << "/a?password=hunter22&b=1" << "/a?password=[masked]&b=1";
        QTest::newRow("two cards") << "4242 4242 4242 4242 4242 4242 4242 4242" << card + ' ' + card;
        QTest::newRow("card in a line of CSV") << "7,4242424242424242,12/29" << "7," + card + ",12/29";
        QTest::newRow("card after an IBAN")
            << "BE68 5390 0754 7034 4242 4242 4242 4242" << "BE68 5390 0754 7034 " + card;
        QTest::newRow("card after an amount") << "12.50 4242.4242.4242.4242." << "12.50 " + card + '.';
        QTest::newRow("password in an address")
            << "postgres://app:made-up@one@db.example.com/shop" << "postgres://app:[masked]@db.example.com/shop";
        QTest::newRow("Basic header") << "Authorization: Basic " + QString(QByteArray("app:made-up").toBase64())
                                      << "Authorization: Basic [masked]";
        QTest::newRow("environment") << "AWS_SECRET_ACCESS_KEY=" + filler + " NPM_TOKEN=" + filler
                                     << "AWS_SECRET_ACCESS_KEY=[masked] NPM_TOKEN=[masked]";
        QTest::newRow("JSON") << R"({"client_secret": "made up words"})" << R"({"client_secret": [masked]})";
        QTest::newRow("JSON in JSON") << R"({\"password\":\"made-up1\"})" << R"({\"password\":[masked]})";
        QTest::newRow("XML") << "<db:Password>made-up</db:Password>" << "<db:Password>[masked]</db:Password>";
        QTest::newRow("short name") << "DB_PASS=made-up1" << "DB_PASS=[masked]";
        QTest::newRow("German") << "Passwort: Made-up1!" << "Passwort: [masked]";
        QTest::newRow("sentence") << "My password is made-up1 now" << "My password is [masked] now";
        QTest::newRow("after a reset") << "Reset password: made-up1" << "Reset password: [masked]";
        QTest::newRow("slash in an address") << "redis://:made@u/p1@cache" << "redis://:[masked]@cache";
        QTest::newRow("card over two lines") << "4242 4242\n4242 4242" << card;
        QTest::newRow("command line") << "curl -s -u app:made-up https://example.com"
                                      << "curl -s -u app:[masked] https://example.com";
        for (const char* kept : {"Forgot password: refund 49.00", "The password is expired.",
                                 "our new account DE61 3704 0044 5596 8900 38", "AT61 4242 4242 4242 4242",
                                 "at614242424242424242", "2026-12-01 2026-12-07", "4242.42 4242.42 4242.00",
                                 "1200 4242 4242 4242 4242 3100", "ratio 0.4242424242424242", "a basic understanding",
                                 "max_tokens: 100000", "password=${DB_PASSWORD}", "https://example.com:8443/a@b"}) {
            QTest::newRow(kept) << QString(kept) << QString(kept);
        }
        QTest::newRow("private key, cut short") << "a -----BEGIN EC PRIVATE KEY-----\n" + filler << "a [masked]";
        QTest::newRow("the word alone") << "He forgot his password." << "He forgot his password.";
        QTest::newRow("policy's pattern") << "für EMP-123 é" << "für [masked] é";
    }

    void masksCardsAndSecrets() {
        QFETCH(QString, text);
        const QList<Pattern> patterns{*Pattern::compile("EMP-[0-9]+")};
        QTEST(masked(text, patterns), "shown");
        QTEST(masked(masked(text, patterns), patterns), "shown");
    }

    void aPatternFindsNothingInAMark() {
        QCOMPARE(masked("4242424242424242 1234 ask", {*Pattern::compile("[0-9]{4}|ask")}),
                 "[card ending 4242] [masked] [masked]");
    }

    void aSpreadsheetKeepsTextAsText_data() {
        QTest::addColumn<QString>("cell");
        for (const char* text : {"MAR-2026", "1 March", "SEPT2", "5%", "TRUE", "$5", "(12)", "1E5", "3 PM", "#N/A",
                                 "2026-12-01T09:30:00Z"}) {
            QTest::newRow(text) << '\'' + QString(text);
        }
        QTest::newRow("Acme;=1+1;x") << "Acme;'=1+1;x";
        QTest::newRow("Acme, @SUM(A1)") << "Acme, '@SUM(A1)";
        for (const char* text : {"INV-2026", "March", "Marlow 2", "Acme, Inc."}) {
            QTest::newRow(text) << QString(text);
        }
    }

    void aSpreadsheetKeepsTextAsText() {
        QFETCH(const QString, cell);
        const QByteArray line = PeriodReport(DecimalMark::Point).addEntry({{.subject = QTest::currentDataTag()}});
        QVERIFY2(line.contains(",\"" + cell.toUtf8() + "\","), line);
    }

    void showsHiddenCharacters_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("direction override") << QString("a") + QChar(0x202E) + 'b' << "a⟦U+202E⟧b";
        QTest::newRow("zero width") << "IN\u200bV" << "IN⟦U+200B⟧V";
        QTest::newRow("joiner in Latin") << "a\u200db" << "a⟦U+200D⟧b";
        QTest::newRow("terminal escape") << "\x1b[2J" << "⟦U+001B⟧[2J";
        QTest::newRow("tag character") << "a\U000E0041" << "a⟦U+E0041⟧";
        QTest::newRow("line break") << "a\nb" << "a↵b";
        QTest::newRow("Persian non-joiner") << "می\u200cروم" << "می\u200cروم";
        QTest::newRow("emoji sequence") << "👩\u200d💻" << "👩\u200d💻";
        QTest::newRow("accents") << "Müller 東京" << "Müller 東京";
    }

    void showsHiddenCharacters() {
        QFETCH(QString, text);
        QTEST(visible(text), "shown");
    }

    void keepsLinesWhereThereIsRoom() { QCOMPARE(visible("a\r\nb\rc", Lines::Many), "a\nb⟦U+000D⟧c"); }

    void tellsLookAlikesFromForeignNames() {
        QVERIFY(looksDeceptive("P\u0430yPal"));
        QVERIFY(looksDeceptive("Pay\u200bPal"));
        QVERIFY(!looksDeceptive("ООО Ромашка Ltd"));
        QVERIFY(!looksDeceptive("東京タワーの店"));
    }

    void spellingsOfOneTargetCompareEqual() {
        QCOMPARE(comparisonKey(" ｉｎｖ-\u200b1"), comparisonKey("INV-1"));
        QVERIFY(comparisonKey("INV-1") != comparisonKey("INV-01"));
    }

    void aLookAlikeDoesNotConfirm() {
        QVERIFY(confirms(" Acme  Ltd ", "Acme Ltd"));
        QVERIFY(!confirms("Acme Ltd", "\u0410cme Ltd"));
        QVERIFY(!confirms("", "Acme Ltd"));
    }

    void onlyLinksToListedHostsOpen() {
        const Card card{.linkHosts = {"ops.example.com"}};
        QVERIFY(openableLink("https://OPS.example.com/a", card));
        for (const char* link : {"http://ops.example.com/", "https://ops.example.com.example.org/", "file:///a",
                                 "https://ops.example.com@example.org/", "https://me@ops.example.com/"}) {
            QVERIFY2(!openableLink(link, card), link);
        }
    }
};

KEYTURN_SUITE(TextTest, "text");

} // namespace keyturn::test

#include "text_test.moc"
