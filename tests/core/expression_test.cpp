#include "core/expression/expression.h"
#include "core/money/amounts_in_text.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

using expression::Declarations;
using expression::Environment;
using expression::Expression;
using expression::Template;
using expression::Unknown;
using expression::Value;
using expression::Variable;

class ExpressionTest : public QObject {
    Q_OBJECT

    const QJsonValue m_schema = json(
        R"j({'type': 'object', 'properties': {'amount': {'type': 'string', 'format': 'decimal(10,2)'}, 'id': {'type': 'string'},
        'memo': {'enum': ['a', 'b']}, 'lines': {'type': 'array', 'items': {'type': 'object', 'properties': {'count': {'type': 'integer'},
        'price': {'type': 'string', 'format': 'decimal(10,2)'}}}}}})j");
    const Declarations m_declarations{{Variable::Params, m_schema}, {Variable::Facts, true}};

    Environment environment() const {
        return Environment([this](Variable variable) {
            return variable == Variable::Params
                       ? Value::fromJson(json("{'amount': '94.00', 'id': '0049', 'lines': [{'count': 3, 'price': "
                                              "'0.10'}, {'count': 1, 'price': '19.99'}]}"),
                                         m_schema)
                       : Value::fromJson(json("{'paid': '98.00', 'fee': 0.1, 'none': null, 'tags': {'a': 1}}"));
        });
    }

    /// Its value as text, "? reason" if it is unknown, or "7: message" if it is refused.
    QString outcomeOf(const QString& source) const {
        const auto compiled = Expression::compile(source, m_declarations);
        if (!compiled) {
            return QString::number(compiled.error().offset) + ": " + compiled.error().message;
        }
        Environment values = environment();
        const Value value = compiled->evaluate(values);
        return value.isUnknown() ? "? " + value.as<Unknown>()->reason : value.toText();
    }

    static void row(const char* source, const char* outcome) { QTest::newRow(source) << QString(outcome); }

    void compareStart() {
        QFETCH(const QString, outcome);
        const QString found = outcomeOf(QTest::currentDataTag());
        QCOMPARE(outcome.endsWith("…") ? found.left(outcome.size() - 1) + "…" : found, outcome);
    }

private slots:
    void moneyIsExact_data() {
        QTest::addColumn<QString>("outcome");
        row("0.1 + 0.2 <= 0.3", "true");
        row("facts.fee * 3 == 0.3", "true");
        row("params.amount - decimal(facts.paid)", "-4.00");
        row("params.lines.map(l, l.count * l.price).sum()", "20.29");
        row("[params.amount == 94, params.id == '0049', 1e3 == 1000, 0x10 == 16, .5 == 5e-1]",
            "true, true, true, true, true");
        row("[string(params.amount), string(1.50)]", "94.00, 1.5");
        row("999999999999999999 + 1", "? 999999999999999999 + 1: The result has more than 18 digits.");
    }
    void moneyIsExact() { compareStart(); }

    void itMeansWhatCelSays_data() {
        QTest::addColumn<QString>("outcome");
        row("1 + 2 * 3 - -1", "8");
        row("true || false && false", "true");
        row("false ? 1 : true ? 2 : 3", "2");
        row("size('é😀') + size([1]) + {'a': 1}.size()", "4");
        row("'\\uffff' < '😀'", "true");
        row("r'\\d' + \"\\x41\\101\\n\" == \"\"\"\\\\dAA\n\"\"\"", "true");
        row("'a' in facts.tags && 2 in [1, 2.0] && {1: 'x', true: 'y'}[1] == 'x'", "true");
        row("[1, [2, {'a': null}]] == [1.0, [2, {'a': null}]]", "true");
        row("facts.none == 98", "false");
        row("facts.tags != 'a'", "? facts.tags != 'a': Cannot compare a map and text…");
        row("facts.paid != true", "? facts.paid != true: Cannot compare text and true or false…");
        row("[has(facts.none), has(facts.other), has(params.memo), facts.none == null]", "true, false, false, true");
        row("[1, 2, 3].map(x, x > 1, x * x) + facts.tags.filter(k, k != '')", "4, 9, a");
        row("[[1, 2].exists_one(x, x > 0), [1, 2].all(x, [2].exists(y, y >= x))]", "false, true");
        row("[[3, 1, 2].min(), ['a', 'b'].max(), [].sum()]", "1, b, 0");
        row("'INV-12'.matches('^INV-\\\\d+$') && 'ab'.startsWith('a') && 'ab'.endsWith('b') && !'ab'.contains('c')",
            "true");
        row("timestamp('2026-01-01T00:00:00-05:00') + duration('1h30m') - timestamp(1767225600)", "6h 30m");
        row("string(duration('1.5s')) // a comment", "1.5s");
    }
    void itMeansWhatCelSays() { compareStart(); }

    void whatIsMissingIsUnknownUnlessTheRestDecides_data() {
        QTest::addColumn<QString>("outcome");
        row("facts.customer.name == 'a'", "? facts.customer is missing.");
        row("facts.customer != 'a'", "? facts.customer is missing.");
        row("!(facts.x > 1) && true", "? facts.x is missing.");
        row("facts.x > 1 && false", "false");
        row("facts.x > 1 || true", "true");
        row("[{}, {'n': 0}].all(e, e.n > 0)", "false");
        row("[{}, {'n': 1}].all(e, e.n > 0)", "? e.n is missing.");
        row("[{}, {'n': 1}].exists_one(e, e.n > 0)", "? e.n is missing.");
        row("params.amount <= facts.paid",
            "? params.amount <= facts.paid: Cannot compare a number and text. Use decimal(text) or string(number).");
        row("facts.paid != 98", "? facts.paid != 98: Cannot compare text and a number…");
        row("!(98 in [facts.paid])", "? (98 in [facts.paid]): Cannot compare a number and text…");
        row("params.lines[2]", "? params.lines[2] is missing.");
        row("facts.paid && true", "? facts.paid is text, and not true or false.");
        row("[].min()", "? [].min(): An empty list…");
    }
    void whatIsMissingIsUnknownUnlessTheRestDecides() { compareStart(); }

    void aMistakeIsRefusedAtItsPlace_data() {
        QTest::addColumn<QString>("outcome");
        row("params.amout > 1", "7: There is no \"amout\" here. There is: amount, id, lines, memo.");
        row("params.lines.all(l, l.prize > 0)", "22: There is no \"prize\"…");
        row("params['amout']", "7: There is no…");
        row("'é' + fact.a", "6: There is no variable fact here. There are: params, facts.");
        row("params.amount / 2", "14: There is no / and no %…");
        row("params.memo in ['a', 'c']", "21: The schema does not allow this value. It allows: [\"a\",\"b\"].");
        row("params.id.matches(r'\bA')", "20: Between double quotes, TOML…");
        row("1\u00a0+ 1", "1: Expected an operator, such as == or &&, or the end. This is the character U+00A0.");
        row("params.amount = 2", "14: Write == to compare…");
        row("true and false", "5: Write == to compare…");
        row("params.amount > '5'", "14: Cannot compare a number and text…");
        row("params.id == 49", "10: One side is text and the other is a number…");
        row("params.id.lowerAscii()", "10: There is no function lowerAscii…");
        row("contains(params.id, 'a')", "0: Write it as value.contains(…).");
        row("has(facts)", "4: has takes a member…");
        row("duration('30d')", "9: Expected a duration in h, m, s or ms…");
        row("params.id.matches('(')", "18: This is not an RE2 pattern…");
        row("'\\d'", "0: There is no escape \\d…");
        row("(1 + ", "5: Expected a value…");
        row("[1 2]", "3: Expected ] or an operator.");
        row("'abc", "1: This text has no closing…");
        row("1u", "1: Expected an operator…");
        row("1234567890123456789", "0: A number is limited to 18 digits.");
    }
    void aMistakeIsRefusedAtItsPlace() { compareStart(); }

    void lengthDepthAndStepsAreBounded() {
        QVERIFY(outcomeOf(QString(5000, '1')).contains("limited to 4096 bytes"));
        for (const char* opening : {"(", "[", "!", "true ? 1 : "}) {
            QVERIFY2(outcomeOf(QString(opening).repeated(300) + '1').contains("Nesting is limited"), opening);
        }
        QVERIFY(outcomeOf(QString("1+").repeated(2000) + '1').contains("too many parts"));
        const QString ten = "[0,1,2,3,4,5,6,7,8,9]";
        QVERIFY(outcomeOf((ten + ".all(x, ").repeated(12) + "true" + QString(12, ')')).contains("too many steps"));
        QVERIFY(outcomeOf("['ab']" + QString(".map(s, s + s)").repeated(60)).contains("too many steps"));
        QVERIFY(outcomeOf("[1]" + QString(".map(s, [s, s])").repeated(60)).contains("too many steps"));
    }

    void aTemplateIsFilledOrGivesNothing() {
        Environment values = environment();
        const auto filled =
            Template::compile("Pay {params.amount} {{net}} for {params.lines.map(l, l.count)}{ {'a': '}'}.a }",
                              m_declarations)
                ->fill(values);
        QCOMPARE(filled.value().text, "Pay 94.00 {net} for 3, 1}");
        QCOMPARE(filled->values, (QStringList{"94.00", "3, 1", "}"}));
        QVERIFY(!Template::compile("To {facts.name}", m_declarations)->fill(values));
        QCOMPARE(Template::compile("To {params.nme}", m_declarations).error().offset, 11);
        QCOMPARE(Template::compile("To {facts.name", m_declarations).error().offset, 14);
    }

    void itNamesWhatItCompares() {
        Environment values = environment();
        const auto check =
            Expression::compile("params.amount <= decimal(facts.paid) - 49 && !(params.id in ['1'])", m_declarations);
        QStringList operands;
        for (const auto& [source, value] : check->operands(values)) {
            operands << source + " = " + value.toText();
        }
        QCOMPARE(operands,
                 (QStringList{"params.amount = 94.00", "decimal(facts.paid) - 49 = 49.00", "params.id = 0049"}));
        QCOMPARE(check->paramNames(), (QStringList{"amount", "id"}));
        const auto each = Expression::compile("params.lines.all(l, l.count < 2)", m_declarations)->operands(values);
        QCOMPARE(each.last().second.toText(), "(count: 3, price: 0.10)");
    }

    void findsTheSumsInProse_data() {
        QTest::addColumn<QString>("amounts");
        row("you charged me $49.00 twice for INV-77100.", "49.00 ");
        row("1.480,00 € oder 49,- und EUR 12", "1480.00 49 12 ");
        row("USD 1,480, US$5, 1 480,50 € and CHF 1'480.25", "1480 5 1480.50 1480.25 ");
        row("¥5,800 or 5800円, ₹1,48,000, 4.800 KWD, $1.480", "5800 5800 148000 4.800 1480 ");
        row("49 dollars, 50 cents, $5k, $1.2 million, 20usd", "49 0.50 5000 1200000.0 20 ");
        row("I paid 49.00. Then (12,50) more; $10-$20", "49.00 12.50 10 20 ");
        row("49€99, not 12 € 50 nor order 2026 USD 49; USD 10 USD 20", "49.99 10 20 ");
        row("REFUND ALL 3, TRY 2 times, TRY 1.480,00, am 12.03. um 14.30 h or 9.15 pm", "1480.00 ");
        row("2 items on 01.12.2026 at 10:30, 2026-12-01, order #1234, ZD-88.00, 12.50% off, v1.10, VAT 19, 10.0.0.12, "
            "1.25kg",
            "");
    }

    void findsTheSumsInProse() {
        QString found;
        for (const Decimal amount : amountsIn(QTest::currentDataTag())) {
            found += amount.toString() + ' ';
        }
        QTEST(found, "amounts");
    }
};

KEYTURN_SUITE(ExpressionTest, "expression");

} // namespace keyturn::test

#include "expression_test.moc"
