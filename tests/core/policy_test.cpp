#include "core/policy/policy_file.h"
#include "server/store/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

const QByteArray policyHead = "format = 1\n[roles.ops]\napprove_up_to = {USD = '100'}\n";

QJsonValue amountsOf(const std::optional<Thresholds>& limits) {
    return wire::encode(limits);
}

} // namespace

class PolicyTest : public QObject {
    Q_OBJECT
private slots:
    void anErrorNamesLineAndKey_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("key");
        // The faulty line ends in a comment.
        const auto top = [](const char* name, const QByteArray& lines, const char* key) {
            QTest::newRow(name) << policyHead + lines + " # here\n" << key;
        };
        const auto tool = [](const char* name, const QByteArray& key, const QByteArray& value,
                             const QString& below = {}) {
            QTest::newRow(name) << policyHead + toolTable("t", {{key, value + " # here"}})
                                << "tools." + QString(key) + below;
        };
        QTest::newRow("newer format") << QByteArray("format = 2 # here") << "format";
        top("not TOML", "a = = 1", "");
        top("unknown table", "[default]", "default");
        top("unknown key", "[agents]\nmax_open = 5", "agents.max_open");
        top("duration with no unit", "[defaults]\ndecide_within = 5", "defaults.decide_within");
        top("negative count", "[agents]\nmax_open_requests = -1", "agents.max_open_requests");
        top("warning after refusal", "[evidence.x]\nwarn_after = '20d'", "evidence.x.warn_after");
        top("bad pattern", "[masking]\npatterns = ['(']", "masking.patterns");
        top("link for a host", "[defaults]\nlink_hosts = ['https://ops.example.com/']", "defaults.link_hosts");
        tool("misspelt key", "stepup_above", "{USD = '1'}");
        tool("unknown tier", "tier", "'triple'");
        tool("unknown class", "class", "'money'");
        tool("quoted flag", "reversible", "'false'");
        tool("unknown role", "reviewers", "['legal']");
        tool("unknown owner", "owner_role", "'legal'");
        tool("unknown currency", "step_up_above", "{DOL = '1'}", ".DOL");
        tool("grouped amount", "step_up_above", "{USD = '1,000'}", ".USD");
        tool("a thousand or one", "step_up_above", "{EUR = '1.000'}", ".EUR");
        tool("half a yen", "edit_tolerance", "{JPY = '0.5'}", ".JPY");
        tool("confidence in percent", "min_confidence", "80");
        tool("schema that is no JSON", "schema", "'{'");
        tool("schema that would be ignored", "schema", "'{\"maximun\": 1}'");
        tool("amount with no currency", "impact", "{amount = 'a'}", ".amount");
        tool("unknown undo tool", "undo", "{tool = 'other@v1'}");
        tool("ceiling with no limit", "ceiling", "{tier = 'auto'}", ".up_to");
        tool("bound with two conditions", "bounds", "[{name = 'b', records_above = 1, param = 'p', above = 1}]",
             ".name");
    }

    void anErrorNamesLineAndKey() {
        QFETCH(QByteArray, text);
        const auto policy = parsePolicy(text);
        QVERIFY(!policy);
        QCOMPARE(policy.error().size(), 1);
        QTEST(policy.error().first().key, "key");
        QCOMPARE(policy.error().first().line, text.left(text.indexOf("# here")).count('\n') + 1);
    }

    void allErrorsComeAtOnceInTheOrderOfTheirLines() {
        const QByteArray misspelt = replaced(quickPolicy(), "payee = \"payee\"", "payee = \"vendor\"");
        const auto policy = parsePolicy(replaced(misspelt, "\"5d\"", "\"soon\"") + toolTable("tickets.cancel"));
        QVERIFY(!policy);
        QStringList keys;
        std::ranges::transform(policy.error(), std::back_inserter(keys), &LineFinding::key);
        QCOMPARE(keys, (QStringList{"defaults.decide_within", "tools.impact.payee", "tools.version"}));
    }

    void warnsOfRulesThatCannotHold_data() {
        QTest::addColumn<TomlKeys>("keys");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const TomlKeys& keys, const char* warning) {
            QTest::newRow(name) << keys << warning;
        };
        const auto ceiling = [](const QByteArray& table) { return TomlKeys{{"connector", "'c'"}, {"ceiling", table}}; };
        row("no reviewers", {{"reviewers", ""}}, "No role reviews");
        row("no time", {{"execute_within", "'0s'"}}, "tools.execute_within");
        row("auto with no connector", {{"tier", "'auto'"}}, "no connector");
        row("auto credentials", {{"tier", "'auto'"}, {"class", "'credentials'"}}, "never below review");
        row("auto and irreversible", {{"tier", "'auto'"}, {"reversible", "false"}}, "irreversible");
        row("ceiling with no total", ceiling("{tier = 'auto', up_to = {USD = '1'}}"), "any number");
        row("ceiling above the tier", ceiling("{tier = 'dual', count = 1}"), "never applies");
        row("total lacks a currency", ceiling("{tier = 'auto', up_to = {EUR = '1'}, total = {USD = '1'}}"), "no EUR");
        row("step-up with no amount", {{"impact", ""}, {"step_up_above", "{USD = '1'}"}}, "no amount");
        row("bound above every limit", {{"bounds", "[{name = 'b', amount_above = {USD = '100'}, tier = 'dual'}]"}},
            "every reviewer's limit");
        row("bound on the agent's diff", {{"bounds", "[{name = 'b', field = 'f', change_above_percent = 1}]"}},
            "agent's own");
    }

    void warnsOfRulesThatCannotHold() {
        QFETCH(TomlKeys, keys);
        QFETCH(QString, warning);
        const auto policy = parsePolicy(policyHead + toolTable("t", keys));
        QVERIFY(policy);
        const LineFindings warnings = policyWarnings(*policy);
        QCOMPARE(warnings.size(), 1);
        const QString line = warnings[0].toString("p.toml", "warning");
        QVERIFY2(line.startsWith("p.toml:5: warning: ") && line.contains(warning), qPrintable(line));
    }

    void theStarterPolicyHasEveryClassAndNoWarning() {
        const auto policy = parsePolicy(contentOf(KEYTURN_SOURCE_DIR "/resources/policy/starter.toml"));
        QVERIFY(policy);
        QCOMPARE(policyWarnings(*policy).size(), 0);
        QSet<QString> classes;
        for (const Tool& tool : policy->tools) {
            classes << nameOf(tool.toolClass);
        }
        QCOMPARE(classes.size(), allNames<ToolClass>().size());
    }

    void everyKeyOfTheSamplePolicyIsRead() {
        const QString path = publicData("../samples/policy.toml");
        if (path.isEmpty()) {
            QSKIP("The sample policy is absent.");
        }
        // Values that equal the built-in defaults would pass unread.
        QByteArray text = contentOf(path);
        text.replace("\"5d\"", "\"6d\"")
            .replace("\"24h\"", "\"25h\"")
            .replace("\"30s\"", "\"31s\"")
            .replace("\"72h\"", "\"73h\"");
        text.replace("= 50", "= 60")
            .replace("refuse_after = \"14d\"", "refuse_after = \"15d\"")
            .replace("\"barred\"", "\"may_approve\"");
        const auto policy = parsePolicy(text);
        QVERIFY(policy);
        QCOMPARE(policyWarnings(*policy).size(), 0);
        QCOMPARE(policy->linkHosts, QStringList{"ops.example.com"});
        QVERIFY(policy->maxOpenRequests == 600 && policy->maxRequestsPerSecond == 60);
        QCOMPARE(policy->ageLimits("ticket"), (AgeLimits{73h, 15 * 24h}));
        QCOMPARE(policy->ageLimits("policy_doc"), (AgeLimits{14 * 24h, 90 * 24h}));
        QCOMPARE(amountsOf(policy->roles["finance"].approveUpTo),
                 json("{'USD':'250000.00','EUR':'250000.00','JPY':'30000000'}"));
        QVERIFY(policy->roles.contains("ops") && !policy->roles["finance_lead"].approveUpTo);

        const Tool refund = policy->tools.value(0);
        QCOMPARE((QStringList{refund.ref(), refund.title, refund.question, nameOf(refund.toolClass),
                              nameOf(refund.tier), nameOf(refund.requester)}),
                 (QStringList{"billing.refund@v2", "Refund", "Should this refund be paid?", "money_out", "review",
                              "may_approve"}));
        QVERIFY(refund.reversible && refund.rollbackTested && refund.connector == "sandbox" &&
                refund.maxRecords == 1000);
        QCOMPARE(refund.reviewers + refund.requiredEvidence, (QStringList{"finance", "ticket"}));
        QVERIFY(refund.timing.decideWithin == 6 * 24h && refund.timing.executeWithin == 1h);
        QVERIFY(refund.timing.recallWindow == 31s && refund.watchFor == 7 * 24h);
        QCOMPARE(amountsOf(refund.stepUpAbove)["JPY"], "150000");
        QCOMPARE(amountsOf(refund.editTolerance)["EUR"], "5.00");
        QVERIFY(refund.impact.amount == "amount" && refund.impact.currency == "currency");
        QVERIFY(refund.impact.target == "invoice_id" && refund.impact.records == "batch");
        QCOMPARE(wire::encode(refund.undo), json("{'tool': 'billing.reverse_refund@v1', 'before': null, 'params': "
                                                 "['invoice_id', 'amount', 'currency', 'batch']}"));
        QCOMPARE(refund.schema.source()["required"].toArray().size(), 5);

        const Ceiling ceiling = refund.ceiling.value();
        QVERIFY(ceiling.tier == Tier::Auto && ceiling.within == 25h);
        QCOMPARE(amountsOf(ceiling.upTo)["USD"], "25.00");
        QCOMPARE(amountsOf(ceiling.total)["USD"], "200.00");
        QCOMPARE(refund.bounds.size(), 4);
        QVERIFY(refund.bounds[0].name == "Above the usual" && !refund.bounds[0].tier &&
                refund.bounds[1].tier == Tier::Dual);
        QCOMPARE(amountsOf(std::get<Bound::AmountAbove>(refund.bounds[1].condition).limits)["USD"], "5000.00");
        const auto goodwill = std::get<Bound::ParamListed>(refund.bounds[2].condition);
        QVERIFY(goodwill.param == "reason_code" && goodwill.values == QJsonArray{"GOODWILL"} &&
                goodwill.crossedWhenListed);
        QCOMPARE(std::get<Bound::RecordsAbove>(refund.bounds[3].condition).limit, 25);

        const Tool payment = policy->tools.value(2);
        QVERIFY(payment.ownerRole == "finance_lead" && payment.impact.payee == "payee" && !payment.connector);
        QVERIFY(payment.timing.executeWithin == 25h && payment.requester == RequesterRule::Barred &&
                !payment.reversible);
        QCOMPARE(nameOf(policy->toolByName("credentials.rotate")->tier), "refuse");
    }
};

KEYTURN_SUITE(PolicyTest, "policy");

} // namespace keyturn::test

#include "policy_test.moc"
