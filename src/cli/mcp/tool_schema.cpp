#include "cli/mcp/tool_schema.h"

#include "core/json/canonical.h"
#include "core/json/wire.h"

namespace keyturn::mcp {
namespace {

QJsonValue shapeOf(const QJsonValue& schema) {
    if (schema.isArray()) {
        QJsonArray parts;
        for (const QJsonValue part : schema.toArray()) {
            parts.append(shapeOf(part));
        }
        return parts;
    }
    QJsonObject shape;
    for (const QString& keyword : schema.toObject().keys()) {
        const QJsonValue value = schema[keyword];
        if (isOneOf(keyword, "properties", "patternProperties", "definitions", "$defs")) {
            // These keys are names: a parameter may well be called "title".
            QJsonObject members;
            for (const QString& name : value.toObject().keys()) {
                members[name] = shapeOf(value[name]);
            }
            shape[keyword] = members;
        } else if (keyword == "required") {
            QStringList names = value.toVariant().toStringList();
            names.sort();
            shape.insert(keyword, names.isEmpty() ? QJsonValue(QJsonValue::Undefined) : wire::encode(names));
        } else if (!isOneOf(keyword, "$schema", "$comment", "title", "description", "examples", upstreamPin)) {
            shape[keyword] = isOneOf(keyword, "const", "enum", "default") ? value : shapeOf(value);
        }
    }
    return schema.isObject() ? shape : schema;
}

} // namespace

QString shapeDigest(const QJsonObject& schema) {
    QJsonObject shape = shapeOf(schema).toObject();
    // A careful policy adds this, and versions of the SDKs differ in whether they write it.
    if (shape.value("additionalProperties") == false) {
        shape.remove("additionalProperties");
    }
    return digestOf(shape);
}

bool isSameTool(const QJsonObject& policySchema, const QJsonObject& upstreamSchema) {
    const QJsonValue pin = policySchema[upstreamPin];
    return (pin.isString() ? pin.toString() : shapeDigest(policySchema)) == shapeDigest(upstreamSchema);
}

std::optional<QString> whyUnsupported(const QJsonObject& upstreamTool) {
    if (upstreamTool["execution"]["taskSupport"] == "required") {
        return "it runs only as a task of its server, which the gateway does not pass on.";
    }
    return std::nullopt;
}

} // namespace keyturn::mcp
