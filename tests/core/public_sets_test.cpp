#include "core/json/canonical.h"
#include "core/json/patch.h"
#include "core/json/strict.h"
#include "core/money/currency.h"
#include "core/schema/schema.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonDocument>

namespace keyturn::test {
namespace {

QFileInfoList filesOfSet(const QString& folder) {
    return QDir(publicData(folder)).entryInfoList({"*.json"});
}

/// By Qt's parser, since the sets repeat keys in their disabled cases.
QJsonArray casesIn(const QFileInfo& file) {
    return QJsonDocument::fromJson(contentOf(file.filePath())).array();
}

} // namespace

class PublicSetsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (publicData("jcs").isEmpty()) {
            QSKIP("The public sets are absent. KEYTURN_PUBLIC_DATA names their folder.");
        }
    }

    void canonicalJsonPairs() {
        const QFileInfoList inputs = filesOfSet("jcs/input");
        QVERIFY(inputs.size() >= 6);
        for (const QFileInfo& input : inputs) {
            const auto parsed = parseJson(contentOf(input.filePath()), Origin::Keyturn);
            QVERIFY2(parsed, qPrintable(input.fileName()));
            QCOMPARE(canonicalJson(*parsed), contentOf(publicData("jcs/output/" + input.fileName())));
        }
    }

    void jsonPatchCases() {
        int passed = 0;
        for (const QFileInfo& file : filesOfSet("json-patch")) {
            for (const auto& entry : casesIn(file)) {
                const QJsonValue test = entry;
                if (test["disabled"].toBool()) {
                    continue;
                }
                const auto patched = applyPatch(test["doc"], test["patch"].toArray());
                QVERIFY2(test["error"].isString() ? !patched : patched && *patched == test["expected"],
                         canonicalJson(test).constData());
                ++passed;
            }
        }
        qInfo("%d cases pass", passed);
        QVERIFY(passed >= 100);
    }

    void jsonSchemaCasesPassOrTheirSchemaIsRefused() {
        qsizetype passed = 0;
        qsizetype refused = 0;
        for (const QFileInfo& file : filesOfSet("json-schema")) {
            for (const auto& entry : casesIn(file)) {
                const QJsonValue group = entry;
                const auto schema = Schema::compile(group["schema"]);
                (schema ? passed : refused) += group["tests"].toArray().size();
                for (const auto& listed : schema ? group["tests"].toArray() : QJsonArray()) {
                    const QJsonValue test = listed;
                    QVERIFY2(schema->validate(test["data"]).isEmpty() == test["valid"].toBool(),
                             canonicalJson(QJsonArray{group["schema"], test}).constData());
                }
            }
        }
        qInfo() << passed << "cases pass;" << refused << "have a schema that is refused";
        QVERIFY(passed >= 750);
    }

    void currenciesHaveTheirMinorUnits() {
        QMap<QString, int> current;
        for (const QString& line : QString::fromUtf8(contentOf(publicData("iso-4217.csv"))).split('\n')) {
            // From the right, since only the first two columns hold commas.
            bool hasUnits = false;
            const int places = line.section(',', -2, -2).toInt(&hasUnits);
            if (hasUnits && line.section(',', -1).trimmed().isEmpty()) {
                current[line.section(',', -4, -4)] = places;
            }
        }
        qInfo() << current.size() << "currencies";
        QVERIFY(current.size() >= 150);
        for (int number = 0; number < 26 * 26 * 26; ++number) {
            const QString code =
                QString() + QChar('A' + number / 676) + QChar('A' + number / 26 % 26) + QChar('A' + number % 26);
            QVERIFY2(currencyPlaces(code).value_or(-1) == current.value(code, -1), qPrintable(code));
        }
    }
};

KEYTURN_SUITE(PublicSetsTest, "public_sets");

} // namespace keyturn::test

#include "public_sets_test.moc"
