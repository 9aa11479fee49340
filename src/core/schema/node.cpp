#include "core/schema/node.h"

namespace keyturn {
namespace {

void readValueKeywords(SchemaNode& node, const QJsonObject& schema, const Patterns& patterns) {
    const auto size = [&schema](QStringView least, QStringView most) {
        return SchemaNode::Size{schema[least].toInteger(), schema[most].toInteger(SchemaNode::Size().most)};
    };
    node.types = schema[u"type"].toVariant().toStringList();
    for (const QJsonValue& example :
         std::initializer_list<QJsonValue>{{}, true, 0.5, "", QJsonArray(), QJsonObject()}) {
        if (!node.types.isEmpty() && !node.types.contains(jsonTypeName(example))) {
            node.allowedTypes &= ~(1U << example.type());
        }
    }
    if (schema.contains(u"enum")) {
        node.choices = schema[u"enum"].toArray();
    }
    if (schema.contains(u"const")) {
        node.constant = schema[u"const"];
    }
    node.format = schema[u"format"].toString();
    node.decimal = decimalFormat(schema);
    if (const QJsonValue pattern = schema[u"pattern"]; pattern.isString()) {
        node.pattern = patterns.at(pattern.toString());
        node.patternFault = schema[u"x-pattern-error"].toString("Expected text that matches " + pattern.toString());
    }
    node.minimum = Decimal::fromJson(schema[u"minimum"]);
    node.maximum = Decimal::fromJson(schema[u"maximum"]);
    node.exclusiveMinimum = Decimal::fromJson(schema[u"exclusiveMinimum"]);
    node.exclusiveMaximum = Decimal::fromJson(schema[u"exclusiveMaximum"]);
    node.multipleOf = Decimal::fromJson(schema[u"multipleOf"]);
    node.length = size(u"minLength", u"maxLength");
    node.entryCount = size(u"minItems", u"maxItems");
    node.memberCount = size(u"minProperties", u"maxProperties");
    node.uniqueEntries = schema[u"uniqueItems"].toBool();
    node.required = schema[u"required"].toVariant().toStringList();
}

void readChildren(SchemaNode& node, const QJsonObject& schema, const Patterns& patterns) {
    const auto one = [&](QStringView keyword) { return SchemaNode::of(schema[keyword], patterns); };
    const auto listed = [&](QStringView keyword) {
        QList<SchemaNode::Child> children;
        for (const auto& part : schema[keyword].toArray()) {
            children << SchemaNode::of(part, patterns);
        }
        return children;
    };
    const auto named = [&](QStringView keyword) {
        QMap<QString, SchemaNode::Child> children;
        const QJsonObject parts = schema[keyword].toObject();
        for (auto part = parts.begin(); part != parts.end(); ++part) {
            // A dependency may be a bare list of names.
            const QJsonValue given = part.value();
            children[part.key()] = SchemaNode::of(given.isArray() ? QJsonObject{{"required", given}} : given, patterns);
        }
        return children;
    };
    node.firstEntries = listed(u"items");
    node.otherEntries = one(schema[u"items"].isArray() ? u"additionalItems" : u"items");
    node.contains = one(u"contains");
    node.members = named(u"properties");
    node.dependencies = named(u"dependencies");
    for (const auto& [pattern, child] : named(u"patternProperties").toStdMap()) {
        node.membersByPattern.emplace_back(patterns.at(pattern), child);
    }
    node.otherMembers = one(u"additionalProperties");
    node.memberNames = one(u"propertyNames");
    node.allOf = listed(u"allOf");
    node.anyOf = listed(u"anyOf");
    node.oneOf = listed(u"oneOf");
    node.excluded = one(u"not");
    node.condition = one(u"if");
    node.then = one(u"then");
    node.otherwise = one(u"else");
}

} // namespace

SchemaNode::Child SchemaNode::of(const QJsonValue& expanded, const Patterns& patterns) {
    if (expanded.isUndefined()) {
        return nullptr;
    }
    const auto node = std::make_shared<SchemaNode>();
    node->allowsNothing = expanded == false;
    if (expanded.isObject()) {
        readValueKeywords(*node, expanded.toObject(), patterns);
        readChildren(*node, expanded.toObject(), patterns);
    }
    return node;
}

QVarLengthArray<const SchemaNode*, 2> SchemaNode::forMember(const QString& name) const {
    QVarLengthArray<const SchemaNode*, 2> found;
    if (const auto named = members.find(name); named != members.end()) {
        found.append(named->get());
    }
    for (const auto& [namePattern, child] : membersByPattern) {
        if (namePattern.isFoundIn(name)) {
            found.append(child.get());
        }
    }
    if (found.isEmpty() && otherMembers) {
        found.append(otherMembers.get());
    }
    return found;
}

const SchemaNode* SchemaNode::forEntry(qsizetype index) const {
    return (index < firstEntries.size() ? firstEntries[index] : otherEntries).get();
}

} // namespace keyturn
