#include "core/schema/validation.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"
#include "core/schema/value_keywords.h"

namespace keyturn {
namespace {

class Validation {
public:
    explicit Validation(const Schema::Patterns& patterns) : m_patterns(patterns) {}

    FieldErrors errors;

    void check(const QJsonValue& schemaValue, const QJsonValue& value, const QString& pointer) {
        if (schemaValue == false) {
            errors.push_back({pointer, "No value is allowed here."});
        }
        if (!schemaValue.isObject() || errors.size() >= limits::reportedErrors) {
            return;
        }
        const QJsonObject schema = schemaValue.toObject();
        for (const QString& fault : valueFaults(schema, value, m_patterns)) {
            errors.push_back({pointer, fault});
        }
        if (value.isObject()) {
            checkMembers(schema, value.toObject(), pointer);
        } else if (value.isArray()) {
            checkEntries(schema, value.toArray(), pointer);
        }
        checkCombinations(schema, value, pointer);
    }

private:
    bool accepts(const QJsonValue& schema, const QJsonValue& value) const {
        return validateValue(schema, value, {}, m_patterns).isEmpty();
    }

    void require(const QJsonValue& names, const QJsonObject& object, const QString& pointer) {
        for (const auto& name : names.toArray()) {
            if (!object.contains(name.toString())) {
                errors.push_back({childPointer(pointer, name.toString()), '"' + name.toString() + "\" is required."});
            }
        }
    }

    void checkMembers(const QJsonObject& schema, const QJsonObject& object, const QString& pointer) {
        require(schema[u"required"], object, pointer);
        for (auto member = object.begin(); member != object.end() && errors.size() < limits::reportedErrors; ++member) {
            const QString name = member.key();
            const QString memberPointer = childPointer(pointer, name);
            for (const QJsonValue& memberSchema : memberSchemas(schema, name, m_patterns)) {
                if (memberSchema == false) {
                    const QString known = schema[u"properties"].toObject().keys().join(", ");
                    errors.push_back({memberPointer, "This field is unknown. The known ones are: " + known + '.'});
                } else {
                    check(memberSchema, member.value(), memberPointer);
                }
            }
            if (schema.contains(u"propertyNames") && !accepts(schema[u"propertyNames"], name)) {
                errors.push_back({memberPointer, "This name is not allowed."});
            }
            const QJsonValue dependency = schema[u"dependencies"][name];
            require(dependency, object, pointer);
            check(dependency, object, pointer);
        }
    }

    void checkEntries(const QJsonObject& schema, const QJsonArray& array, const QString& pointer) {
        for (qsizetype index = 0; index < array.size(); ++index) {
            check(entrySchema(schema, index), array[index], childPointer(pointer, index));
        }
        if (schema.contains(u"contains") && std::none_of(array.begin(), array.end(), [&](const QJsonValue& entry) {
                return accepts(schema[u"contains"], entry);
            })) {
            errors.push_back({pointer, "No entry is of the kind that this list must contain."});
        }
    }

    void checkCombinations(const QJsonObject& schema, const QJsonValue& value, const QString& pointer) {
        for (const auto& part : schema[u"allOf"].toArray()) {
            check(part, value, pointer);
        }
        checkAlternatives(schema[u"anyOf"].toArray(), value, pointer, false);
        checkAlternatives(schema[u"oneOf"].toArray(), value, pointer, true);
        if (schema.contains(u"not") && accepts(schema[u"not"], value)) {
            errors.push_back({pointer, "This value is of a kind that the schema excludes."});
        }
        if (schema.contains(u"if")) {
            check(schema[accepts(schema[u"if"], value) ? u"then" : u"else"], value, pointer);
        }
    }

    void checkAlternatives(const QJsonArray& forms, const QJsonValue& value, const QString& pointer, bool onlyOne) {
        QStringList faults;
        for (const auto& form : forms) {
            if (const FieldErrors found = validateValue(form, value, {}, m_patterns); !found.isEmpty()) {
                faults << (found.first().pointer + ' ' + found.first().detail).trimmed();
            }
        }
        if (!forms.isEmpty() && faults.size() == forms.size()) {
            errors.push_back({pointer, "This fits none of the allowed forms. " + faults.join(" Or: ")});
        } else if (onlyOne && forms.size() - faults.size() > 1) {
            errors.push_back({pointer, "This fits several of the allowed forms, and must fit exactly one."});
        }
    }

    const Schema::Patterns& m_patterns;
};

} // namespace

FieldErrors validateValue(const QJsonValue& schema, const QJsonValue& value, const QString& pointer,
                          const Schema::Patterns& patterns) {
    Validation validation(patterns);
    validation.check(schema, value, pointer);
    return validation.errors;
}

QList<QJsonValue> memberSchemas(const QJsonObject& schema, const QString& name, const Schema::Patterns& patterns) {
    QList<QJsonValue> schemas;
    if (const QJsonValue named = schema[u"properties"][name]; !named.isUndefined()) {
        schemas.append(named);
    }
    const QJsonObject byPattern = schema[u"patternProperties"].toObject();
    for (auto entry = byPattern.begin(); entry != byPattern.end(); ++entry) {
        if (patterns.at(entry.key()).isFoundIn(name)) {
            schemas.append(entry.value());
        }
    }
    return schemas.isEmpty() ? QList<QJsonValue>{schema[u"additionalProperties"]} : schemas;
}

QJsonValue entrySchema(const QJsonObject& schema, qsizetype index) {
    QJsonValue items = schema[u"items"];
    if (!items.isArray()) {
        return items;
    }
    return index < items.toArray().size() ? items[index] : schema[u"additionalItems"];
}

} // namespace keyturn
