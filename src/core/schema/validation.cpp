#include "core/schema/validation.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"
#include "core/schema/value_keywords.h"

namespace keyturn {
namespace {

/// Spelled out as a JSON Pointer only where there is an error.
struct Place {
    const Place* parent;
    std::variant<QString, qsizetype> step;

    QString pointer() const {
        return parent == nullptr
                   ? std::get<QString>(step)
                   : std::visit([this](const auto& last) { return childPointer(parent->pointer(), last); }, step);
    }
};

class Validation {
public:
    FieldErrors errors;

    void check(const SchemaNode* schema, const QJsonValue& value, const Place& place) {
        if (schema == nullptr || isFull()) {
            return;
        }
        for (const QString& fault : valueFaults(*schema, value)) {
            errors.push_back({place.pointer(), fault});
        }
        if (value.isObject()) {
            checkMembers(*schema, value.toObject(), place);
        } else if (value.isArray()) {
            checkEntries(*schema, value.toArray(), place);
        }
        checkCombinations(*schema, value, place);
    }

private:
    bool isFull() const { return errors.size() >= limits::reportedErrors; }

    static bool accepts(const SchemaNode::Child& schema, const QJsonValue& value) {
        return validateValue(schema.get(), value).isEmpty();
    }

    void checkMembers(const SchemaNode& schema, const QJsonObject& object, const Place& place) {
        for (const QString& name : schema.required) {
            if (!object.contains(name)) {
                errors.push_back({childPointer(place.pointer(), name), '"' + name + "\" is required."});
            }
        }
        for (auto member = object.begin(); member != object.end() && !isFull(); ++member) {
            const QString name = member.key();
            const Place memberPlace{&place, name};
            for (const SchemaNode* memberSchema : schema.forMember(name)) {
                if (memberSchema->allowsNothing) {
                    errors.push_back({memberPlace.pointer(), "This field is unknown. The known ones are: " +
                                                                 schema.members.keys().join(", ") + '.'});
                } else {
                    check(memberSchema, member.value(), memberPlace);
                }
            }
            if (schema.memberNames && !accepts(schema.memberNames, name)) {
                errors.push_back({memberPlace.pointer(), "This name is not allowed."});
            }
            if (const auto dependency = schema.dependencies.value(name)) {
                check(dependency.get(), object, place);
            }
        }
    }

    void checkEntries(const SchemaNode& schema, const QJsonArray& array, const Place& place) {
        for (qsizetype index = 0; index < array.size(); ++index) {
            check(schema.forEntry(index), array[index], {&place, index});
        }
        if (schema.contains && std::none_of(array.begin(), array.end(),
                                            [&](const QJsonValue& entry) { return accepts(schema.contains, entry); })) {
            errors.push_back({place.pointer(), "No entry is of the kind that this list must contain."});
        }
    }

    void checkCombinations(const SchemaNode& schema, const QJsonValue& value, const Place& place) {
        for (const auto& part : schema.allOf) {
            check(part.get(), value, place);
        }
        checkAlternatives(schema.anyOf, value, place, false);
        checkAlternatives(schema.oneOf, value, place, true);
        if (schema.excluded && accepts(schema.excluded, value)) {
            errors.push_back({place.pointer(), "This value is of a kind that the schema excludes."});
        }
        if (schema.condition) {
            check((accepts(schema.condition, value) ? schema.then : schema.otherwise).get(), value, place);
        }
    }

    void checkAlternatives(const QList<SchemaNode::Child>& forms, const QJsonValue& value, const Place& place,
                           bool onlyOne) {
        QStringList faults;
        for (const auto& form : forms) {
            if (const FieldErrors found = validateValue(form.get(), value); !found.isEmpty()) {
                faults << (found.first().pointer + ' ' + found.first().detail).trimmed();
            } else if (!onlyOne) {
                return;
            }
        }
        if (!forms.isEmpty() && faults.size() == forms.size()) {
            errors.push_back({place.pointer(), "This fits none of the allowed forms. " + faults.join(" Or: ")});
        } else if (onlyOne && forms.size() - faults.size() > 1) {
            errors.push_back({place.pointer(), "This fits several of the allowed forms, and must fit exactly one."});
        }
    }
};

} // namespace

FieldErrors validateValue(const SchemaNode* schema, const QJsonValue& value, const QString& pointer) {
    Validation validation;
    validation.check(schema, value, {nullptr, pointer});
    return validation.errors;
}

} // namespace keyturn
