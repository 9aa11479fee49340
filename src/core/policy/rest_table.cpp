#include "core/policy/rest_table.h"

#include "core/policy/lookup_rules.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

using expression::Declarations;
using expression::Expression;
using expression::Template;
using expression::Value;
using expression::Variable;

QJsonObject textSchema() {
    return {{"type", "string"}};
}

Declarations declaring(Declarations declarations, Variable variable, const QJsonValue& schema = true) {
    declarations[variable] = schema;
    return declarations;
}

std::optional<Template> readRestPath(TomlTable& table, const QString& key, const Declarations& declarations) {
    static const QRegularExpression start(R"(\A/(?!/))");
    if (const auto path = table.exactText(key); path && !start.match(*path).hasMatch()) {
        table.fail(key,
                   "Expected a path such as \"/orders/{params.id}\". The address is in the server's configuration.");
    }
    return readCompiled<Template>(table, key, declarations);
}

std::optional<RestRead> readRestRead(TomlTable& table, const Declarations& declarations) {
    table.require({"get"});
    const Declarations withAnswer = declaring(declarations, Variable::Answer);
    const auto path = readRestPath(table, "get", declarations);
    const auto pick = readCompiled<Expression>(table, "pick", withAnswer);
    const auto next = readCompiled<Expression>(table, "next", withAnswer);
    return path ? std::optional(RestRead{{}, *path, pick, next}) : std::nullopt;
}

/// Each may use the earlier ones, and all are declared afterwards.
QList<RestRead> readRestLookups(TomlTable& table, Declarations& declarations) {
    constexpr qsizetype mostLookups = 10;
    QList<RestRead> lookups;
    QJsonObject names;
    const auto declare = [&] {
        declarations[Variable::Facts] =
            QJsonObject{{"type", "object"}, {"properties", names}, {"additionalProperties", false}};
    };
    for (TomlTable& entry : table.tables("lookups")) {
        declare();
        entry.require({"name"});
        const QString name = entry.text("name").value_or(QString());
        const bool isOptional = entry.flag("optional").value_or(false);
        if (names.contains(name) || name == "record") {
            entry.fail("name", "This name is taken. Choose another.");
        } else if (names.size() == mostLookups) {
            entry.fail("name", QString("There can be at most %1 look-ups.").arg(mostLookups));
        }
        if (auto read = readRestRead(entry, declarations)) {
            read->name = name;
            read->isOptional = isOptional;
            lookups << *read;
        }
        names[name] = true;
        entry.refuseOtherKeys();
    }
    declare();
    return lookups;
}

/// A status that policy lists leaves the default list that had it.
void readStatuses(TomlTable& table, RestCall& call) {
    const std::array lists{std::pair("not_run", &call.notRun), std::pair("try_again", &call.tryAgain),
                           std::pair("records_changed", &call.recordsChanged)};
    QSet<int> listed;
    for (const auto& [key, statuses] : lists) {
        const auto given = table.values(key);
        if (!given) {
            continue;
        }
        statuses->clear();
        for (const QJsonValue value : *given) {
            const int status = value.toInt();
            if (status < 300 || status > 599 || listed.contains(status)) {
                table.fail(key, "Expected HTTP statuses from 300 to 599, each in one list only.");
            }
            listed << status;
            for (const auto& other : lists) {
                other.second->remove(status);
            }
            statuses->insert(status);
        }
    }
}

std::optional<RestCall> readRestCall(TomlTable& table, const Declarations& declarations) {
    QStringList methods{"post", "put", "patch", "delete"};
    methods.removeIf([&](const QString& method) { return !table.has(method); });
    if (methods.size() != 1) {
        table.fail("post", "Give the path under one of the keys post, put, patch and delete.");
        return std::nullopt;
    }
    const Declarations withKey = declaring(declarations, Variable::Key, textSchema());
    const Declarations ofAnswer{{Variable::Answer, true}};
    const auto path = readRestPath(table, methods.first(), withKey);
    if (!path) {
        return std::nullopt;
    }
    RestCall call{.method = methods.first().toUpper(),
                  .path = *path,
                  .body = readCompiled<Expression>(table, "body", withKey),
                  .reference = readCompiled<Expression>(table, "reference", ofAnswer),
                  .error = readCompiled<Expression>(table, "error", ofAnswer),
                  .idempotentFor = table.duration("idempotent_for"),
                  .keepsOtherFields = table.flag("keeps_other_fields").value_or(false)};
    static const QRegularExpression quotedTemplate(R"(['"]\{(params|facts|record|key)\b)");
    if (call.body && call.body->source().contains(quotedTemplate)) {
        table.fail("body",
                   "This is an expression, and no template. Write params.price, with no quotes or braces around it.");
    }
    readStatuses(table, call);
    table.refuseOtherKeys();
    return call;
}

std::optional<RestRecord> readRestRecord(TomlTable& table, const Declarations& ofParams,
                                         const Declarations& withFacts) {
    table.require({"expect"});
    auto read = readRestRead(table, declaring(withFacts, Variable::Reference, textSchema()));
    if (const auto isOptional = table.flag("optional"); isOptional && read) {
        read->isOptional = *isOptional;
    }
    const bool isNew = read && read->path.uses(Variable::Reference);
    // The second read makes no look-ups, since what they found may be gone by then.
    if (read && isNew && read->path.uses(Variable::Facts)) {
        table.fail("get", "A path with {reference} cannot use facts.");
    }
    if (read && read->pick && read->pick->uses(Variable::Facts)) {
        table.fail("pick", "This cannot use facts.");
    }
    const Declarations ofRecord = declaring(ofParams, Variable::Record);
    const auto expect =
        readCompiled<Expression>(table, "expect", isNew ? withFacts : declaring(withFacts, Variable::Record));
    const auto pending = readCompiled<Expression>(table, "pending", ofRecord, Value::Type::Bool);
    const auto failed = readCompiled<Expression>(table, "failed", ofRecord, Value::Type::Bool);
    table.refuseOtherKeys();
    return read && expect ? std::optional(RestRecord{*read, *expect, pending, failed}) : std::nullopt;
}

} // namespace

std::shared_ptr<const RestRule> readRestRule(TomlTable& table, const Tool& tool) {
    const Declarations ofParams{{Variable::Params, tool.schema.expanded()}};
    Declarations withFacts = ofParams;
    const QList<RestRead> lookups = readRestLookups(table, withFacts);
    table.require({"call", "record"});
    auto recordTable = table.table("record");
    const auto record = recordTable ? readRestRecord(*recordTable, ofParams, withFacts) : std::nullopt;
    const Declarations withRecord = record && record->isNew() ? withFacts : declaring(withFacts, Variable::Record);
    auto callTable = table.table("call");
    const auto call = callTable ? readRestCall(*callTable, withRecord) : std::nullopt;
    std::optional<RestRead> find;
    if (auto findTable = table.table("find")) {
        findTable->require({"pick"});
        find = readRestRead(*findTable, declaring(ofParams, Variable::Key, textSchema()));
        findTable->refuseOtherKeys();
    }
    const auto impact = readCompiled<Expression>(table, "impact", withRecord, Value::Type::Map);
    table.refuseOtherKeys();
    if (!record || !call) {
        return nullptr;
    }
    if (record->isNew() && !call->reference) {
        table.fail("call",
                   "The record's path has {reference}, so the call must give one, such as reference = \"answer.id\".");
    }
    return std::make_shared<const RestRule>(
        RestRule{tool.schema.expanded(), lookups, *call, *record, find, impact, tool.ignoreFields});
}

std::shared_ptr<const RestEvidence> readRestEvidence(TomlTable& table) {
    if (!table.has("lookups")) {
        return nullptr;
    }
    table.require({"text"});
    Declarations declarations{{Variable::Id, textSchema()}};
    const QList<RestRead> lookups = readRestLookups(table, declarations);
    const auto text = readCompiled<Expression>(table, "text", declarations);
    const auto url = readCompiled<Template>(table, "url", declarations);
    return text ? std::make_shared<const RestEvidence>(RestEvidence{lookups, *text, url}) : nullptr;
}

} // namespace keyturn
