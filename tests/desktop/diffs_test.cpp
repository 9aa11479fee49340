#include "desktop/desk.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>

namespace keyturn::test {
namespace {

QString editedFile(const QString& name, int lines) {
    QString text = QString("--- a/%1\n+++ b/%1\n@@ -1,%2 +1,%2 @@\n").arg(name).arg(lines);
    for (const char* mark : {"-old", "+new"}) {
        for (int line = 1; line <= lines; ++line) {
            text += QString("%1 %2 %3\n").arg(mark, name).arg(line);
        }
    }
    return text;
}

/// The first of `parts` that does not stand in the text after the one before it.
QString firstOutOfOrder(const QString& text, const QStringList& parts) {
    qsizetype position = 0;
    for (const QString& part : parts) {
        position = text.indexOf(part, position);
        if (position < 0) {
            return part + " in:\n" + text;
        }
        position += part.size();
    }
    return {};
}

} // namespace

/// What the card and the full diff show of a dry run that is text.
class DiffsTest : public QObject {
    Q_OBJECT

    DemoServer m_server{quickPolicy() + toolTable("apply")};

    QJsonValue fileWithDiff(const QJsonObject& diff) {
        return m_server.file(with(proposal("apply@v1", {{"id", freshInvoice()}}), "/dry_run",
                                  QJsonObject{{"status", "passed"}, {"diff", diff}}));
    }

private slots:
    void eachChangeShowsUnderItsFile_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* name, const QString& text, const QStringList& parts) {
            QTest::newRow(name) << text << parts;
        };
        const QString renamed = "diff --git a/job b/job.off\nsimilarity index 100%\nrename from job\n"
                                "rename to job.off\n";
        const QString deleted = "diff --git a/seal.png b/seal.png\ndeleted file mode 100644\nindex 1a2b3c4..0000000\n"
                                "Binary files a/seal.png and /dev/null differ\n";
        const QString mode = "diff --git a/start b/start\nold mode 100644\nnew mode 100755\n";
        const QString created = "diff --git a/lock b/lock\nnew file mode 100644\nindex 0000000..e69de29\n";
        row("a rename", renamed, {"job.off", "Renamed from job"});
        row("a deleted binary", deleted, {"seal.png", "Deleted", "Binary content"});
        row("a mode", mode, {"start", "100644 to 100755"});
        row("a new empty file", created, {"lock", "Newly created"});
        row("LF to CRLF", "--- a/s\n+++ b/s\n@@ -1 +1 @@\n-exit\n+exit\r\n", {"from LF to CRLF", "exit⟦CRLF⟧"});
        row("no newline at the end", "--- a/s\n+++ b/s\n@@ -1 +1 @@\n-exit\n+exit\n\\ No newline at end of file\n",
            {"exit", "exit⟦no newline at the end⟧"});
        row("a tab becomes spaces", "--- a/m\n+++ b/m\n@@ -1 +1 @@\n-\tcc\n+    cc\n", {"→", "····cc"});
        row("lines that look like a header",
            "--- a/q.sql\n+++ b/q.sql\n@@ -1 +1 @@\n--- keep\n+++ drop\n@@ -9 +9 @@\n-a\n+b\n",
            {"q.sql", "-- keep", "++ drop"});
        row("five files, the deleted one first", editedFile("rates", 1) + renamed + mode + created + deleted,
            {"seal.png", "Deleted", "rates", "new rates 1", "job.off", "Renamed", "start", "100755", "lock"});
        row("a file that only one folder has", "Only in old: licence\n" + editedFile("rates", 20),
            {"Only in old: licence", "new rates 1"});
    }

    void eachChangeShowsUnderItsFile() {
        QFETCH(QString, text);
        QFETCH(QStringList, parts);
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff({{"unified", text}}));

        QCOMPARE(firstOutOfOrder(desk.text("dryRun"), parts), QString());
        QVERIFY(!desk.text("dryRun").contains("No field changes."));
        desk.click("openDiff");
        desk.get("findInDiff");
        const QAbstractItemModelTester tester(desk.get<QAbstractItemView>("diff")->model());
        QCOMPARE(firstOutOfOrder(desk.text("diff"), parts), QString());
    }

    void textThatIsNoDiffIsShownWhole() {
        const QString plan = "Planned actions:\n  - destroy\n-/+ replace\n\n  # database.orders will be destroyed\n"
                             "  - resource \"database\" \"orders\" {\n      - size = 500\n    }";
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff({{"unified", plan}}));

        QVERIFY2(desk.text("dryRun").contains(plan), qPrintable(desk.text("dryRun")));
        QVERIFY(!desk.text("dryRun").contains("No field changes."));
    }

    void theRestOfAVeryLongTextIsCountedAndOpens() {
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff({{"unified", QString("  ~ update\n").repeated(999) + "  - destroy everything\n"}}));

        QCOMPARE(desk.text("leftOut"), "700 more lines");
        desk.click("leftOut");
        desk.expectText("wholeText", "  ~ update\n  - destroy everything");
    }

    void aLongFileCrowdsOutNoOtherAndTheRestOpensOnAClick() {
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff({{"unified", editedFile("long", 40) + editedFile("short", 1)}}));

        QVERIFY(desk.text("dryRun").contains("new short 1"));
        QVERIFY(desk.text("dryRun").contains("long · 34 lines not shown"));
        QCOMPARE(desk.text("leftOut"), "34 more changes");
        desk.click("leftOut");
        desk.expectText("diff", "new long 40");
    }

    void filesThatAreLeftOutAreCounted() {
        QString text;
        for (int file = 1; file <= 25; ++file) {
            text += editedFile("file" + QString::number(file), 1);
        }
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff({{"unified", text}}));

        QCOMPARE(desk.text("leftOut"), "5 more changes · 5 more files");
    }

    void theListOfFilesLeadsToEachAndLinesHaveBothNumbers() {
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff(
            {{"unified", editedFile("long", 200) + "--- a/end\n+++ b/end\n@@ -70,1 +81,2 @@\n same\n+more\n"}}));
        desk.click("openDiff");

        QCOMPARE(firstOutOfOrder(desk.text("files"), {"long", "+200 −200", "end", "+1 −0"}), QString());
        desk.clickRow("files", 1);
        const QModelIndex heading = desk.get<QAbstractItemView>("diff")->currentIndex();
        QCOMPARE(heading.data().toString(), "end");
        QStringList numbers;
        for (const int row : {1, 2}) {
            numbers << heading.sibling(heading.row() + row, 0).data().toString()
                    << heading.sibling(heading.row() + row, 1).data().toString();
        }
        QCOMPARE(numbers, (QStringList{"70", "81", "", "82"}));
    }

    void aLargeDiffComesWholeToTheCardTheViewerAndItsSearch() {
        const QJsonValue small = fileWithDiff({{"unified", editedFile("small", 1)}});
        const QJsonValue large = fileWithDiff({{"unified", editedFile("large", 20'000)}});
        Desk desk(m_server, "ops");
        desk.open(large);
        desk.open(small);
        desk.expectText("dryRun", "new small 1");
        desk.open(large);

        desk.expectText("leftOut", "19,988 more changes");
        desk.click("openDiff");
        desk.type("findInDiff", "large 19999");
        QTRY_COMPARE(desk.get<QAbstractItemView>("diff")->model()->rowCount(), 2);
        desk.expectText("diff", "new large 19999");
    }

    void aPlanLeadsWithWhatItDestroysAndWhy() {
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff(json(R"({'terraform': {'format_version': '1.2', 'resource_changes': [
            {'address': 'bucket.logs', 'change': {'actions': ['create'], 'before': null, 'after': {}, 'after_unknown': {'id': true}}},
            {'address': 'db.orders', 'change': {'actions': ['delete', 'create'], 'before': {'size': 1, 'zone': 'a'},
             'after': {'size': 2, 'zone': 'b'}, 'replace_paths': [['zone']]}}]}})")
                                   .toObject()));

        QCOMPARE(firstOutOfOrder(desk.text("plan"), {"db.orders", "zone (forces replacement):  a → b", "size",
                                                     "bucket.logs", "known after apply"}),
                 QString());
    }

    void aDeletedRecordIsCalledThatAndComesFirst() {
        Desk desk(m_server, "ops");
        desk.open(
            fileWithDiff(json("{'records': [{'system': 's', 'id': 'kept', 'before': {'n': 1}, 'after': {'n': 0}}, "
                              "{'system': 's', 'id': 'made', 'before': null, 'after': {'n': 1}}, {'system': 's', 'id': "
                              "'gone', 'before': {'n': 1}, 'after': null}]}")
                             .toObject()));

        QCOMPARE(
            firstOutOfOrder(desk.text("dryRun"), {"1 record will be deleted", "1 new record", "changes in 1 record;"}),
            QString());
        QCOMPARE(firstOutOfOrder(desk.text("diff"), {"gone", "kept", "made"}), QString());
    }

    void eachFileCountsAsARecord() {
        QCOMPARE(
            fileWithDiff({{"unified", "A note.\n" + editedFile("a", 1) + editedFile("b", 9)}})["card"]["record_count"],
            2);
    }

    void aLargeChangeHasItsPercent() {
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff(json("{'records': [{'system': 's', 'id': 1, 'before': {'fee': 100, 'price': 40}, "
                                    "'after': {'fee': 101, 'price': 4}}]}")
                                   .toObject()));

        QCOMPARE(desk.text("changes"), "Fee\n100 → 101\nPrice\n40 → 4  −90%");
    }

    void unchangedFieldsUnfold() {
        Desk desk(m_server, "ops");
        desk.open(fileWithDiff(json("{'document': {'zone': 'west'}, 'patch': []}").toObject()));

        desk.expectText("dryRun", "No field changes.");
        desk.click("unchangedFields");
        desk.expectText("changes", "Zone\nwest");
    }
};

KEYTURN_SUITE(DiffsTest, "diffs");

} // namespace keyturn::test

#include "diffs_test.moc"
