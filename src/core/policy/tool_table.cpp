#include "core/policy/tool_table.h"

#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "core/policy/lookup_rules.h"
#include "core/policy/rest_table.h"
#include "core/policy/sql_table.h"
#include "core/proposal/impact.h"
#include "core/schema/param_type.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

QString readName(TomlTable& table, const QString& key) {
    static const QRegularExpression shape(R"(\A[\w./-]{1,100}\z)");
    const auto name = table.text(key);
    if (name && !shape.match(*name).hasMatch()) {
        table.fail(key, "Use at most 100 letters, digits and the marks . _ - /");
    }
    return name.value_or(QString());
}

void readSchema(TomlTable& table, Tool& tool) {
    if (table.text("schema_file")) {
        table.fail("schema_file",
                   "This works only in a policy that is read from a file. Give the schema itself as schema.");
    }
    const auto text = table.text("schema");
    if (!text) {
        return;
    }
    const auto json = parseJson(text->toUtf8());
    const auto schema = Schema::compile(json ? *json : QJsonValue(true));
    if (!json || !json->isObject()) {
        table.fail("schema", json ? "The schema must be a JSON object." : json.error().detail);
    } else if (!schema) {
        for (const FieldError& error : schema.error()) {
            table.fail("schema", "At " + error.pointer + ": " + error.detail);
        }
    } else {
        tool.schema = *schema;
        tool.schemaSha256 = digestOf(*json);
    }
}

/// Undefined where the schema says nothing. No value if the schema lists its parameters and this is not among them.
std::optional<QJsonValue> schemaOfParam(const Tool& tool, const QString& name) {
    QJsonValue schema = tool.schema.expanded();
    for (const QString& token : pointerTokens(paramPointer(name))) {
        const QJsonValue properties = schema["properties"];
        if (properties.isObject() && properties[token].isUndefined()) {
            return std::nullopt;
        }
        schema = memberSchema(schema, token);
    }
    return schema;
}

/// A misspelt name would switch a control off in silence.
void checkParamName(TomlTable& table, const QString& key, const QString& name, const Tool& tool) {
    if (!schemaOfParam(tool, name)) {
        table.fail(key, "The tool's schema has no parameter \"" + name + "\".");
    }
}

std::optional<QString> readParamName(TomlTable& table, const QString& key, const Tool& tool) {
    auto name = table.text(key);
    if (name) {
        checkParamName(table, key, *name, tool);
    }
    return name;
}

bool takesWholeNumbersOnly(const QJsonValue& schema) {
    const QJsonArray branches = (schema["anyOf"].isArray() ? schema["anyOf"] : schema["oneOf"]).toArray();
    QJsonArray types = schema["type"].isArray() ? schema["type"].toArray() : QJsonArray{schema["type"]};
    for (const auto& branch : branches) {
        types.append(QJsonValue(branch)["type"]);
    }
    return types.contains("integer") && !types.contains("number");
}

ImpactParams readImpactParams(TomlTable& table, const Tool& tool, PolicyOrigin origin) {
    ImpactParams impact{.amount = readParamName(table, "amount", tool),
                        .currency = readParamName(table, "currency", tool),
                        .fixedCurrency = table.text("fixed_currency"),
                        .target = readParamName(table, "target", tool),
                        .payee = readParamName(table, "payee", tool),
                        .records = readParamName(table, "records", tool),
                        .recordId = table.text("record_id"),
                        .account = readParamName(table, "account", tool),
                        .minorUnits = table.flag("minor_units").value_or(false),
                        .total = readTotalExpression(table, tool)};
    const bool hasAmount = impact.amount || table.has("total");
    if (impact.amount && table.has("total")) {
        table.fail("total", "Give amount or total, and not both.");
    }
    if (origin == PolicyOrigin::New && impact.amount && !table.has("minor_units") &&
        takesWholeNumbersOnly(schemaOfParam(tool, *impact.amount).value_or(QJsonValue()))) {
        table.fail("amount", "This amount is an integer, so say which unit it is in: minor_units = true if 4800 means "
                             "48.00, or minor_units = false if it means 4,800.00.");
    }
    if (impact.minorUnits && !hasAmount) {
        table.fail("minor_units", "This is about the amount's parameter. Name that with amount or total.");
    }
    if (impact.fixedCurrency) {
        impact.fixedCurrency = impact.fixedCurrency->toUpper();
        if (impact.currency || !currencyPlaces(*impact.fixedCurrency)) {
            table.fail("fixed_currency", "Give an ISO 4217 code, and only for a tool with no currency parameter.");
        }
    }
    if (hasAmount && !impact.currency && !impact.fixedCurrency && !tool.connector) {
        table.fail("amount", "An amount needs currency or fixed_currency, or a connector that looks the currency up.");
    }
    table.refuseOtherKeys();
    return impact;
}

Ceiling readCeiling(TomlTable& table) {
    table.require({"tier"});
    Ceiling ceiling{.tier = table.choice<Tier>("tier").value_or(Tier::Auto),
                    .upTo = table.thresholds("up_to"),
                    .recordsUpTo = table.count("records_up_to"),
                    .total = table.thresholds("total"),
                    .count = table.count("count"),
                    .within = table.duration("within").value_or(24h)};
    if (!ceiling.upTo && !ceiling.recordsUpTo && !ceiling.total && !ceiling.count) {
        table.fail("up_to", "A ceiling needs a limit: up_to, records_up_to, total or count.");
    }
    if (ceiling.within == Duration()) {
        table.fail("within", "A rolling total needs a period above zero.");
    }
    table.refuseOtherKeys();
    return ceiling;
}

Bound readBound(TomlTable& table, const Tool& tool) {
    table.require({"name"});
    Bound bound{.name = table.text("name").value_or(QString()), .tier = table.choice<Tier>("tier")};
    const QString param = readParamName(table, "param", tool).value_or(QString());
    const QString field = table.text("field").value_or(QString());
    if (const auto limits = table.thresholds("amount_above")) {
        bound.condition = Bound::AmountAbove{*limits};
    }
    if (const auto limit = table.count("records_above")) {
        bound.condition = Bound::RecordsAbove{*limit};
    }
    if (const auto values = table.values("in")) {
        bound.condition = Bound::ParamListed{param, *values, true};
    }
    if (const auto values = table.values("not_in")) {
        bound.condition = Bound::ParamListed{param, *values, false};
    }
    if (const auto limit = table.decimal("above")) {
        bound.condition = Bound::ParamAbove{param, *limit};
    }
    if (const auto percent = table.decimal("change_above_percent")) {
        bound.condition = Bound::FieldChange{field, *percent};
    }
    QStringList given = table.keys();
    given.removeIf([](const QString& key) { return isOneOf(key, "name", "tier"); });
    if (!isOneOf(given.join(' '), "amount_above", "records_above", "in param", "not_in param", "above param",
                 "change_above_percent field")) {
        table.fail("name", "A bound has one condition: amount_above; records_above; param with in, not_in or above; "
                           "or field with change_above_percent.");
    }
    table.refuseOtherKeys();
    return bound;
}

void readReviewers(TomlTable& table, Tool& tool, const Policy& policy) {
    tool.reviewers = table.texts("reviewers").value_or(QStringList());
    tool.ownerRole = table.text("owner_role");
    tool.requester = table.choice<RequesterRule>("requester").value_or(RequesterRule::Barred);
    for (const QString& role : tool.decidingRoles()) {
        if (!policy.roles.contains(role)) {
            table.fail(tool.reviewers.contains(role) ? "reviewers" : "owner_role", "There is no [roles." + role + "].");
        }
    }
}

} // namespace

Timing readTiming(TomlTable& table, const Timing& defaults) {
    return {.decideWithin = table.duration("decide_within").value_or(defaults.decideWithin),
            .executeWithin = table.duration("execute_within").value_or(defaults.executeWithin),
            .recallWindow = table.duration("recall_window").value_or(defaults.recallWindow),
            .grantLifetime = table.duration("grant_lifetime").value_or(defaults.grantLifetime),
            .duplicatesWithin = table.duration("duplicates_within").value_or(defaults.duplicatesWithin)};
}

Tool readTool(TomlTable& table, const Policy& policy, const Timing& defaults, PolicyOrigin origin) {
    table.require({"name", "version", "class", "tier", table.has("schema_file") ? "schema_file" : "schema"});
    Tool tool;
    tool.line = table.line();
    tool.name = readName(table, "name");
    tool.version = readName(table, "version");
    tool.title = table.text("title").value_or(tool.name);
    tool.question = table.text("question").value_or("Should this run?");
    tool.toolClass = table.choice<ToolClass>("class").value_or(tool.toolClass);
    tool.tier = table.choice<Tier>("tier").value_or(tool.tier);
    tool.reversible = table.flag("reversible").value_or(false);
    tool.rollbackTested = table.flag("rollback_tested").value_or(false);
    readReviewers(table, tool, policy);
    tool.connector = table.text("connector");
    tool.timing = readTiming(table, defaults);
    tool.escalation = {table.text("escalate_to"), table.duration("escalate_before").value_or(Escalation().before)};
    if (tool.escalation.role && !tool.decidingRoles().contains(*tool.escalation.role)) {
        table.fail("escalate_to", "This role could not open the card. Add it to reviewers.");
    }
    tool.watchFor = table.duration("watch_for").value_or(Duration());
    tool.stepUpAbove = table.thresholds("step_up_above");
    tool.needsSecurityKey = table.flag("security_key").value_or(policy.needsSecurityKey);
    tool.editTolerance = table.thresholds("edit_tolerance").value_or(Thresholds());
    tool.maxRecords = table.count("max_records");
    tool.minConfidence = table.decimal("min_confidence");
    if (tool.minConfidence && (*tool.minConfidence < Decimal() || *tool.minConfidence > Decimal(1))) {
        table.fail("min_confidence", "Expected a number from 0 to 1.");
    }
    tool.requiredEvidence = table.texts("required_evidence").value_or(QStringList());
    tool.ignoreFields = table.texts("ignore_fields").value_or(QStringList());
    tool.errorsMeanNotRun = table.flag("errors_mean_not_run").value_or(false);
    readSchema(table, tool);
    tool.editAlone = table.texts("edit_alone");
    for (const QString& name : tool.editAlone.value_or(QStringList())) {
        checkParamName(table, "edit_alone", name, tool);
    }
    if (auto impact = table.table("impact")) {
        tool.impact = readImpactParams(*impact, tool, origin);
    }
    if (auto undo = table.table("undo")) {
        undo->require({"tool"});
        tool.undo = UndoRule{undo->text("tool").value_or(QString()), undo->texts("params").value_or(QStringList()),
                             undo->text("before")};
        undo->refuseOtherKeys();
    }
    if (auto sql = table.table("sql")) {
        table.require({"connector"});
        tool.sql = std::make_shared<const SqlRule>(readSqlRule(*sql, tool));
    }
    if (auto rest = table.table("rest")) {
        table.require({"connector"});
        tool.rest = readRestRule(*rest, tool);
    }
    if (auto ceiling = table.table("ceiling")) {
        tool.ceiling = readCeiling(*ceiling);
    }
    for (TomlTable& bound : table.tables("bounds")) {
        tool.bounds.append(readBound(bound, tool));
    }
    tool.lookups = readLookupRules(table, tool, policy);
    if (tool.requester == RequesterRule::MustApprove && !tool.lookups.steps.isEmpty()) {
        table.fail("requester", "must_approve does not go with steps, which say by themselves who approves.");
    }
    tool.factsTitle = table.text("facts_title");
    tool.rejectReasons = table.texts("reject_reasons").value_or(QStringList());
    table.refuseOtherKeys();
    return tool;
}

} // namespace keyturn
