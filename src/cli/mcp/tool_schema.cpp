#include "cli/mcp/tool_schema.h"

#include "core/json/canonical.h"
#include "core/json/patch.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "core/schema/schema.h"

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

/// What has to go so that the fault at this pointer does.
QStringList culpritsAt(const QJsonObject& schema, const QString& pointer) {
    if (valueAt(schema, pointer)["$ref"].isString()) {
        return {pointer + "/$ref"};
    }
    // Alone, each of these partners would refuse values that the pair allows.
    const QMap<QString, QString> partners{{"prefixItems", "items"}, {"patternProperties", "additionalProperties"}};
    QStringList culprits{pointer};
    for (const auto& [keyword, partner] : partners.asKeyValueRange()) {
        if (const qsizetype at = pointer.lastIndexOf('/' + keyword); at >= 0) {
            culprits << pointer.left(at) + '/' + partner;
        }
    }
    return culprits;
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

EnforceableSchema enforceablePart(const QJsonObject& schema) {
    constexpr int mostRounds = 10;
    EnforceableSchema part{schema, {}};
    for (int round = 0; round < mostRounds; ++round) {
        const auto compiled = Schema::compile(part.schema);
        const auto readable = parseJson(canonicalJson(part.schema));
        if (compiled && readable) {
            return part;
        }
        for (const FieldError& fault : compiled ? readable.error().errors : compiled.error()) {
            for (const QString& culprit : culpritsAt(part.schema, fault.pointer)) {
                const auto without = applyPatch(part.schema, {QJsonObject{{"op", "remove"}, {"path", culprit}}});
                if (without && without->isObject()) {
                    part.schema = without->toObject();
                    part.dropped << culprit;
                }
            }
        }
    }
    return {{{"type", "object"}}, {"the whole schema"}};
}

} // namespace keyturn::mcp
