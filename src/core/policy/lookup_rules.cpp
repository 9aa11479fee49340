#include "core/policy/lookup_rules.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"

namespace keyturn {
namespace {

using expression::Declarations;
using expression::Expression;
using expression::Template;
using expression::Value;
using expression::Variable;

constexpr std::size_t mostChecks = 200;
constexpr std::size_t mostFactsShown = 40;
constexpr std::size_t mostSteps = 200;
constexpr qint64 mostPeopleInAStep = 10;

Declarations declarationsFor(const Tool& tool) {
    static const Declarations forAnyTool = [] {
        const QJsonValue schemas = Schema::builtIn("variables").source()["properties"];
        Declarations read;
        for (const QString& name : schemas.toObject().keys()) {
            read[fromName<Variable>(name).value()] = schemas[name];
        }
        // JSON Schema has no such type.
        read[Variable::Now] = QJsonObject{{"type", "timestamp"}};
        return read;
    }();
    Declarations declarations = forAnyTool;
    declarations[Variable::Params] = tool.schema.expanded();
    return declarations;
}

bool usesReads(const LookupRules& rules) {
    const auto uses = [](const auto& rule) { return rule && rule->uses(Variable::Reads); };
    return uses(rules.headline) ||
           std::ranges::any_of(rules.steps, [&](const StepRule& step) { return uses(step.when); }) ||
           std::ranges::any_of(rules.facts, [&](const FactToShow& fact) { return uses(&fact.value); }) ||
           std::ranges::any_of(rules.checks, [&](const Check& check) {
               return uses(&check.require) || uses(check.when) || uses(check.explain);
           });
}

std::optional<Check> readCheck(TomlTable& table, const Declarations& declarations) {
    table.require({"name", "require"});
    const QString name = table.text("name").value_or(QString()).simplified();
    const auto require = readCompiled<Expression>(table, "require", declarations, Value::Type::Bool);
    const auto when = readCompiled<Expression>(table, "when", declarations, Value::Type::Bool);
    const auto explain = readCompiled<Template>(table, "explain", declarations);
    const Tier otherwise = table.choice<Tier>("otherwise").value_or(Tier::Review);
    if (otherwise < Tier::Review) {
        table.fail("otherwise", "Expected review, dual or refuse.");
    }
    if (name.size() > limits::identifierCharacters) {
        table.fail("name", QString("A name is limited to %1 characters.").arg(limits::identifierCharacters));
    }
    table.refuseOtherKeys();
    return require ? std::optional(Check{name, *require, when, explain, otherwise}) : std::nullopt;
}

QStringList readStepRoles(TomlTable& table, const QString& key, const Policy& policy) {
    QStringList roles = table.texts(key).value_or(QStringList());
    roles.removeDuplicates();
    for (const QString& role : std::as_const(roles)) {
        if (!policy.roles.contains(role)) {
            table.fail(key, "There is no [roles." + role + "].");
        }
    }
    return roles;
}

StepRule readStep(TomlTable& table, const Declarations& declarations, const Policy& policy) {
    table.require({"name", "roles"});
    const qint64 count = table.count("count").value_or(1);
    StepRule rule{{table.text("name").value_or(QString()).simplified(), readStepRoles(table, "roles", policy),
                   static_cast<int>(std::min(count, mostPeopleInAStep)),
                   table.duration("escalate_after").value_or(ApprovalStep().escalateAfter),
                   readStepRoles(table, "escalate_to", policy)},
                  readCompiled<Expression>(table, "when", declarations, Value::Type::Bool),
                  table.flag("only_if_reviewed").value_or(false)};
    if (count < 1 || count > mostPeopleInAStep) {
        table.fail("count", QString("A step needs from 1 to %1 people.").arg(mostPeopleInAStep));
    }
    if (table.has("roles") && rule.step.roles.isEmpty()) {
        table.fail("roles", "A step needs at least one role.");
    }
    if (rule.step.name.size() > limits::identifierCharacters) {
        table.fail("name", QString("A name is limited to %1 characters.").arg(limits::identifierCharacters));
    }
    if (rule.step.escalateAfter == Duration()) {
        table.fail("escalate_after", "Expected a duration above zero.");
    }
    table.refuseOtherKeys();
    return rule;
}

} // namespace

LookupRules readLookupRules(TomlTable& table, const Tool& tool, const Policy& policy) {
    std::vector<TomlTable> facts = table.tables("show");
    std::vector<TomlTable> checks = table.tables("checks");
    std::vector<TomlTable> steps = table.tables("steps");
    if (facts.size() > mostFactsShown || checks.size() > mostChecks || steps.size() > mostSteps) {
        table.fail("checks", QString("A tool is limited to %1 checks, %2 steps and %3 facts.")
                                 .arg(mostChecks)
                                 .arg(mostSteps)
                                 .arg(mostFactsShown));
        return {};
    }
    const Declarations declarations = declarationsFor(tool);
    LookupRules rules{.headline = readCompiled<Template>(table, "headline", declarations)};
    QJsonArray text{wire::encode(table.exactText("headline"))};
    for (TomlTable& fact : facts) {
        fact.require({"label", "value"});
        const QString label = fact.text("label").value_or(QString());
        if (const auto value = readCompiled<Expression>(fact, "value", declarations)) {
            rules.facts.push_back({label, *value});
        }
        fact.refuseOtherKeys();
        text.append(fact.json());
    }
    for (TomlTable& entry : checks) {
        if (const auto check = readCheck(entry, declarations)) {
            if (std::ranges::count(rules.checks, check->name, &Check::name) > 0) {
                entry.fail("name", "This tool has another check of this name.");
            }
            rules.checks << *check;
        }
        text.append(entry.json());
    }
    for (TomlTable& entry : steps) {
        const StepRule rule = readStep(entry, declarations, policy);
        if (std::ranges::any_of(rules.steps,
                                [&](const StepRule& other) { return other.step.name == rule.step.name; })) {
            entry.fail("name", "This tool has another step of this name.");
        }
        rules.steps << rule;
        text.append(entry.json());
    }
    rules.usesReads = usesReads(rules);
    rules.sha256 = text == QJsonArray{QJsonValue()} ? QString() : digestOf(text);
    return rules;
}

// Only the parameters, since the agent gets the total and must learn nothing from it.
std::optional<QString> readTotalExpression(TomlTable& impact, const Tool& tool) {
    const auto total =
        readCompiled<Expression>(impact, "total", {{Variable::Params, tool.schema.expanded()}}, Value::Type::Number);
    return total ? std::optional(total->source()) : std::nullopt;
}

} // namespace keyturn
