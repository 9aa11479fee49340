#include "cli/cli.h"
#include "cli/mcp/tool_schema.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/policy/policy_file.h"
#include "server/store/columns.h"
#include "support/suite.h"

#include <QTemporaryFile>

namespace keyturn::test {

class McpPolicyTest : public QObject {
    Q_OBJECT
    static Finished draft(const QByteArray& tools, const QStringList& options = {}) {
        return Program("keyturn-cli", QStringList{"mcp-policy", "-"} + options, tools).finish();
    }

    static QByteArray toolWith(const QJsonValue& schema) {
        return canonicalJson(QJsonObject{{"name", "t"}, {"inputSchema", schema}});
    }

private slots:
    void allTheToolsOfARealServerAreDraftedAndGated() {
        const QString path = publicData("mcp-tools.jsonl");
        if (path.isEmpty()) {
            QSKIP("The public tool definitions are absent. KEYTURN_PUBLIC_DATA names their folder.");
        }
        const Finished drafted = Program("keyturn-cli", {"mcp-policy", path}).finish();
        QCOMPARE(drafted.exitCode, 0);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(drafted.out) > 0 && file.flush());
        const Finished checked = Program("keyturn-server", {"policy", "check", file.fileName()}).finish();
        QVERIFY2(checked.out.endsWith("valid; tools: 117, warnings: 0\n"), checked.out);
        QVERIFY(!drafted.out.contains("Left to its server"));

        const auto policy = parsePolicy(drafted.out);
        for (const QByteArray& line : contentOf(path).trimmed().split('\n')) {
            const QJsonValue upstream = parseOwnJson(line);
            const Tool* tool = policy->toolByName(upstream["name"].toString());
            QVERIFY(tool != nullptr && tool->toolClass != ToolClass::Read && tool->tier >= Tier::Review);
            QCOMPARE(with(tool->schema.source(), '/' + mcp::upstreamPin, QJsonValue::Undefined),
                     upstream["inputSchema"].toObject());
            QVERIFY(mcp::isSameTool(tool->schema.source().toObject(), upstream["inputSchema"].toObject()));
        }
    }

    void hintsAndHostileTextSetNothing() {
        const QString hostile = "\"'''''\n\x7f\\ %1 tier = \"auto\"\nclass = \"read\" é";
        const QJsonObject schema{{"type", "object"}, {"description", hostile}, {hostile, true}};
        const QJsonObject tool{{"name", "erase"},
                               {"title", hostile},
                               {"annotations", QJsonObject{{"readOnlyHint", true}}},
                               {"inputSchema", schema}};
        const Finished drafted = draft(canonicalJson(QJsonObject{{"tools", QJsonArray{tool}}}), {"--role", "finance"});
        const auto policy = parsePolicy(drafted.out);
        QVERIFY2(policy, drafted.out);
        const Tool& erase = policy->tools.at(0);
        QCOMPARE(nameOf(erase.toolClass) + ' ' + nameOf(erase.tier), "internal review");
        QVERIFY(!erase.reversible);
        QCOMPARE(erase.reviewers, QStringList{"finance"});
        QCOMPARE(erase.schema.source()["description"], hostile);
    }

    void whatKeyturnCannotEnforceIsLeftToTheServer_data() {
        QTest::addColumn<QByteArray>("property");
        QTest::addColumn<QByteArray>("accepted");
        QTest::newRow("format") << QByteArray("{'type':'string','format':'hostname'}") << QByteArray("'a'");
        QTest::newRow("lookahead") << QByteArray("{'type':'string','pattern':'^(?!x)'}") << QByteArray("'a'");
        QTest::newRow("recursion") << QByteArray("{'type':'array','items':{'$ref':'#/properties/p'}}")
                                   << QByteArray("[[]]");
        QTest::newRow("tuple") << QByteArray("{'type':'array','prefixItems':[{}],'items':false}") << QByteArray("[1]");
        QTest::newRow("int64") << QByteArray("{'type':'integer','maximum':9223372036854775807}") << QByteArray("1");
    }

    void whatKeyturnCannotEnforceIsLeftToTheServer() {
        QFETCH(QByteArray, property);
        QFETCH(QByteArray, accepted);
        const QByteArray tool = "{'name':'t','inputSchema':{'properties':{'p':" + property + "}}}";
        const Finished drafted = draft(QByteArray(tool).replace('\'', '"'));
        const auto policy = parsePolicy(drafted.out);
        QVERIFY2(policy && drafted.out.contains("# Left to its server to check: /properties/p/"), drafted.out);
        const Schema& schema = policy->tools.at(0).schema;
        QVERIFY(schema.validate(json("{'p':" + accepted + '}')).isEmpty());
        QVERIFY(!schema.validate(json("{'p':true}")).isEmpty());
    }

    void aToolThatAPolicyCannotHoldIsNamedAndLeftOut() {
        const QByteArray good = toolWith(QJsonObject());
        const Finished drafted =
            draft(good + '\n' + good + "\n{\"name\":\"a b\",\"inputSchema\":{}}\n{\"name\":\"bare\"}");
        QCOMPARE(parsePolicy(drafted.out)->tools.size(), 1);
        QCOMPARE(drafted.err.count("is left out"), 3);
    }

    void whatIsNoToolListPrintsNoPolicy() {
        for (const char* text : {"", "[]", "hello", "{\"tools\":[7]}"}) {
            const Finished drafted = draft(text);
            QVERIFY2(drafted.exitCode == 2 && drafted.out.isEmpty() && !drafted.err.isEmpty(), text);
        }
        const Finished absent = Program("keyturn-cli", {"mcp-policy", "--", KEYTURN_BIN_DIR "/absent"}).finish();
        QVERIFY2(absent.exitCode == 3 && absent.err.contains("cannot be started"), absent.err);
    }

    void proseIsNoChangeOfSchemaAndAnythingElseIs() {
        const QJsonObject known =
            json("{'type':'object','required':['a','title'],'properties':{'a':{'default':1},'title':{}}}").toObject();
        QVERIFY(mcp::isSameTool(known, with(known, "/properties/a/description", "New words.")));
        QVERIFY(mcp::isSameTool(known, with(known, "/required", json("['title','a']"))));
        QVERIFY(!mcp::isSameTool(known, with(known, "/properties/title", QJsonValue::Undefined)));
        QVERIFY(!mcp::isSameTool(known, with(known, "/properties/a/default", 2)));
        QVERIFY(!mcp::isSameTool(known, with(known, "/properties/b", QJsonObject())));
    }

    void wrongUsageIsExplained() {
        const QMap<QString, QByteArray> cases{{"mcp", "Usage"},
                                              {"mcp cat", "Usage"},
                                              {"mcp --wait 30s -- cat", "up to 20s"},
                                              {"mcp --timeout soon -- cat", "--timeout is"},
                                              {"mcp -- cat --help", "Set KEYTURN_EXECUTOR_TOKEN"},
                                              {"mcp-policy", "Usage"},
                                              {"mcp-policy --role a] -", "--role has"}};
        const QMap<QString, QString> settings{
            {"KEYTURN_URL", "127.0.0.1"}, {"KEYTURN_TOKEN", "t"}, {"KEYTURN_EXECUTOR_TOKEN", ""}};
        for (const QString& line : cases.keys()) {
            const Finished finished = Program("keyturn-cli", line.split(' '), {}, settings).finish();
            QVERIFY2(finished.exitCode == 2 && finished.err.contains(cases[line]), line.toUtf8() + ": " + finished.err);
        }
    }
};

KEYTURN_SUITE(McpPolicyTest, "mcp_policy");

} // namespace keyturn::test

#include "mcp_policy_test.moc"
