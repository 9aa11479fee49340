#include "core/schema/validation.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"
#include "core/schema/value_keywords.h"

namespace keyturn {
namespace {

/// Spelled out as a JSON Pointer only where there is an error.
struct Place {
    const Place* parent;
    /// With no parent, a whole pointer.
    std::variant<QStringView, qsizetype> step;

    QString pointer() const {
        const auto* name = std::get_if<QStringView>(&step);
        if (name == nullptr) {
            return childPointer(parent->pointer(), std::get<qsizetype>(step));
        }
        return parent == nullptr ? name->toString() : childPointer(parent->pointer(), name->toString());
    }
};

class Validation {
public:
    FieldErrors errors;

    void check(const SchemaNode* schema, const QJsonValue& value, const Place& place) {
        if (schema == nullptr || isFull()) {
            return;
        }
        for (const QStringList faults = valueFaults(*schema, value); const QString& fault : faults) {
            errors.push_back({place.pointer(), fault});
        }
        if (const QJsonValue::Type type = value.type(); type == QJsonValue::Object) {
            checkMembers(*schema, value.toObject(), place);
        } else if (type == QJsonValue::Array) {
            checkEntries(*schema, value.toArray(), place);
        }
        checkCombinations(*schema, value, place);
    }

private:
    bool isFull() const { return errors.size() >= limits::reportedErrors; }

    static bool accepts(const SchemaNode::Child& schema, const QJsonValue& value) {
        return validateValue(schema.get(), value).isEmpty();
    }

    static FieldErrors missingMembers(const SchemaNode& schema, const QJsonObject& object, const Place& place) {
        FieldErrors missing;
        for (const QString& name : schema.required) {
            if (!object.contains(name)) {
                missing.push_back({childPointer(place.pointer(), name), '"' + name + "\" is required."});
            }
        }
        return missing;
    }

    void checkMembers(const SchemaNode& schema, const QJsonObject& object, const Place& place) {
        const qsizetype firstError = errors.size();
        qsizetype requiredCount = 0;
        for (auto member = object.begin(); member != object.end() && !isFull(); ++member) {
            const QString name = member.key();
            requiredCount += std::ranges::count(schema.required, name);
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
        if (requiredCount < schema.required.size()) {
            errors = errors.first(firstError) + missingMembers(schema, object, place) + errors.sliced(firstError);
            errors.resize(std::min(errors.size(), limits::reportedErrors));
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
        if (!schema.anyOf.isEmpty() || !schema.oneOf.isEmpty()) {
            checkAlternatives(schema.anyOf, value, place, false);
            checkAlternatives(schema.oneOf, value, place, true);
        }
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
