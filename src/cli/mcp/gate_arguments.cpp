#include "cli/mcp/gate_arguments.h"

#include "core/json/strict.h"
#include "core/schema/schema.h"

namespace keyturn::mcp {
namespace {

const QJsonObject& gateProperties() {
    static const QJsonObject properties = parseOwnJson(R"({
  "keyturn_reason": {
    "type": "string", "minLength": 1, "maxLength": 280,
    "description": "A person must approve this call. Tell them in one sentence why it should run."
  },
  "keyturn_evidence": {
    "type": "array", "maxItems": 100,
    "description": "Sources that support the call. What you read with this server's tools is attached for you.",
    "items": {
      "type": "object", "required": ["source_type"],
      "properties": {
        "source_type": {"type": "string", "maxLength": 128, "description": "Such as ticket or email."},
        "id": {"type": "string", "maxLength": 128, "description": "What the source is called where it is kept."},
        "excerpt": {"type": "string", "maxLength": 1000},
        "url": {"type": "string", "maxLength": 2000},
        "retrieved_at": {"type": "string", "format": "date-time"}
      }
    }
  },
  "keyturn_missing": {
    "type": "array", "maxItems": 200, "items": {"type": "string", "maxLength": 128},
    "description": "Short names of what you looked for and did not find."
  }
})")
                                              .toObject();
    return properties;
}

/// Models that must fill in every member send null for those they do not want.
QJsonValue withoutNullMembers(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray entries;
        for (const QJsonValue entry : value.toArray()) {
            entries.append(withoutNullMembers(entry));
        }
        return entries;
    }
    QJsonObject members;
    for (const QString& name : value.toObject().keys()) {
        if (!value[name].isNull()) {
            members[name] = withoutNullMembers(value[name]);
        }
    }
    return value.isObject() ? members : value;
}

} // namespace

bool usesGateArguments(const QJsonObject& schema) {
    return std::ranges::any_of(gateProperties().keys(),
                               [&](const QString& name) { return !schema["properties"][name].isUndefined(); });
}

QJsonObject withGateArguments(QJsonObject schema) {
    QJsonObject properties = schema.value("properties").toObject();
    for (const QString& name : gateProperties().keys()) {
        properties[name] = gateProperties()[name];
    }
    schema["properties"] = properties;
    schema["required"] = schema.value("required").toArray() + "keyturn_reason";
    return schema;
}

Result<GatedArguments, FieldErrors> readGatedArguments(const QJsonObject& arguments, const QJsonObject& toolSchema,
                                                       Instant now) {
    GatedArguments read{.upstream = arguments};
    QJsonObject own;
    for (const QString& name : gateProperties().keys()) {
        own.insert(name, read.upstream.take(name));
    }
    own = withoutNullMembers(own).toObject();
    const FieldErrors errors = argumentErrors(own, withGateArguments({})) + argumentErrors(read.upstream, toolSchema);
    if (!errors.isEmpty()) {
        return errors;
    }
    read.reason = own.value("keyturn_reason").toString();
    wire::read(own.value("keyturn_missing"), read.stated.missing);
    for (const QJsonValue given : own.value("keyturn_evidence").toArray()) {
        EvidenceItem item{.retrievedAt = now};
        wire::read(given, item);
        item.id = item.id || item.queryId ? item.id : "unnamed";
        // The filing carries the gateway's token, so the server would believe it.
        item.seenByGateway.reset();
        read.stated.items.append(item);
    }
    return read;
}

FieldErrors argumentErrors(const QJsonObject& arguments, const QJsonObject& toolSchema) {
    const auto schema = Schema::compile(toolSchema);
    return schema ? schema->validate(schema->normalised(arguments)) : schema.error();
}

} // namespace keyturn::mcp
