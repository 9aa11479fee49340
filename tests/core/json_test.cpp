#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "server/store/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace keyturn::test {

class JsonTest : public QObject {
    Q_OBJECT
private slots:
    void refusesWhatOtherParsersChangeInSilence_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("hint");
        const auto row = [](const char* name, QByteArray text, const QString& hint) {
            QTest::newRow(name) << text.replace('\'', '"') << hint;
        };
        row("repeated key", "{'a':1,'a':2}", "twice");
        row("repeated key, escaped", "{'a':1,'\\u0061':2}", "twice");
        row("lone high surrogate", "'\\ud800'", "UTF-8");
        row("lone low surrogate", "'\\udc00'", "UTF-8");
        row("Latin-1", "'caf\xe9'", "UTF-8");
        row("overlong UTF-8", "'\xc0\xaf'", "UTF-8");
        row("UTF-16", QByteArray("{\0}\0", 4), "UTF-8");
        row("2^53", "9007199254740992", "string");
        row("2^53 + 1", "9007199254740993", "string");
        row("-2^53", "-9007199254740992", "string");
        row("past 64 bits", "123456789012345678901234567890", "string");
        row("large by exponent", "1e16", "string");
        row("overflow", "1e999", "string");
        row("underflow", "1e-999", "string");
        row("more digits than a double", "0.12345678901234567890", "string");
        row("33 levels", QByteArray(33, '[') + QByteArray(33, ']'), "32");
        row("a million levels", QByteArray(1000000, '['), "32");
        row("empty", "", "not JSON");
        row("cut short", "{'a':", "not JSON");
        row("two documents", "{} {}", "not JSON");
        row("trailing comma", "[1,]", "not JSON");
        row("NaN", "NaN", "not JSON");
        row("where the fault is", "{\n 'é': 1,}", "'}' is not expected at line 2, column 9");
        row("a line break in a string", "'a\nb'", "not escaped at line 1, column 3");
        row("a path of Windows", "'C:\\Users'", "a backslash is not written as \\\\ at line 1, column 5");
        row("half an emoji", "'\\ud83d'", "second half");
        row("half an emoji before an escape", "'\\ud83d\\n'", "second half");
        row("a comment", "[1] // one", "more follows");
        row("an exponent past 32 bits", "1e99999999999", "string");
        row("repeated key, far apart", "{'é':1,'b':{'é':1},'\\u00e9':2}", "twice");
    }

    void refusesWhatOtherParsersChangeInSilence() {
        QFETCH(QByteArray, text);
        QFETCH(QString, hint);
        const auto parsed = parseJson(text);
        QVERIFY(!parsed);
        QCOMPARE(nameOf(parsed.error().code), "malformed");
        QVERIFY2(parsed.error().detail.contains(hint), qPrintable(parsed.error().detail));
    }

    void aSyntaxFaultPointsAtNoSoundMember() {
        QCOMPARE(parseJson(R"({"a":{"b":1,c:2}})").error().errors.first().pointer, "/a");
        QCOMPARE(parseJson("{c:2}").error().errors.first().pointer, "");
    }

    void writesTheCanonicalForm_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("canonical");
        const auto row = [](const char* name, QByteArray text, QByteArray canonical) {
            QTest::newRow(name) << text.replace('\'', '"') << canonical.replace('\'', '"');
        };
        row("order and space", "{ 'b': [1, true], 'a': null }", "{'a':null,'b':[1,true]}");
        row("keys by UTF-16 unit", "{'\\uff21':1,'\\ud83d\\ude00':2}", "{'😀':2,'Ａ':1}");
        row("2^53 - 1", "9007199254740991", "9007199254740991");
        row("trailing zeros", "480.00", "480");
        row("minus zero", "-0.0", "0");
        row("exponent", "12E2", "1200");
        row("smallest without exponent", "1e-6", "0.000001");
        row("largest with one", "0.0000001", "1e-7");
        row("seventeen digits", "0.30000000000000004", "0.30000000000000004");
        row("escapes", "'\\u0000\\u001f\\n\\/\\u00e9'", "'\\u0000\\u001f\\n/é'");
        row("byte order mark before the text", "\xef\xbb\xbf[]", "[]");
        row("byte order mark in a string", "'\\ufeffx'", "'\xef\xbb\xbfx'");
        row("the same, not escaped", "{'\xef\xbb\xbf':'\xef\xbb\xbfx','':1}", "{'':1,'\xef\xbb\xbf':'\xef\xbb\xbfx'}");
        row("keys by UTF-16 unit, not escaped", "{'Ａ':1,'😀':2}", "{'😀':2,'Ａ':1}");
        row("a backslash before other text than ASCII", "'\\\\é'", "'\\\\é'");
        row("no Unicode normalisation", "'e\\u0301'", "'e\xcc\x81'");
        row("32 levels", QByteArray(32, '[') + QByteArray(32, ']'), QByteArray(32, '[') + QByteArray(32, ']'));
    }

    void writesTheCanonicalForm() {
        QFETCH(QByteArray, text);
        const auto parsed = parseJson(text);
        QVERIFY(parsed);
        QTEST(canonicalJson(*parsed), "canonical");
    }

    void aSpecialCharacterIsWrittenRightlyAtEveryPlace() {
        for (const auto& [special, written] :
             {std::pair<QString, QByteArray>{"\"", "\\\""}, {"\n", "\\n"}, {"Ā", "Ā"}, {"😀", "😀"}}) {
            for (int before = 0; before <= 40; ++before) {
                QCOMPARE(canonicalJson(QString(before, 'a') + special + QString(40 - before, 'b')),
                         '"' + QByteArray(before, 'a') + written + QByteArray(40 - before, 'b') + '"');
            }
        }
    }

    void everyKeyIsFoundHoweverItWasSpelt() {
        const QJsonObject object =
            json("{'Ａ':1,'😀':2,'\\uff22':3,'\\ud83d\\ude01':4,'é':5,'z':6,'\\u0061':7}").toObject();
        QCOMPARE(object, (QJsonObject{{"Ａ", 1}, {"😀", 2}, {"Ｂ", 3}, {"😁", 4}, {"é", 5}, {"z", 6}, {"a", 7}}));
        for (auto member = object.begin(); member != object.end(); ++member) {
            QCOMPARE(object.value(member.key()), *member);
        }
    }

    void theLongNumbersOfAServiceBecomeTheirText() {
        const auto parsed =
            parseJson("\xef\xbb\xbf[\"é\",-9007199254740993,1.5,{\"n\":0.12345678901234567890}]", Origin::Service);
        QCOMPARE(canonicalJson(*parsed), "[\"é\",\"-9007199254740993\",1.5,{\"n\":\"0.12345678901234567890\"}]");
        QCOMPARE(*parseJson("18446744073709551616", Origin::Service), "18446744073709551616");
    }

    void aRefusalPointsAtTheValue() {
        const auto parsed = parseJson("{\"a/b\": [0, {\"n\": 9007199254740993}]}");
        QVERIFY(!parsed);
        QCOMPARE(parsed.error().errors.first().pointer, "/a~1b/1/n");
    }

    void aRefusalDoesNotQuoteTheInput() {
        const auto parsed = parseJson("{\"password\": \"hunter2-and-no-end");
        QVERIFY(!parsed);
        QVERIFY(!parsed.error().detail.contains("hunter2"));
    }

    void aListHoldsTenThousandEntries() {
        const auto listOf = [](int count) { return "{\"list\":[" + QByteArrayList(count, "1").join(',') + "]}"; };
        QVERIFY(parseJson(listOf(10000)));
        const auto parsed = parseJson(listOf(10001));
        QVERIFY(!parsed);
        QVERIFY(parsed.error().detail.contains("10000"));
        QCOMPARE(parsed.error().errors.first().pointer, "/list");
    }

    void theDigestIsTheSha256OfTheCanonicalForm() {
        QCOMPARE(digestOf(json(" { } ")), "44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a");
    }

    void pointersEscapeAndResolve() {
        const QString pointer = childPointer(childPointer({}, "~1/x"), 1);
        QCOMPARE(pointer, "/~01~1x/1");
        QCOMPARE(valueAt(json("{'~1/x': [5, 6]}"), pointer), 6);
        QVERIFY(valueAt(json("{'~1/x': [5]}"), pointer).isUndefined());
    }
};

KEYTURN_SUITE(JsonTest, "json");

} // namespace keyturn::test

#include "json_test.moc"
