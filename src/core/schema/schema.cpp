#include "core/schema/schema.h"

#include "core/base/time.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/schema/param_type.h"
#include "core/schema/registration.h"
#include "core/schema/validation.h"

#include <QDir>

namespace keyturn {
namespace {

QJsonValue normalise(const SchemaNode* schema, QJsonValue value) {
    if (schema == nullptr) {
        return value;
    }
    if (const auto decimal = schema->decimal ? schema->decimal->fit(value) : std::nullopt) {
        // A schema that asks for a JSON number keeps one.
        const bool wantsNumber = schema->types.size() == 1 && isOneOf(schema->types[0], "number", "integer");
        return wantsNumber ? value : QJsonValue(decimal->toString());
    }
    if (schema->format == u"date-time" && value.isString()) {
        value = withStandardOffset(value.toString());
    }
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (const QString& name : object.keys()) {
            for (const SchemaNode* memberSchema : schema->forMember(name)) {
                if (object.value(name).isNull() && schema->members.contains(name) && !schema->required.contains(name) &&
                    !validateValue(memberSchema, QJsonValue()).isEmpty()) {
                    object.remove(name);
                    break;
                }
                const QJsonValue given = object.value(name);
                if (const QJsonValue normal = normalise(memberSchema, given);
                    given.isObject() || given.isArray() || normal != given) {
                    object[name] = normal;
                }
            }
        }
        value = object;
    } else if (value.isArray() && schema->forEntry(0) != nullptr) {
        QJsonArray array;
        for (const auto& entry : value.toArray()) {
            array.append(normalise(schema->forEntry(array.size()), entry));
        }
        value = array;
    }
    for (const auto& part : schema->allOf) {
        value = normalise(part.get(), value);
    }
    for (const auto& branch : schema->anyOf.isEmpty() ? schema->oneOf : schema->anyOf) {
        if (QJsonValue candidate = normalise(branch.get(), value); validateValue(branch.get(), candidate).isEmpty()) {
            return candidate;
        }
    }
    return value;
}

} // namespace

Result<Schema, FieldErrors> Schema::compile(const QJsonValue& source) {
    Schema schema;
    FieldErrors errors;
    Patterns patterns;
    schema.m_source = source;
    schema.m_frozenSource = FrozenObject::fromCanonical(canonicalJson(source.toObject()));
    schema.m_expanded = registerSchema(source, patterns, errors);
    if (!errors.isEmpty()) {
        return errors;
    }
    schema.m_root = SchemaNode::of(schema.m_expanded, patterns);
    return schema;
}

const Schema& Schema::builtIn(const QString& name) {
    static const std::map<QString, Schema> schemas = [] {
        std::map<QString, Schema> compiled;
        for (const QFileInfo& entry : QDir(":/schemas").entryInfoList()) {
            QFile file(entry.filePath());
            const auto schema = compile(file.open(QIODevice::ReadOnly) ? parseOwnJson(file.readAll()) : QJsonValue());
            if (!schema) {
                qFatal("%s: %s", qPrintable(entry.fileName()), qPrintable(schema.error().first().detail));
            }
            compiled.emplace(entry.completeBaseName(), *schema);
        }
        return compiled;
    }();
    return schemas.at(name);
}

FieldErrors Schema::validate(const QJsonValue& value, const QString& pointer) const {
    return validateValue(m_root.get(), value, pointer);
}

std::pair<QJsonValue, FieldErrors> Schema::read(const QJsonValue& value) const {
    if (validate(value).isEmpty()) {
        return {value, {}};
    }
    const QJsonValue mended = normalised(value);
    return {mended, validate(mended)};
}

QJsonValue Schema::normalised(const QJsonValue& value) const {
    return normalise(m_root.get(), value);
}

} // namespace keyturn
