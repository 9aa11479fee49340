#include "core/diff/diff.h"
#include "core/json/canonical.h"
#include "server/store/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

QStringList linesOf(const Diff& diff) {
    const auto side = [](const QJsonValue& value) { return value.isUndefined() ? "∅" : plainText(value); };
    QStringList lines;
    for (const DiffRow& row : diff.rows) {
        lines << (row.field + ' ' + side(row.before) + '>' + side(row.after)).trimmed();
    }
    return lines;
}

/// Each row that is a change or other text, after its file.
QStringList changesOf(const Diff& diff) {
    const QStringList kinds{"line", "text", "created", "deleted", "renamed", "copied", "mode", "binary", "endings"};
    const QStringList lines = linesOf(diff);
    QStringList changes;
    for (qsizetype index = 0; index < diff.rows.size(); ++index) {
        if (const DiffRow& row = diff.rows[index]; row.changed() || row.kind == DiffRow::Kind::Text) {
            changes << diff.groups[row.group] + ": " + kinds[static_cast<int>(row.kind)] + ' ' + lines[index];
        }
    }
    return changes;
}

QByteArray recordDiff(const QByteArray& before, const QByteArray& after) {
    return "{'records': [{'system': 's', 'id': 'r', 'before': " + before + ", 'after': " + after + "}]}";
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT
private slots:
    void everyFormBecomesRows_data() {
        QTest::addColumn<QJsonValue>("diff");
        QTest::addColumn<QStringList>("lines");
        const auto row = [](const char* name, const QByteArray& diff, const QStringList& lines) {
            QTest::newRow(name) << json(diff) << lines;
        };
        row("changed record", recordDiff("{'a': 1, 'b': 2}", "{'a': 1, 'b': 3}"), {"a 1>1", "b 2>3"});
        row("new record", recordDiff("null", "{'a': 1}"), {"a ∅>1"});
        row("deleted record", recordDiff("{'a': 1}", "null"), {"a 1>∅"});
        row("null is not absent", recordDiff("{'a': null}", "{}"), {"a null>∅"});
        row("nested", recordDiff("{'a': [{'b': 1}]}", "{'a': [{'b': 2}, 3]}"), {"a[0].b 1>2", "a[1] ∅>3"});
        row("changed type", recordDiff("{'a': {'b': 1}}", "{'a': []}"), {"a {\"b\":1}>[]"});
        row("patch", "{'document': {'a': 1}, 'patch': [{'op': 'move', 'from': '/a', 'path': '/b'}]}",
            {"a 1>∅", "b ∅>1"});
        row("unified", "{'unified': '--- a/f\\n+++ b/f\\n@@ -1,2 +1,3 @@\\n k\\n-x\\n+y\\n+z\\n'}",
            {"k>k", "x>y", "∅>z"});
        row("unified, CRLF", "{'unified': '@@ -1 +1 @@\\r\\n-x\\r\\n+y\\r\\n'}", {"x>y"});
        row("unified, a removed comment", "{'unified': '@@ -1 +1 @@\\n--- x\\n+++ y\\n'}", {"-- x>++ y"});
    }

    void everyFormBecomesRows() {
        QFETCH(QJsonValue, diff);
        QVERIFY(checkDiff(diff, {}).isEmpty());
        QTEST(linesOf(readDiff(diff)), "lines");
    }

    void eachChangeOfATextBelongsToItsFile_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("changes");
        const auto row = [](const char* name, const QString& text, const QStringList& changes) {
            QTest::newRow(name) << text << changes;
        };
        const QString edit = "@@ -1 +1 @@\n-x\n+y\n";
        row("a rename with an edit",
            "diff --git a/f b/g h\nsimilarity index 90%\nrename from f\nrename to g h\n--- a/f\n+++ b/g h\t\n" + edit,
            {"g h: renamed f>g h", "g h: line x>y"});
        row("a copy", "diff --git a/f b/g\ncopy from f\ncopy to g\n", {"g: copied f>g"});
        row("a path with spaces", "diff --git a/x b/y b/x b/y\nold mode 100644\nnew mode 100755\n",
            {"x b/y: mode 100644>100755"});
        row("a quoted path", "diff --git \"a/\\303\\251\\\"s\" \"b/\\303\\251\\\"s\"\nnew file mode 120000\n",
            {"é\"s: created é\"s>é\"s", "é\"s: mode ∅>120000"});
        row("a binary patch",
            "diff --git a/f b/f\nindex 1a..2b 100644\nGIT binary patch\nliteral 2\nJcmZQz0000600RI3\n\nThen reboot\n",
            {"f: binary ∅>∅", ": text Then reboot>Then reboot"});
        row("two folders", "Binary files old/p and new/p differ\ndiff -ru old/f new/f\n--- old/f\n+++ new/f\n" + edit,
            {"new/p: binary ∅>∅", "new/f: line x>y"});
        row("two files", "--- f\t2026-01-01\n+++ g\t2026-01-02\n" + edit, {"f → g: line x>y"});
        row("a deletion by diff -N",
            "--- a/f\t2026-01-01\n+++ b/f\t1970-01-01 01:00:00.000000000 +0100\n@@ -1 +0,0 @@\n-x\n",
            {"f: deleted f>f", "f: line x>∅"});
        row("only the last newline", "@@ -1 +1 @@\n-x\n\\ No newline at end of file\n+x\n", {": line x>x"});
        row("CRLF to LF", "@@ -1 +1 @@\n-x\r\n+x\n", {": endings CRLF>LF", ": line x\r>x"});
        row("a header's look in a hunk", "@@ -1 +1 @@\n--- a/f\n+++ b/f\n" + edit,
            {": line -- a/f>++ b/f", ": line x>y"});
        row("counts that are too high", "@@ -1,9 +1,9 @@\n-a\n--- a/f\n+++ b/f\n" + edit,
            {": line a>∅", "f: line x>y"});
        row("counts that are too low", edit + "   - destroy\n-z\n",
            {": line x>y", ": text - destroy>  - destroy", ": line z>∅"});
        row("a header with nothing after it", "diff --git a/f b/f\n", {": text diff --git a/f b/f>diff --git a/f b/f"});
        row("a mail's signature", edit + "-- \n", {": line x>y", ": text -- >--"});
        row("a plan", "- destroy\n", {": text - destroy>- destroy"});
    }

    void eachChangeOfATextBelongsToItsFile() {
        QFETCH(QString, text);
        QTEST(changesOf(readDiff(QJsonObject{{"unified", text}})), "changes");
    }

    void aFaultyDiffIsPointedAt_data() {
        QTest::addColumn<QJsonValue>("diff");
        QTest::addColumn<QString>("pointer");
        const auto row = [](const char* name, const QByteArray& diff, const char* pointer) {
            QTest::newRow(name) << json(diff) << pointer;
        };
        row("no form", "{}", "/diff");
        row("two forms", "{'records': [], 'unified': ''}", "/diff");
        row("patch with no document", "{'patch': []}", "/diff");
        row("side that is text", recordDiff("'x'", "null"), "/diff/records/0/before");
        row("patch that does not apply", "{'document': {}, 'patch': [{'op': 'remove', 'path': '/a'}]}",
            "/diff/patch/0");
        row("path that is no text", "{'document': {}, 'patch': [{'op': 'remove', 'path': 1}]}", "/diff/patch/0");
        row("path through a number", "{'document': 1, 'patch': [{'op': 'add', 'path': '/a', 'value': 1}]}",
            "/diff/patch/0");
    }

    void aFaultyDiffIsPointedAt() {
        QFETCH(QJsonValue, diff);
        QTEST(checkDiff(diff, "/diff").value(0).pointer, "pointer");
    }

    void aPatchThatDoublesItselfMeetsALimit() {
        QJsonArray patch;
        for (int step = 0; step < 60; ++step) {
            patch.append(QJsonObject{{"op", "copy"}, {"from", ""}, {"path", "/k" + QString::number(step)}});
        }
        const QJsonObject diff{{"document", QJsonObject{{"text", QString(100000, 'x')}}}, {"patch", patch}};
        QVERIFY(checkDiff(diff, {}).value(0).detail.contains("4 MiB"));
    }

    void aPercentageBoundIsExact_data() {
        QTest::addColumn<DiffRow>("row");
        QTest::addColumn<bool>("isAboveThirty");
        const auto row = [](const char* name, const QJsonValue& before, const QJsonValue& after, bool isAbove) {
            QTest::newRow(name) << DiffRow{0, "price", before, after} << isAbove;
        };
        row("exactly", "0.10", "0.13", false);
        row("just over", "100.00", "130.01", true);
        row("exactly, down", 10, 7, false);
        row("just over, down", 1000, 699, true);
        row("from zero", 0, 1, true);
        row("no longer a number", 10, "free", true);
        row("removed", 10, QJsonValue::Undefined, true);
        row("respelled", "10.0", 10, false);
    }

    void aPercentageBoundIsExact() {
        QFETCH(DiffRow, row);
        QTEST(row.changesByMoreThan(Decimal(30)), "isAboveThirty");
    }

    void theSummaryPutsTheOddRowFirst() {
        const auto summaries =
            summarise(readDiff(json("{'records': [{'system': 's', 'id': 1, 'before': {'n': 1, 'price': '20'}, 'after': "
                                    "{'n': 2, 'price': '40'}},"
                                    "{'system': 's', 'id': 2, 'before': {'price': '50'}, 'after': {'price': '5'}}]}")));
        QCOMPARE(summaries.size(), 2);
        QCOMPARE(summaries[0].field, "price");
        QCOMPARE(summaries[0].changedRows, 2);
        QCOMPARE(summaries[0].largest.after, "5");
    }

    void theBeforeSideIgnoresOrderAndWhatComesAfter() {
        const QJsonValue first = json(recordDiff("{'a': 1}", "{'a': 2}"))["records"][0];
        const QJsonValue second = with(first, "/id", "other");
        const auto side = [](const QJsonArray& records) { return beforeSide(QJsonObject{{"records", records}}); };
        QCOMPARE(side({first, second}), side({second, with(first, "/after/a", 9)}));
        QVERIFY(side({first, second}) != side({with(first, "/before/a", 9), second}));
    }
};

KEYTURN_SUITE(DiffTest, "diff");

} // namespace keyturn::test

#include "diff_test.moc"
