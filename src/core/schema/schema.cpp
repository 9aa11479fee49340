#include "core/schema/schema.h"

#include "core/json/strict.h"
#include "core/schema/param_type.h"
#include "core/schema/registration.h"
#include "core/schema/validation.h"

#include <QDir>

namespace keyturn {
namespace {

QJsonValue normalise(const QJsonValue& schemaValue, QJsonValue value, const Schema::Patterns& patterns) {
    if (!schemaValue.isObject()) {
        return value;
    }
    const QJsonObject schema = schemaValue.toObject();
    if (const auto format = decimalFormat(schema)) {
        if (const auto decimal = format->fit(value)) {
            // A schema that asks for a JSON number keeps one.
            return isOneOf(schema["type"].toString(), "number", "integer") ? value : QJsonValue(decimal->toString());
        }
    }
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (const QString& name : object.keys()) {
            for (const QJsonValue& memberSchema : memberSchemas(schema, name, patterns)) {
                object[name] = normalise(memberSchema, object.value(name), patterns);
            }
        }
        value = object;
    } else if (value.isArray() && schema.contains("items")) {
        QJsonArray array;
        for (const auto& entry : value.toArray()) {
            array.append(normalise(entrySchema(schema, array.size()), entry, patterns));
        }
        value = array;
    }
    for (const auto& part : schema["allOf"].toArray()) {
        value = normalise(part, value, patterns);
    }
    for (const auto& branch : schema[schema.contains("anyOf") ? "anyOf" : "oneOf"].toArray()) {
        if (QJsonValue candidate = normalise(branch, value, patterns);
            validateValue(branch, candidate, {}, patterns).isEmpty()) {
            return candidate;
        }
    }
    return value;
}

} // namespace

Result<Schema, FieldErrors> Schema::compile(const QJsonValue& source) {
    Schema schema;
    FieldErrors errors;
    schema.m_source = source;
    schema.m_expanded = registerSchema(source, schema.m_patterns, errors);
    if (!errors.isEmpty()) {
        return errors;
    }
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
    return validateValue(m_expanded, value, pointer, m_patterns);
}

QJsonValue Schema::normalised(const QJsonValue& value) const {
    return normalise(m_expanded, value, m_patterns);
}

} // namespace keyturn
