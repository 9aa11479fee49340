#include "cli/cli.h"
#include "cli/mcp/enforceable_schema.h"
#include "cli/mcp/tool_schema.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/policy/policy_file.h"
#include "server/store/columns.h"
#include "support/suite.h"

#include <QDir>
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

    void leavingOutAKeywordOnlyWidens_data() {
        QTest::addColumn<QByteArray>("property");
        QTest::addColumn<QByteArray>("accepted");
        QTest::addColumn<QByteArray>("refused");
        const auto row = [](const char* name, const QByteArray& property, const QByteArray& accepted,
                            const QByteArray& refused) { QTest::newRow(name) << property << accepted << refused; };
        const QByteArray ipv4 = "{'type':'string','format':'ipv4'}";
        const QByteArray ipv6 = "{'type':'string','format':'ipv6'}";
        row("oneOf", "{'oneOf':[" + ipv4 + ',' + ipv6 + "]}", "['10.0.0.1','::1']", "7");
        row("oneOf beside anyOf", "{'oneOf':[" + ipv4 + ',' + ipv6 + "],'anyOf':[{'maxLength':3}]}", "['::1']", "7");
        row("oneOf of references",
            "{'$defs':{'a':" + ipv4 + ",'b':" + ipv6 +
                "},'oneOf':[{'$ref':'#/properties/p/$defs/a'},{'$ref':'#/properties/p/$defs/b'}]}",
            "['::1']", "7");
        row("exact oneOf", "{'format':'int32','oneOf':[{'minimum':1},{'maximum':5}]}", "[0,9]", "3");
        row("recursive union",
            "{'oneOf':[{'type':'string'},{'type':'array','items':{'oneOf':[{'type':'null'},{'$ref':'#/properties/"
            "p'}]}}]}",
            "['a',[null,['b']]]", "7");
        row("nullable", "{'type':'string','nullable':true}", "[null,'a']", "7");
        row("nullable enum", "{'type':'string','enum':['a'],'nullable':true}", "[null,'a']", "'b'");
        row("nullable reference", "{'$defs':{'a':{'type':'string'}},'$ref':'#/properties/p/$defs/a','nullable':true}",
            "[null]", "7");
        row("not", "{'type':'string','not':{'pattern':'^(?=x)'}}", "['a']", "7");
        row("if", "{'type':'string','if':{'format':'ipv4'},'then':{'maxLength':15}}", "['2001:db8:0:0:0:0:0:1']", "7");
        row("patternProperties", "{'type':'object','patternProperties':{'^(?!x)':{}},'additionalProperties':false}",
            "[{'a':1}]", "7");
        row("minContains", "{'type':'array','contains':{'const':1},'minContains':0}", "[[]]", "7");
        row("part that is no schema", "{'properties':{'a':'string'},'additionalProperties':false}", "[{'a':'b'}]",
            "{'c':1}");
        row("long number in an enum", "{'type':'integer','enum':[1,9007199254740993]}", "[1,9007199254740993]", "'a'");
        row("own $id",
            "{'$id':'urn:p','properties':{'p':{'type':'integer'},'q':{'$ref':'#/properties/p'}},'type':'object'}",
            "[{'q':1}]", "{'q':'a'}");
    }

    void leavingOutAKeywordOnlyWidens() {
        QFETCH(QByteArray, property);
        QFETCH(QByteArray, accepted);
        QFETCH(QByteArray, refused);
        QByteArray tool = "{'name':'t','inputSchema':{'properties':{'p':" + property + "}}}";
        const Finished drafted = draft(tool.replace('\'', '"'));
        const auto policy = parsePolicy(drafted.out);
        QVERIFY2(policy, drafted.out);
        const Schema& schema = policy->tools.at(0).schema;
        const QJsonArray values = parseOwnJson(accepted.replace('\'', '"')).toArray();
        QVERIFY(!values.isEmpty());
        for (const QJsonValue value : values) {
            QVERIFY2(schema.validate(QJsonObject{{"p", value}}).isEmpty(), canonicalJson(value) + drafted.out);
        }
        QVERIFY2(!schema.validate(json("{'p':" + refused + '}')).isEmpty(), drafted.out);
    }

    /// Each keyword in turn is renamed, which makes it one that Keyturn does not enforce.
    void whatThePublicSuiteCallsValidStaysValidWithoutAnyKeyword() {
        const QString folder = publicData("json-schema");
        if (folder.isEmpty()) {
            QSKIP("The JSON Schema test suite is absent. KEYTURN_PUBLIC_DATA names its folder.");
        }
        int tried = 0;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"})) {
            for (const QJsonValue group : parseOwnJson(contentOf(file.filePath())).toArray()) {
                for (const QByteArray keyword :
                     {"type", "enum", "const", "required", "minimum", "maximum", "multipleOf", "exclusiveMaximum",
                      "minLength", "maxLength", "pattern", "maxItems"}) {
                    const QByteArray renamed =
                        canonicalJson(group["schema"]).replace('"' + keyword + "\":", "\"other\":");
                    const auto schema = Schema::compile(mcp::enforceablePart(parseOwnJson(renamed).toObject()).schema);
                    QVERIFY2(schema, renamed);
                    for (const QJsonValue test : group["tests"].toArray()) {
                        QVERIFY2(!test["valid"].toBool() || schema->validate(test["data"]).isEmpty(),
                                 renamed + canonicalJson(test));
                        ++tried;
                    }
                }
            }
        }
        QVERIFY(tried > 1000);
    }

    void referencesThatBranchGiveASchemaOfBoundedSize() {
        QJsonObject definitions;
        QJsonObject members;
        for (int index = 0; index < 12; ++index) {
            members[QString::number(index)] = QJsonObject{{"$ref", QString("#/$defs/%1").arg(index)}};
        }
        for (const QString& name : members.keys()) {
            definitions[name] = QJsonObject{{"type", "object"}, {"properties", members}};
        }
        const Finished drafted = draft(toolWith(QJsonObject{{"$defs", definitions}, {"properties", members}}));
        const auto policy = parsePolicy(drafted.out);
        QVERIFY(policy);
        const Schema& schema = policy->tools.at(0).schema;
        QVERIFY(schema.validate(json("{'0':{'1':{'0':{}}}}")).isEmpty());
        QVERIFY(!schema.validate(json("{'0':7}")).isEmpty());
    }

    void aToolThatAPolicyCannotHoldIsNamedAndLeftOut() {
        const QByteArray good = toolWith(QJsonObject());
        const Finished drafted = draft(good + '\n' + good +
                                       "\n{\"name\":\"a b\",\"inputSchema\":{}}\n{\"name\":\"bare\"}\n"
                                       R"({"name":"slow","inputSchema":{},"execution":{"taskSupport":"required"}})");
        QCOMPARE(parsePolicy(drafted.out)->tools.size(), 1);
        QCOMPARE(drafted.err.count("is left out"), 4);
    }

    void whatIsNoToolListPrintsNoPolicy() {
        for (const char* text : {"", "[]", "hello", "{\"tools\":[7]}"}) {
            const Finished drafted = draft(text);
            QVERIFY2(drafted.exitCode == 2 && drafted.out.isEmpty() && !drafted.err.isEmpty(), text);
        }
        QVERIFY(draft("{\n\"tools\": [{\"name\": \"a\"},]\n}").err.contains("line 2"));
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
        const QMap<QString, QByteArray> cases{{"mcp", "either as --url"},
                                              {"mcp cat", "Usage"},
                                              {"mcp --wait 30s -- cat", "up to 20s"},
                                              {"mcp --timeout soon -- cat", "--timeout is"},
                                              {"mcp -- cat --help", "Set KEYTURN_EXECUTOR_TOKEN"},
                                              {"mcp --name= -- cat", "--name has"},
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
