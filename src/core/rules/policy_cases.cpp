#include "core/rules/policy_cases.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/policy/toml_table.h"
#include "core/rules/intake.h"
#include "core/rules/no_history.h"

namespace keyturn {
namespace {

const QString notApplied = "not_applied";

struct Expectation {
    std::optional<Tier> tier;
    std::optional<QString> headline;
    /// By name: a result, or `notApplied`.
    QMap<QString, QString> checks = {};
    /// The names of the steps, in order.
    std::optional<QStringList> steps = std::nullopt;
};

/// A table, or JSON as text: TOML has no null, and a real preview is easier to paste.
QJsonValue readObject(TomlTable& table, const QString& key) {
    const QJsonValue given = table.anyValue(key);
    const auto json = given.isString() ? parseJson(given.toString().toUtf8()) : given;
    if (!json || !(json->isObject() || json->isUndefined())) {
        table.fail(key, json ? "Expected a table, or a JSON object as text." : json.error().detail);
    }
    return json ? *json : QJsonValue();
}

Expectation readExpectation(TomlTable& table, const Tool& tool) {
    Expectation expected{table.choice<Tier>("tier"), table.text("headline")};
    expected.steps = table.texts("steps");
    if (auto checks = table.table("checks")) {
        for (const QString& name : checks->keys()) {
            expected.checks[name] = checks->text(name).value_or(QString());
            if (std::ranges::count(tool.lookups.checks, name, &Check::name) == 0) {
                checks->fail(name, "The tool has no check of this name.");
            } else if (!fromName<CheckResult>(expected.checks[name]) && expected.checks[name] != notApplied) {
                checks->fail(name, "Expected passed, failed, unknown or " + notApplied + '.');
            }
        }
    }
    table.refuseOtherKeys();
    return expected;
}

EvidenceItem readGatewayRead(TomlTable& table, Instant now) {
    table.require({"tool", "result"});
    EvidenceItem item{.sourceType = table.text("tool").value_or(QString()),
                      .queryId = "read",
                      .retrievedAt = now,
                      .seenByGateway = true,
                      .read = QJsonObject{{"arguments", readObject(table, "arguments").toObject()},
                                          {"result", table.anyValue("result")}}};
    table.refuseOtherKeys();
    return item;
}

/// An item with a `text` has that as its source. `found = false` is one whose source does not exist.
void readEvidence(TomlTable& table, Proposal& proposal, Preview& fetched, Instant now) {
    table.require({"source_type", "id"});
    const EvidenceItem item{.sourceType = table.text("source_type").value_or(QString()),
                            .id = table.text("id"),
                            .retrievedAt = now,
                            .excerpt = table.text("excerpt")};
    proposal.evidence.items << item;
    const auto text = table.exactText("text");
    const auto found = table.flag("found");
    const QJsonObject answer{{"found", found.value_or(true)},
                             {"text", text.value_or(QString())},
                             {"facts", readObject(table, "facts").toObject()}};
    if (text || found) {
        takeAnswer(fetched.sources.emplace_back(FetchedSource{item.sourceType, item.name()}), answer);
    }
    table.refuseOtherKeys();
}

/// TOML has no null, so a record that is created or deleted leaves a side out.
QJsonValue diffWithNullSides(const QJsonValue& diff) {
    QJsonArray records;
    for (const QJsonValue record : diff["records"].toArray()) {
        QJsonObject whole = record.toObject();
        for (const char* side : {"before", "after"}) {
            whole[side] = record[side].isObject() ? record[side] : QJsonValue();
        }
        records.append(whole);
    }
    return diff.isUndefined() || diff["records"].isArray() ? QJsonObject{{"records", records}} : diff;
}

QStringList differencesOf(const Draft& draft, const Expectation& expected) {
    QStringList differences;
    if (expected.tier && expected.tier != draft.binding.tier) {
        const TierReason& reason = draft.card.tierReasons.first();
        differences << QString("Expected the tier %1, and got %2 by the rule %3.")
                           .arg(nameOf(*expected.tier), nameOf(draft.binding.tier),
                                (nameOf(reason.rule) + ' ' + reason.detail.value_or(QString())).trimmed());
    }
    if (expected.headline && expected.headline != draft.lookups.headline) {
        differences << QString(R"(Expected the headline "%1", and got "%2".)")
                           .arg(*expected.headline, draft.lookups.headline.value_or(QString()));
    }
    QStringList steps;
    std::ranges::transform(draft.binding.steps.value_or(ApprovalPlan()), std::back_inserter(steps),
                           &ApprovalStep::name);
    if (expected.steps && expected.steps != steps) {
        differences
            << QString("Expected the steps [%1], and got [%2].").arg(expected.steps->join(", "), steps.join(", "));
    }
    QMap<QString, QString> results;
    QMap<QString, QString> values;
    for (qsizetype index = 0; index < draft.card.checks.size(); ++index) {
        const CheckValues& check = draft.lookups.checks[index];
        results[check.name] = nameOf(draft.card.checks[index].result);
        values[check.name] = check.explanation ? ' ' + *check.explanation : QString();
        for (const Fact& operand : check.explanation ? QList<Fact>() : check.operands) {
            values[check.name] += QString(" %1 is %2.").arg(operand.label, operand.value.value_or("unknown"));
        }
    }
    QStringList names = results.keys() + expected.checks.keys();
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const QString wanted = expected.checks.value(name, nameOf(CheckResult::Passed));
        if (const QString got = results.value(name, notApplied); got != wanted) {
            differences
                << QString(R"(Expected the check "%1" to be %2, and it is %3.%4)").arg(name, wanted, got, values[name]);
        }
    }
    return differences;
}

QStringList runCase(TomlTable& table, const Tool& tool, const Policies& policies, Instant today) {
    const QJsonValue time = table.anyValue("now");
    const auto now = time.isUndefined() ? today : parseInstant(time.toString());
    if (!now) {
        table.fail("now", "Expected a timestamp with an offset, such as 2026-03-31T09:30:00Z.");
    }
    const NoHistory nothing;
    const RuleContext context{policies, nothing, now.value_or(today)};
    const QJsonObject answer{{"status", "passed"},
                             {"diff", diffWithNullSides(readObject(table, "diff"))},
                             {"impact", readObject(table, "impact").toObject()},
                             {"facts", readObject(table, "facts").toObject()}};
    Preview fetched = readPreview(answer, context.now);
    if (!fetched.given()) {
        table.fail("diff", fetched.failure);
    }
    // The agent says nothing that would raise the tier.
    Proposal proposal{.risk = {.recordsAffected = 1, .reversible = true, .confidence = 1},
                      .rollback = {.tested = true}};
    if (!tool.connector) {
        proposal.dryRun = {.status = DryRunStatus::Passed, .diff = fetched.dryRun.diff};
        fetched = {};
    }
    for (TomlTable& item : table.tables("evidence")) {
        readEvidence(item, proposal, fetched, context.now);
    }
    for (TomlTable& read : table.tables("reads")) {
        proposal.evidence.items << readGatewayRead(read, context.now);
    }
    fetched.sources.removeIf([&](const FetchedSource& source) {
        return !context.policy().evidenceSources.contains(source.sourceType.toLower());
    });
    for (FetchedSource& source : fetched.sources) {
        findQuotes(source, proposal.evidence, context.policy());
    }
    const Context given = wire::decode<Context>(readObject(table, "context").toObject()).value_or(Context());
    Draft draft{{.version = 1,
                 .agent = table.text("agent").value_or("agent"),
                 .onBehalfOf = given.onBehalfOf,
                 .task = given.task},
                {.taskExpiresAt = given.taskExpiresAt}};
    auto expect = table.table("expect");
    const Expectation expected = expect ? readExpectation(*expect, tool) : Expectation();
    const auto params = readParams(tool.schema, tool.impact, readObject(table, "params").toObject());
    table.refuseOtherKeys();

    proposal.params = params ? *params : QJsonObject();
    takeProposal(draft, proposal, context);
    const FieldErrors errors = params ? takePreview(draft, tool, fetched, context) : params.error();
    completeDraft(draft, tool, {}, context);
    QStringList differences;
    for (const FieldError& error : errors + actionErrors(draft, tool)) {
        differences << "The call is not valid. params" + error.pointer + ": " + error.detail;
    }
    return differences.isEmpty() ? differencesOf(draft, expected) : differences;
}

enum class CasesIn { OwnFile, Policy };

Result<QList<CaseResult>, LineFindings> runCases(const Policy& policy, const QByteArray& text, CasesIn place,
                                                 Instant now) {
    const Policies policies{std::make_shared<const Policy>(policy), {}};
    QList<CaseResult> results;
    const LineFindings errors = readToml(text, [&](TomlTable& root) {
        std::vector<TomlTable> tables = root.tables("cases");
        if (tables.empty() && place == CasesIn::OwnFile) {
            root.fail("cases", "There is no case. Begin each with [[cases]].");
        }
        for (TomlTable& table : tables) {
            table.require({"name", "tool", "params"});
            const QString name = table.text("name").value_or(QString());
            const QString toolName = table.text("tool").value_or(QString());
            if (const Tool* tool = toolName.contains('@') ? policy.toolByRef(toolName) : policy.toolByName(toolName)) {
                results.push_back({name, table.line(), runCase(table, *tool, policies, now)});
            } else if (!toolName.isEmpty()) {
                table.fail("tool", "The policy has no tool " + toolName + '.');
            }
        }
        if (place == CasesIn::OwnFile) {
            root.refuseOtherKeys();
        }
    });
    if (!errors.isEmpty()) {
        return errors;
    }
    return results;
}

} // namespace

Result<QList<CaseResult>, LineFindings> runPolicyCases(const Policy& policy, const QByteArray& cases, Instant now) {
    return runCases(policy, cases, CasesIn::OwnFile, now);
}

Result<QList<CaseResult>, LineFindings> runOwnCases(const Policy& policy, const QByteArray& source, Instant now) {
    return runCases(policy, source, CasesIn::Policy, now);
}

} // namespace keyturn
