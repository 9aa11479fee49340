#include "core/schema/registration.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"
#include "core/json/wire.h"
#include "core/money/decimal.h"
#include "core/schema/value_keywords.h"

#include <QUrl>

namespace keyturn {
namespace {

bool isAnnotation(const QString& keyword) {
    return keyword.startsWith("x-") ||
           isOneOf(keyword, "$schema", "$comment", "title", "description", "default", "examples", "readOnly",
                   "writeOnly", "deprecated", "definitions", "$defs");
}

bool isStringList(const QJsonValue& value) {
    return wire::decode<QStringList>(value).has_value();
}

class Registration {
public:
    Registration(QJsonValue root, Patterns& patterns, FieldErrors& errors)
        : m_root(std::move(root)), m_patterns(patterns), m_errors(errors) {}

    QJsonValue expand(const QJsonValue& source, const QString& pointer) {
        if (++m_nodes > limits::listEntries) {
            return m_errors.isEmpty() ? refuse(pointer, "The schema has more than 10000 parts.") : QJsonValue();
        }
        if (!source.isObject()) {
            return source.isBool() ? source : refuse(pointer, "A schema is an object, true or false.");
        }
        const QJsonObject schema = source.toObject();
        if (schema.contains("$ref")) {
            return expandReference(schema, pointer);
        }
        QJsonObject expanded;
        for (const QString& keyword : schema.keys()) {
            if (!isOneOf(keyword, "definitions", "$defs") && (keyword != "$id" || !pointer.isEmpty())) {
                expanded[keyword] = expandKeyword(keyword, schema[keyword], childPointer(pointer, keyword));
            }
        }
        return expanded;
    }

private:
    QJsonValue expandReference(const QJsonObject& schema, const QString& pointer) {
        for (const QString& keyword : schema.keys()) {
            if (keyword != "$ref" && !isAnnotation(keyword)) {
                return refuse(childPointer(pointer, keyword), "Draft 7 ignores a keyword beside $ref. Use allOf.");
            }
        }
        const QString reference = QUrl::fromPercentEncoding(schema["$ref"].toString().toUtf8());
        const QString target = reference.mid(1);
        if (reference == "#" || m_following.contains(target)) {
            return refuse(pointer, "A schema may not refer to itself.");
        }
        if (!reference.startsWith("#/") || valueAt(m_root, target).isUndefined()) {
            return refuse(pointer, "$ref must point into this schema, as \"#/definitions/name\" does.");
        }
        m_following.append(target);
        QJsonValue expanded = expand(valueAt(m_root, target), target);
        m_following.removeLast();
        return expanded;
    }

    QJsonValue expandKeyword(const QString& keyword, const QJsonValue& value, const QString& pointer) {
        if (isOneOf(keyword, "allOf", "anyOf", "oneOf") || (keyword == "items" && value.isArray())) {
            QJsonArray parts;
            for (const auto& part : value.toArray()) {
                parts.append(expand(part, childPointer(pointer, parts.size())));
            }
            return parts.isEmpty() && keyword != "items" ? refuse(pointer, "Give a list of schemas.") : parts;
        }
        if (isOneOf(keyword, "items", "additionalItems", "additionalProperties", "contains", "propertyNames", "not",
                    "if", "then", "else")) {
            return expand(value, pointer);
        }
        if (isOneOf(keyword, "properties", "patternProperties", "dependencies")) {
            return value.isObject() ? expandMembers(keyword, value.toObject(), pointer)
                                    : refuse(pointer, "Give an object.");
        }
        if (keyword == "pattern" && value.isString()) {
            addPattern(value.toString(), pointer);
        } else if (const auto fault = faultOf(keyword, value)) {
            return refuse(pointer, *fault);
        }
        return value;
    }

    QJsonValue expandMembers(const QString& keyword, QJsonObject members, const QString& pointer) {
        for (const QString& name : members.keys()) {
            if (keyword == "patternProperties") {
                addPattern(name, childPointer(pointer, name));
            }
            if (keyword != "dependencies" || !isStringList(members.value(name))) {
                members[name] = expand(members.value(name), childPointer(pointer, name));
            }
        }
        return members;
    }

    static std::optional<QString> faultOf(const QString& keyword, const QJsonValue& value) {
        const auto unless = [](bool holds, const QString& fault) {
            return holds ? std::nullopt : std::optional(fault);
        };
        if (keyword == "type") {
            const auto names = value.isString() ? QStringList{value.toString()} : wire::decode<QStringList>(value);
            return unless(names && !names->isEmpty() && std::ranges::all_of(*names, isJsonTypeName),
                          "This is not a JSON type.");
        }
        if (keyword == "format") {
            return unless(isKnownFormat(value.toString()),
                          "Keyturn checks the formats decimal(p,s), date, date-time, email, uri and uuid.");
        }
        if (isOneOf(keyword, "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")) {
            const auto number = value.isDouble() ? Decimal::fromJson(value) : std::nullopt;
            return unless(number && (keyword != "multipleOf" || number->isPositive()), "Give a number.");
        }
        if (isOneOf(keyword, "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")) {
            return unless(value.toInteger(-1) >= 0, "Give a whole number.");
        }
        if (keyword == "required") {
            return unless(isStringList(value), "Give a list of names.");
        }
        if (keyword == "enum") {
            return unless(value.isArray(), "Give a list.");
        }
        if (keyword == "uniqueItems") {
            return unless(value.isBool(), "Give true or false.");
        }
        return unless(keyword == "const" || isAnnotation(keyword), "Keyturn would not enforce this keyword.");
    }

    void addPattern(const QString& source, const QString& pointer) {
        if (const auto pattern = Pattern::compile(source)) {
            m_patterns.emplace(source, *pattern);
        } else {
            refuse(pointer, pattern.error().detail);
        }
    }

    QJsonValue refuse(const QString& pointer, const QString& detail) {
        m_errors.push_back({pointer, detail});
        return {};
    }

    QJsonValue m_root;
    Patterns& m_patterns;
    FieldErrors& m_errors;
    QStringList m_following;
    qsizetype m_nodes = 0;
};

} // namespace

QJsonValue registerSchema(const QJsonValue& source, Patterns& patterns, FieldErrors& errors) {
    return Registration(source, patterns, errors).expand(source, {});
}

} // namespace keyturn
