#include "core/diff/diff.h"
#include "core/json/patch.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "core/json/wire_text.h"
#include "core/money/currency.h"
#include "core/money/typed_amount.h"
#include "core/request/view.h"
#include "support/suite.h"

#include <QDateTime>
#include <QRandomGenerator64>

namespace keyturn::test {

/// Each law is tried on values drawn from seeds 1 to 2,000. A failure names the seed.
class PropertiesTest : public QObject {
    Q_OBJECT
    QRandomGenerator m_dice;

    void forEachSeed(const std::function<void()>& law) {
        for (quint32 seed = 1; seed <= 2000; ++seed) {
            m_dice.seed(seed);
            law();
            if (QTest::currentTestFailed()) {
                QFAIL(qPrintable("With seed " + QString::number(seed)));
            }
        }
    }

    QString oneOf(const QStringList& choices) { return choices[m_dice.bounded(choices.size())]; }
    QString anyName() { return oneOf({"a", "b", "price", "0", "~", "x/y", "é", "😀", "\n\"", "-"}); }
    static Decimal decimal(qint64 units, int places) {
        const QString digits = QString::number(units).rightJustified(places + 1, '0');
        return Decimal::parse(places == 0 ? digits : digits.chopped(places) + '.' + digits.right(places)).value();
    }
    Decimal anyAmount(int places) { return decimal(m_dice.bounded(qint64{1} << m_dice.bounded(1, 50)) + 1, places); }

    QJsonValue anyJson(int depth) {
        QJsonObject object;
        QJsonArray array;
        for (int count = depth > 0 ? m_dice.bounded(5) : 0; count > 0; --count) {
            const QJsonValue child = anyJson(m_dice.bounded(depth));
            object[anyName()] = child;
            array << child;
        }
        const QList<QJsonValue> kinds{object, array, object, array, {}, true, m_dice.bounded(-9, 9) / 4.0, anyName()};
        return kinds[m_dice.bounded(depth > 1 ? 4 : 8)];
    }

    /// Written here from RFC 6902, since Keyturn itself only applies patches.
    static void addSteps(QJsonArray& patch, const QString& path, const QJsonValue& from, const QJsonValue& to) {
        if (from.isUndefined() || to.isUndefined()) {
            patch << QJsonObject{{"op", to.isUndefined() ? "remove" : "add"}, {"path", path}, {"value", to}};
        } else if (from.isObject() && to.isObject()) {
            QStringList names = from.toObject().keys() + to.toObject().keys();
            names.removeDuplicates();
            for (const QString& name : names) {
                addSteps(patch, childPointer(path, name), from[name], to[name]);
            }
        } else if (from.isArray() && to.isArray()) {
            for (qsizetype index = from.toArray().size() - 1; index >= to.toArray().size(); --index) {
                addSteps(patch, childPointer(path, index), from[index], to[index]);
            }
            for (qsizetype index = 0; index < to.toArray().size(); ++index) {
                addSteps(patch, childPointer(path, index), from[index], to[index]);
            }
        } else {
            patch << QJsonObject{{"op", from == to ? "test" : "replace"}, {"path", path}, {"value", to}};
        }
    }

private slots:
    void moneySurvivesTheWireTheScreenAndTheKeyboard() {
        forEachSeed([this] {
            const QString currency = oneOf({"USD", "JPY", "KWD", "ISK", "CLF"});
            const Decimal amount = anyAmount(currencyPlaces(currency).value());
            QCOMPARE(wire::decode<Decimal>(parseOwnJson(wire::text(amount))).value().toString(), amount.toString());
            const QString shown = formatDecimal(amount, QLocale(oneOf({"en_US", "de_DE", "fr_FR", "de_CH", "en_IN"})));
            // "1.480" alone may be refused as ambiguous, but nothing is ever read as another amount.
            const auto typed = readTypedAmount(shown, currency);
            const bool hasOneMark = std::ranges::count_if(shown, [](QChar mark) { return !mark.isDigit(); }) == 1;
            QVERIFY2(typed ? *typed == amount : hasOneMark && typed.error() == AmountFault::Ambiguous,
                     qPrintable(shown + ' ' + currency));
        });
    }

    void sumsAreThoseOfTheMinorUnits() {
        forEachSeed([this] {
            const qint64 cents = m_dice.bounded(qint64{1} << 45);
            const qint64 mills = m_dice.bounded(qint64{1} << 45);
            QVERIFY(decimal(cents, 2).plus(decimal(mills, 3)) == decimal((cents * 10) + mills, 3));
            QCOMPARE(decimal(cents, 2) < decimal(mills, 3), cents * 10 < mills);
        });
    }

    void aPatchBetweenTwoValuesAppliesAndShowsTheirDifference() {
        forEachSeed([this] {
            const QJsonValue from = anyJson(4);
            const QJsonValue to = anyJson(4);
            QJsonArray patch;
            addSteps(patch, {}, from, to);
            const auto patched = applyPatch(from, patch);
            QVERIFY2(patched && *patched == to, canonicalJson(QJsonArray{from, patch}));
            const QJsonObject diff{{"document", from}, {"patch", patch}};
            QVERIFY(checkDiff(diff, {}).isEmpty());
            QCOMPARE(readDiff(diff).changedCount() > 0, from != to);
        });
    }

    void aUnifiedDiffGivesBackBothTexts() {
        forEachSeed([this] {
            QStringList before;
            QStringList after;
            QString unified = "@@ -1 +1 @@\n";
            for (int line = m_dice.bounded(1, 12); line > 0; --line) {
                const QString mark = oneOf({" ", "-", "+"});
                const QString text = oneOf({"", "a", "-- b", "++ c", "@@", " d"});
                unified += mark + text + '\n';
                before += mark == "+" ? QStringList() : QStringList{text};
                after += mark == "-" ? QStringList() : QStringList{text};
            }
            QStringList left;
            QStringList right;
            for (const DiffRow& row : readDiff(QJsonObject{{"unified", unified}}).rows) {
                left += row.before.isString() ? QStringList{row.before.toString()} : QStringList();
                right += row.after.isString() ? QStringList{row.after.toString()} : QStringList();
            }
            QCOMPARE(left, before);
            QCOMPARE(right, after);
        });
    }

    void anInstantIsWrittenAndReadAsQtWould() {
        forEachSeed([this] {
            const qint64 ms = m_dice.bounded(qint64{-62'000'000'000'000}, qint64{253'000'000'000'000}) | 1;
            const QDateTime moment = QDateTime::fromMSecsSinceEpoch(ms).toUTC();
            QCOMPARE(formatInstant(Instant(Duration(ms))), moment.toString(Qt::ISODateWithMs));
            const QString elsewhere = moment.toOffsetFromUtc(m_dice.bounded(-48, 48) * 900).toString(Qt::ISODateWithMs);
            QCOMPARE(epochMs(parseInstant(elsewhere).value()), ms);
        });
    }

    void aShapeIsWrittenInCanonicalForm() {
        forEachSeed([this] {
            const Draft draft{
                {.task = anyName(), .params = {{anyName(), anyJson(3)}}, .impact = {.amount = anyAmount(2)}},
                {.title = anyName(), .changes = {{anyName(), anyJson(2)}}}};
            const RequestView view{.canonical = Version::fromDraft(draft).canonical(),
                                   .timeline = {{.actor = anyName(), .roles = QStringList{anyName(), anyName()}}}};
            QCOMPARE(wire::text(view), canonicalJson(wire::encode(view)));
        });
    }
};

KEYTURN_SUITE(PropertiesTest, "properties");

} // namespace keyturn::test

#include "properties_test.moc"
