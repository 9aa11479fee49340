#include "cli/mcp/enforceable_schema.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "core/schema/schema.h"

#include <QUrl>

namespace keyturn::mcp {
namespace {

bool isEnforceable(const QJsonObject& schema) {
    return Schema::compile(schema) && parseJson(canonicalJson(schema));
}

/// These check nothing, and mean nothing once each `$ref` is replaced by its target.
bool onlyServesReferences(const QString& keyword) {
    return isOneOf(keyword, "definitions", "$defs", "$id", "$anchor");
}

/// OpenAPI's `nullable: true`, in JSON Schema's keywords.
QJsonObject allowingNull(QJsonObject schema) {
    const QStringList mayRefuseNull{"enum", "const", "allOf", "anyOf", "oneOf", "not", "if"};
    if (std::ranges::any_of(mayRefuseNull, [&](const QString& keyword) { return schema.contains(keyword); })) {
        return {{"anyOf", QJsonArray{schema, QJsonObject{{"type", "null"}}}}};
    }
    if (QStringList types = schema.value("type").toVariant().toStringList(); !types.isEmpty()) {
        types << "null";
        types.removeDuplicates();
        schema["type"] = QJsonArray::fromStringList(types);
    }
    return schema;
}

/// Copies a schema without what Keyturn cannot enforce, and with each `$ref` replaced by its target.
/// A wider part makes most keywords wider too. It can make `oneOf`, `not` and `if` narrower, so these stay only while
/// their parts are exact.
class SchemaWidener {
public:
    explicit SchemaWidener(QJsonObject root) : m_root(std::move(root)) {}

    EnforceableSchema result() {
        const QJsonValue schema = widen(m_root, {});
        m_dropped.removeDuplicates();
        return {schema.toObject(), m_dropped};
    }

private:
    QJsonValue widen(const QJsonValue& source, const QString& pointer) {
        // Each schema may add two levels of JSON, and its keywords need a few more.
        constexpr qsizetype deepest = limits::nesting / 2 - 3;
        ++m_parts;
        if (source.isBool()) {
            return source;
        }
        if (!source.isObject() || m_depth == deepest) {
            drop(pointer);
            return true;
        }
        m_ancestors.append(pointer);
        QJsonObject schema = source.toObject();
        const bool isNullable = schema.take("nullable") == true;
        schema = schema.contains("$ref") ? widenReference(schema, pointer) : widenKeywords(schema, pointer);
        m_ancestors.removeLast();
        if (!isNullable) {
            return schema;
        }
        // A server that does not know the keyword refuses null, so the result is not exact.
        ++m_changes;
        return allowingNull(schema);
    }

    QJsonObject widenReference(const QJsonObject& source, const QString& pointer) {
        // References that branch can multiply a small schema many times.
        constexpr qsizetype mostParts = 1000;
        const auto target = targetOf(source["$ref"].toString(), pointer);
        QJsonObject schema;
        if (!target || m_ancestors.contains(*target) || m_parts > mostParts) {
            drop(childPointer(pointer, "$ref"));
        } else if (const QJsonValue widened = widen(valueAt(m_root, *target), *target); widened == false) {
            schema["not"] = true;
        } else {
            schema = widened.toObject();
        }
        // Draft 7 ignores the keywords beside `$ref`, and later drafts apply them. Leaving them out suits both.
        for (const QString& keyword : source.keys()) {
            if (isOneOf(keyword, "title", "description") && source[keyword].isString()) {
                schema[keyword] = source[keyword];
            } else if (!isOneOf(keyword, "$ref", "$schema", "default") && !onlyServesReferences(keyword)) {
                drop(childPointer(pointer, keyword));
            }
        }
        return schema;
    }

    /// None for a reference to another document or to an anchor.
    std::optional<QString> targetOf(const QString& reference, QString base) const {
        if (reference != "#" && !reference.startsWith("#/")) {
            return std::nullopt;
        }
        // A part with an `$id` of its own is the document for the references inside it.
        while (!base.isEmpty() && valueAt(m_root, base)["$id"].toString("#").startsWith('#')) {
            base.truncate(base.lastIndexOf('/'));
        }
        const QString target = base + QUrl::fromPercentEncoding(reference.mid(1).toUtf8());
        return valueAt(m_root, target).isUndefined() ? std::nullopt : std::optional(target);
    }

    QJsonObject widenKeywords(const QJsonObject& source, const QString& pointer) {
        QJsonObject schema;
        QStringList inexact;
        ++m_depth;
        for (const QString& keyword : source.keys()) {
            const qsizetype changesBefore = m_changes;
            if (!onlyServesReferences(keyword)) {
                schema.insert(keyword, widenKeyword(keyword, source[keyword], childPointer(pointer, keyword)));
            }
            if (m_changes > changesBefore) {
                inexact << keyword;
            }
        }
        --m_depth;
        for (const QString& keyword : narrowingKeywords(source, schema, inexact)) {
            if (!schema.take(keyword).isUndefined()) {
                drop(childPointer(pointer, keyword));
            }
        }
        if (inexact.contains("oneOf") && schema.contains("oneOf")) {
            drop(childPointer(pointer, "oneOf"));
            const QJsonValue forms = schema.take("oneOf");
            if (schema.contains("anyOf")) {
                schema["allOf"] = schema.value("allOf").toArray() + QJsonObject{{"anyOf", forms}};
            } else {
                schema["anyOf"] = forms;
            }
        }
        return schema;
    }

    /// The keywords that would refuse valid values, now that others have been widened or left out.
    static QStringList narrowingKeywords(const QJsonObject& source, const QJsonObject& widened,
                                         const QStringList& inexact) {
        QStringList keywords;
        if (inexact.contains("not")) {
            keywords << "not";
        }
        if (inexact.contains("if")) {
            keywords << "if" << "then" << "else";
        }
        if (source.contains("prefixItems")) {
            keywords << "items";
        }
        if (source["minContains"] == 0) {
            keywords << "contains";
        }
        if (source["patternProperties"].toObject().size() > widened["patternProperties"].toObject().size()) {
            keywords << "additionalProperties";
        }
        return keywords;
    }

    /// Undefined for a keyword that is left out.
    QJsonValue widenKeyword(const QString& keyword, const QJsonValue& value, const QString& pointer) {
        if (isOneOf(keyword, "allOf", "anyOf", "oneOf", "items") && !value.toArray().isEmpty()) {
            QJsonArray parts;
            for (const QJsonValue part : value.toArray()) {
                parts.append(widen(part, childPointer(pointer, parts.size())));
            }
            return parts;
        }
        if (isOneOf(keyword, "items", "additionalItems", "additionalProperties", "contains", "propertyNames", "not",
                    "if", "then", "else")) {
            return widen(value, pointer);
        }
        if (isOneOf(keyword, "properties", "patternProperties", "dependencies") && value.isObject()) {
            return widenMembers(keyword, value.toObject(), pointer);
        }
        if (isEnforceable({{keyword, value}})) {
            return value;
        }
        drop(pointer);
        return QJsonValue::Undefined;
    }

    QJsonObject widenMembers(const QString& keyword, const QJsonObject& source, const QString& pointer) {
        QJsonObject members;
        for (const QString& name : source.keys()) {
            if (keyword == "patternProperties" && !Pattern::compile(name)) {
                drop(childPointer(pointer, name));
            } else if (keyword == "dependencies" && wire::decode<QStringList>(source[name])) {
                members[name] = source[name];
            } else {
                members[name] = widen(source[name], childPointer(pointer, name));
            }
        }
        return members;
    }

    void drop(const QString& pointer) {
        m_dropped << pointer;
        ++m_changes;
    }

    QJsonObject m_root;
    /// The pointers of the schemas that are being copied. A reference to one of them is recursive.
    QStringList m_ancestors;
    QStringList m_dropped;
    /// A part is exact if this count did not grow while it was copied.
    qsizetype m_changes = 0;
    qsizetype m_parts = 0;
    qsizetype m_depth = 0;
};

} // namespace

EnforceableSchema enforceablePart(const QJsonObject& schema) {
    if (isEnforceable(schema)) {
        return {schema, {}};
    }
    const EnforceableSchema part = SchemaWidener(schema).result();
    return isEnforceable(part.schema) ? part : EnforceableSchema{{{"type", "object"}}, {"the whole schema"}};
}

} // namespace keyturn::mcp
