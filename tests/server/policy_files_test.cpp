#include "core/policy/policy_source.h"
#include "support/fixtures.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace keyturn::test {

class PolicyFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QByteArray m_policy = R"toml(format = 1
[roles.finance]
[evidence.ticket]
connector = "helpdesk"
[[tools]]
name = "refund"
version = "v1"
class = "money_out"
tier = "auto"
reversible = true
reviewers = ["finance"]
connector = "billing"
schema_file = 'schemas\refund.json' # beside the policy
headline = "To {facts.name}"
[[tools.checks]]
name = "Within what was paid"
require = "params.amount <= facts.paid"
[[tools.checks]]
name = "Recent"
when = "has(facts.at)"
require = "now - timestamp(facts.at) < duration('720h')"
otherwise = "refuse"
)toml";
    const QByteArray m_cases = R"toml([[cases]]
name = "A right refund runs alone"
tool = "refund"
params = { amount = "49.00" }
facts = '{"paid": 49.00, "name": "Acme", "note": null}' 
evidence = [{ source_type = "ticket", id = "T-1", excerpt = "twice", text = "Charged twice." }]
expect = { tier = "auto", headline = "To Acme", checks = { Recent = "not_applied" } }

[[cases]]
name = "An old order is refused"
tool = "refund@v1"
now = 2026-03-31T09:30:00Z
params = { amount = 1 }
facts = { paid = 49, at = 2026-01-01T00:00:00Z }
expect = { tier = "refuse", checks = { Recent = "failed" } }
)toml";

    /// The exit code, and what it printed with the folder left out.
    QString run(const QString& command, const QByteArray& policy, const QByteArray& cases = {}) const {
        QStringList arguments{"policy", command, saved(m_folder.filePath("policy.toml"), policy)};
        if (command == "test") {
            arguments << saved(m_folder.filePath("cases.toml"), cases);
        }
        const Finished finished = Program("keyturn-server", arguments).finish();
        return QString::number(finished.exitCode) + ' ' +
               QString::fromUtf8(finished.out).remove(m_folder.path() + '/').trimmed();
    }

private slots:
    void initTestCase() {
        QVERIFY(QDir(m_folder.path()).mkdir("schemas"));
        saved(m_folder.filePath("schemas/refund.json"),
              "\xef\xbb\xbf{\r\n \"title\": \"It's \\\"é\\\"\",\r\n \"properties\": {\"amount\": {\"type\": "
              "\"string\", \"format\": \"decimal(10,2)\"}}}\r\n");
    }

    void aSchemaLiesInAFileOfItsOwn() {
        QCOMPARE(run("check", m_policy), "0 policy.toml: valid; tools: 1, warnings: 0");
        QCOMPARE(run("check", "\xef\xbb\xbf" + QByteArray(m_policy).replace('\n', "\r\n")),
                 "0 policy.toml: valid; tools: 1, warnings: 0");
        QCOMPARE(parsePolicy(*readPolicySource(m_folder.filePath("policy.toml")))->tools[0].schema.source()["title"],
                 "It's \"é\"");
        QVERIFY(run("check", replaced(m_policy, "refund.json", "other.json"))
                    .startsWith("1 policy.toml:13: error: tools.schema_file: Cannot read"));
        QCOMPARE(run("check", replaced(m_policy, "schemas", "..")),
                 "1 policy.toml:13: error: tools.schema_file: Name a file in the policy's folder or below it.");
        QCOMPARE(parsePolicy(m_policy).error().first().key, "tools.schema_file");
    }

    void aWrongExpressionIsFoundByLineAndColumn_data() {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("place");
        QTest::newRow("plain") << QByteArray("\"params.amout > 1\"") << "17:19";
        QTest::newRow("after escapes") << QByteArray("\"\\\"\\u00e9é\\\" == '' || params.amout > 1\"") << "17:40";
        QTest::newRow("literal") << QByteArray("'r\"\\d\" == \"\" || params.amout > 1'") << "17:34";
        QTest::newRow("several lines") << QByteArray("\"\"\"\r\ntrue &&\r\n  params.amout > 1\"\"\"") << "19:10";
        QTest::newRow("joined lines") << QByteArray("\"\"\"true && \\\n   params.amout > 1\"\"\"") << "18:11";
        QTest::newRow("no condition") << QByteArray("\" params.amount\"") << "17:13";
    }

    void aWrongExpressionIsFoundByLineAndColumn() {
        QFETCH(const QByteArray, written);
        const QString out = run("check", replaced(m_policy, "\"params.amount <= facts.paid\"", written));
        QTEST(out.section(':', 1, 2), "place");
    }

    void theGuideToWritingChecksWorksAsItIsWritten() {
        const QString guide = QString::fromUtf8(contentOf(KEYTURN_SOURCE_DIR "/docs/writing-checks.md"));
        const auto blocks = [&guide](const QString& language) {
            QString joined;
            for (const QString& part : guide.split("```" + language + '\n').mid(1)) {
                joined += part.section("```", 0, 0);
            }
            return joined;
        };
        const Finished tested =
            Program("keyturn-server",
                    {"policy", "test", saved(m_folder.filePath("guide.toml"), blocks("toml").toUtf8())})
                .finish();
        QCOMPARE(tested.out, blocks("text").toUtf8());
        const QRegularExpression pattern(R"re(\| `(?:when|require) = "(.*)"` \|)re");
        QVERIFY(guide.count(pattern) > 3);
        for (const QRegularExpressionMatch& row : pattern.globalMatch(guide)) {
            const QString check =
                "[[tools.checks]]\nname = 'A'\nrequire = \"" + row.captured(1).replace("\\|", "|") + '"';
            QVERIFY2(parsePolicy("format = 1\n[roles.ops]\n" + toolTable("own") + check.toUtf8()), qPrintable(check));
        }
    }

    void casesThatHoldPass() {
        QCOMPARE(run("test", m_policy, m_cases),
                 "0 ok     A right refund runs alone\nok     An old order is refused\n2 passed, 0 failed");
    }

    void aCaseThatDoesNotHoldSaysWhy() {
        const QString out = run("test", m_policy, replaced(m_cases, ": 49.00", ": 48.99"));
        QVERIFY2(out.startsWith("1 wrong  A right refund") && out.endsWith("1 passed, 1 failed"), qPrintable(out));
        QVERIFY2(out.contains("cases.toml:1: Expected the check \"Within what was paid\" to be passed, and it is "
                              "failed. params.amount is 49.00. facts.paid is 48.99."),
                 qPrintable(out));
        QVERIFY(run("test", m_policy, replaced(m_cases, "Charged twice", "Charged once"))
                    .contains("got review by the rule evidence_unconfirmed"));
    }

    void aMistakeInTheCasesIsNoPass() {
        QCOMPARE(run("test", m_policy, "# none yet\n"),
                 "1 cases.toml:1: error: cases: There is no case. Begin each with [[cases]].");
        QVERIFY(run("test", m_policy, replaced(m_cases, "Recent", "Resent")).startsWith("1 cases.toml:7: error:"));
        QVERIFY(run("test", m_policy, replaced(m_cases, "expect", "expected")).startsWith("1 cases.toml:7: error:"));
    }
};

KEYTURN_SUITE(PolicyFilesTest, "policy_files");

} // namespace keyturn::test

#include "policy_files_test.moc"
