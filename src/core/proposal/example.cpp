#include "core/proposal/example.h"

#include "core/json/canonical.h"
#include "core/proposal/blocks.h"
#include "core/schema/param_type.h"

namespace keyturn {
namespace {

/// Tries the endings that identifiers usually have after the literal start of a pattern.
QString exampleText(const QJsonValue& schema) {
    const QString source = schema["pattern"].toString();
    const auto pattern = Pattern::compile(source);
    static const Pattern afterLiteralStart = *Pattern::compile(R"(^\^|[\\[(.$].*)");
    const QString start = afterLiteralStart.replaced(source, [](const QString&) { return QString(); });
    for (const char* ending : {"example", "1001", "1", "ABC", ""}) {
        if (pattern && pattern->isFoundIn(start + ending)) {
            return start + ending;
        }
    }
    return "example";
}

QJsonValue exampleValue(const QJsonValue& schema, Instant now) {
    for (const QJsonValue& given : {schema["examples"][0], schema["default"], schema["const"], schema["enum"][0]}) {
        if (!given.isUndefined()) {
            return given;
        }
    }
    const QString type = paramType(schema, "text");
    if (type == "object") {
        QJsonObject object;
        for (const auto& name : schema["required"].toArray()) {
            object[name.toString()] = exampleValue(schema["properties"][name.toString()], now);
        }
        return object;
    }
    if (isOneOf(type, "integer", "number") || type.startsWith("decimal")) {
        const double number =
            std::min(std::max(48.0, schema["minimum"].toDouble()), schema["maximum"].toDouble(HUGE_VAL));
        return type.startsWith("decimal") ? QJsonValue(plainText(number)) : QJsonValue(number);
    }
    const QJsonObject byKind{{"array", type == "array" ? QJsonArray{exampleValue(schema["items"], now)} : QJsonArray()},
                             {"boolean", false},
                             {"date", formatInstant(now).left(10)},
                             {"timestamp", formatInstant(now)},
                             {"email", "someone@example.com"},
                             {"uri", "https://example.com/"},
                             {"uuid", "00000000-0000-4000-8000-000000000001"}};
    const QString kind = type == "string" ? schema["format"].toString() : type;
    return byKind.contains(kind) ? byKind[kind] : exampleText(schema);
}

} // namespace

ToolInfo ToolInfo::of(const Tool& tool) {
    return {tool.name,
            tool.version,
            tool.ref(),
            tool.title,
            tool.toolClass,
            tool.tier,
            tool.reversible,
            tool.rollbackTested,
            tool.requiredEvidence,
            tool.impact,
            tool.schema.source().toObject(),
            tool.errorsMeanNotRun};
}

QJsonObject exampleProposal(const ToolInfo& tool, const QString& callId, Instant now) {
    const auto compiled = Schema::compile(tool.schema);
    const QJsonValue schema = compiled ? compiled->expanded() : tool.schema;
    QJsonArray params;
    for (const auto& required : schema["required"].toArray()) {
        const QJsonValue property = schema["properties"][required.toString()];
        const bool isOpenCurrency = tool.impact.currency == required.toString() && !property["enum"].isArray();
        params.append(QJsonObject{{"name", required}, {"value", isOpenCurrency ? "USD" : exampleValue(property, now)}});
    }
    Evidence evidence;
    for (const QString& kind : tool.requiredEvidence.isEmpty() ? QStringList{"ticket"} : tool.requiredEvidence) {
        evidence.items.push_back(
            {.sourceType = kind, .id = "EXAMPLE-1", .retrievedAt = now, .excerpt = "What the source says."});
    }
    const Risk risk{nameOf(tool.tier), 1, {tool.name.section('.', 0, 0)}, tool.reversible};
    const Rollback rollback{.plan = "How this is undone.", .tested = tool.rollbackTested, .owner = "owning-team"};
    return {{"schema_version", 1},
            {"action",
             QJsonObject{
                 {"call_id", callId}, {"tool", tool.name}, {"params_schema_ref", tool.schemaRef}, {"params", params}}},
            {"reason", wire::object(Reason{"Why this should happen, in one sentence."})},
            {"evidence", wire::object(evidence)},
            {"risk", wire::object(risk)},
            {"rollback", wire::object(rollback)},
            {"dry_run", QJsonObject{{"status", "skipped"}}}};
}

} // namespace keyturn
