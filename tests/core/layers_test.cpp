#include "support/fixtures.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace keyturn::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// "file: line" for each line below `folder` in which `pattern` is found.
    static QStringList linesThatMatch(const QString& folder, const QString& pattern) {
        const QRegularExpression expression(pattern);
        QStringList found;
        QDirIterator files(KEYTURN_SOURCE_DIR "/src/" + folder, {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        if (!files.hasNext() || !expression.isValid()) {
            return {"Nothing was checked."};
        }
        while (files.hasNext()) {
            const QString path = files.next();
            for (const QString& line : QString::fromUtf8(contentOf(path)).split('\n').filter(expression)) {
                found << path.section("/src/", -1) + ": " + line;
            }
        }
        return found;
    }

private slots:
    void aFolderIncludesOnlyWhatLiesBelowIt_data() {
        QTest::addColumn<QString>("allowed");
        QTest::newRow("core") << "core/";
        QTest::newRow("core/base") << "core/base/|core/json/";
        QTest::newRow("client") << "core/|client/";
        QTest::newRow("client/api") << "core/|client/api/";
        QTest::newRow("cli") << "core/|command_line/|client/api/|cli/";
        QTest::newRow("desktop") << "core/|client/|desktop/|ui_";
        QTest::newRow("desktop/theme") << "core/|desktop/theme/|desktop/platform/";
        QTest::newRow("server") << "core/|command_line/|server/";
        QTest::newRow("server/http") << "core/|server/http/|server/addresses";
        QTest::newRow("server/store") << "core/|server/store/|server/addresses";
        for (const char* folder : {"audit", "execution", "identity", "review", "webhooks"}) {
            QTest::addRow("server/%s", folder) << "core/|server/(?!routes/|demo/|operations/|server\\.h)";
        }
        QTest::newRow("server/routes") << "core/|server/(?!demo/|operations/|server\\.h)";
    }

    void aFolderIncludesOnlyWhatLiesBelowIt() {
        QFETCH(const QString, allowed);
        QCOMPARE(linesThatMatch(QTest::currentDataTag(), "^#include \"(?!" + allowed + ')').join('\n'), "");
    }

    void aFolderKeepsToItsJob_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("forbidden");
        QTest::newRow("core has no network, store or window")
            << "core" << "^#include <Qt?(Network|Ssl|Tcp|Sql|Widget|Gui)";
        QTest::newRow("rules read no clock") << "core/rules" << "systemTime|currentDateTime|_clock";
        QTest::newRow("routes hold no SQL") << "server/routes" << "\"(SELECT|INSERT|UPDATE|DELETE) ";
        QTest::newRow("the desktop holds no SQL") << "desktop" << "QSql";
    }

    void aFolderKeepsToItsJob() {
        QFETCH(const QString, folder);
        QFETCH(const QString, forbidden);
        QCOMPARE(linesThatMatch(folder, forbidden).join('\n'), "");
    }

    void onlyHttpHasCoroutinesAndAsio() {
        QStringList found = linesThatMatch({}, "co_await|<boost/(asio|beast)");
        QVERIFY(found.removeIf([](const QString& line) { return line.startsWith("server/http/"); }) > 0);
        QCOMPARE(found.join('\n'), "");
    }
};

KEYTURN_SUITE(LayersTest, "layers");

} // namespace keyturn::test

#include "layers_test.moc"
