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

} // namespace

LookupRules readLookupRules(TomlTable& table, const Tool& tool) {
    std::vector<TomlTable> facts = table.tables("show");
    std::vector<TomlTable> checks = table.tables("checks");
    if (facts.size() > mostFactsShown || checks.size() > mostChecks) {
        table.fail("checks",
                   QString("A tool is limited to %1 checks and %2 facts.").arg(mostChecks).arg(mostFactsShown));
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
