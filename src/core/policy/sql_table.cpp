#include "core/policy/sql_table.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/text/sql_tokens.h"

namespace keyturn {

std::optional<QString> readSql(TomlTable& table, const QString& key,
                               const std::function<bool(const QString&)>& isKnown) {
    auto sql = table.exactText(key);
    qsizetype offset = 0;
    for (const SqlToken& token : sqlTokensOf(sql.value_or(QString()))) {
        if (token.kind == SqlToken::Kind::Parameter && !isKnown(token.text.mid(1))) {
            table.failWithin(key, offset, "There is no parameter \"" + token.text.mid(1) + "\".");
        }
        offset += token.text.size();
    }
    return sql;
}

SqlRule readSqlRule(TomlTable& table, const Tool& tool) {
    const auto isParameter = [properties = tool.schema.expanded()["properties"]](const QString& name) {
        return !properties.isObject() || !properties[name].isUndefined();
    };
    SqlRule rule{.statement = readSql(table, "statement", isParameter).value_or(QString()),
                 .statementFrom = table.text("statement_from"),
                 .tables = table.texts("tables").value_or(QStringList()),
                 .expectedWrites = table.texts("expected_writes").value_or(QStringList()),
                 .ignoredColumns = tool.ignoreFields};
    if (table.has("statement") == table.has("statement_from")) {
        table.fail("statement", "Give either statement, or statement_from with tables.");
    } else if (rule.statementFrom && !isParameter(*rule.statementFrom)) {
        table.fail("statement_from", "The tool's schema has no parameter \"" + *rule.statementFrom + "\".");
    } else if (rule.statementFrom.has_value() == rule.tables.isEmpty()) {
        table.fail("tables", "List the tables that the agent's own statement may use. It goes with statement_from.");
    }
    auto facts = table.table("facts");
    for (const QString& name : facts ? facts->keys() : QStringList()) {
        rule.facts[name] = readSql(*facts, name, isParameter).value_or(QString());
    }
    table.refuseOtherKeys();
    return rule;
}

Tool undoToolOf(const Tool& tool) {
    static const QJsonValue schema = parseOwnJson(R"({"type": "object", "additionalProperties": false,
        "required": ["request"], "properties": {"request": {"type": "string"}}})");
    SqlRule rule = *tool.sql;
    rule.isUndo = true;
    rule.facts.clear();
    // A colon is in no name that a policy can give.
    Tool undoing{.name = tool.name + ":undo",
                 .version = tool.version,
                 .title = "Undo: " + tool.title,
                 .question = "Should these rows be put back?",
                 .toolClass = tool.toolClass,
                 .tier = std::max(tool.tier, Tier::Review),
                 .reversible = true,
                 .reviewers = tool.reviewers,
                 .ownerRole = tool.ownerRole,
                 .requester = tool.requester,
                 .connector = tool.connector,
                 .timing = tool.timing,
                 .escalation = tool.escalation,
                 .ignoreFields = tool.ignoreFields,
                 .sql = std::make_shared<const SqlRule>(rule),
                 .schema = *Schema::compile(schema),
                 .schemaSha256 = digestOf(schema),
                 .rulesDigest = tool.rulesDigest,
                 .line = tool.line};
    std::ranges::copy_if(tool.bounds, std::back_inserter(undoing.bounds), [](const Bound& bound) {
        return std::holds_alternative<Bound::RecordsAbove>(bound.condition) ||
               std::holds_alternative<Bound::FieldChange>(bound.condition);
    });
    return undoing;
}

} // namespace keyturn
