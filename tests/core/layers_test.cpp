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
        QTest::newRow("desktop") << "core/|client/|desktop/|ui_|posix.moc";
        QTest::newRow("desktop/theme") << "core/|desktop/theme/|desktop/platform/";
        QTest::newRow("server") << "core/|command_line/|server/";
        QTest::newRow("server/http") << "core/|server/(http|base|platform)/";
        QTest::newRow("server/store") << "core/|server/(store|base|platform)/";
        QTest::newRow("server/engine") << "core/|server/(engine|store|base|keys|connectors|platform)/";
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
        QTest::newRow("the server does not use Qt Sql") << "server" << "QSql";
        QTest::newRow("the desktop holds no SQL") << "desktop" << "QSql";
    }

    void aFolderKeepsToItsJob() {
        QFETCH(const QString, folder);
        QFETCH(const QString, forbidden);
        QCOMPARE(linesThatMatch(folder, forbidden).join('\n'), "");
    }

    // The demo's sandbox and the PostgreSQL connector speak to the databases of other systems.
    void allSqlIsInTheStore() {
        QStringList found = linesThatMatch("server", "\"(SELECT|INSERT|UPDATE|DELETE|VACUUM|PRAGMA) ");
        QVERIFY(found.removeIf([](const QString& line) { return line.startsWith("server/store/"); }) > 0);
        found.removeIf([](const QString& line) {
            return line.startsWith("server/demo/sandbox.cpp") || line.startsWith("server/connectors/postgres/");
        });
        QCOMPARE(found.join('\n'), "");
    }

    void foldersFormNoCycle_data() {
        QTest::addColumn<QString>("program");
        for (const char* program : {"server", "desktop", "client"}) {
            QTest::newRow(program) << program;
        }
    }

    void foldersFormNoCycle() {
        QFETCH(const QString, program);
        // The files beside the folders count as one more folder.
        const auto folderOf = [](const QString& path) { return path.count('/') > 1 ? path.section('/', 1, 1) : "."; };
        QMap<QString, QSet<QString>> uses;
        for (const QString& line : linesThatMatch(program, "^#include \"" + program + '/')) {
            const QString user = folderOf(line.section(':', 0, 0));
            uses[user] << folderOf(line.section('"', 1, 1));
            uses[user].remove(user);
        }
        QVERIFY(uses.size() > 1);
        const auto usesNoneOfTheRest = [&uses](const QString& folder) {
            return std::ranges::none_of(uses.value(folder),
                                        [&uses](const QString& used) { return uses.contains(used); });
        };
        for (QStringList left = uses.keys(); !left.isEmpty(); left = uses.keys()) {
            const auto lowest = std::ranges::find_if(left, usesNoneOfTheRest);
            QVERIFY2(lowest != left.end(), qPrintable("There is a cycle among: " + left.join(", ")));
            uses.remove(*lowest);
        }
    }

    void allThatDiffersBySystemIsInAPlatformFolder() {
        QStringList found = linesThatMatch(
            {}, R"(Q_OS_|_WIN32|__linux|__APPLE__|^#include <(sys/|unistd|fcntl|termios|windows|QDBus))");
        QVERIFY(found.removeIf([](const QString& line) { return line.section(':', 0, 0).contains("/platform/"); }) > 0);
        QCOMPARE(found.join('\n'), "");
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
