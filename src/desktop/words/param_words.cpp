#include "desktop/words/param_words.h"

#include "core/schema/param_type.h"
#include "core/schema/schema.h"
#include "desktop/words/value_words.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

/// Short codes such as USD, and anything with digits, stay as they are.
QString enumValueInWords(const QString& code) {
    static const QRegularExpression words(R"(\A([A-Z]+(_[A-Z]+)+|[A-Z]{6,}|[a-z]+(_[a-z]+)+|[a-z]{4,})\z)");
    return words.match(code).hasMatch() ? ValueWords::identifier(code.toLower()) : ValueWords::value(code);
}

} // namespace

QJsonValue ParamWords::schemaOf(const Card& card) {
    const auto schema = Schema::compile(card.paramsSchema.object());
    return schema ? schema->expanded() : QJsonValue();
}

QString ParamWords::title(const QString& name, const QJsonValue& schema) {
    if (const QString given = schema["title"].toString(); !given.isEmpty()) {
        return shown(given);
    }
    return schema.isObject() ? ValueWords::identifier(name) : shown(name);
}

QString ParamWords::value(const QJsonValue& value, const QJsonValue& schema) {
    for (const QJsonValue choice : schema["oneOf"].toArray()) {
        if (choice["const"] == value && choice["title"].isString()) {
            return shown(choice["title"].toString());
        }
    }
    if (value.isBool()) {
        return ValueWords::flag(value.toBool());
    }
    if (const QJsonArray choices = schema["enum"].toArray(); value.isString() && !choices.isEmpty()) {
        const QString words = enumValueInWords(value.toString());
        // Two values must never read alike.
        const bool isDistinct = std::none_of(choices.begin(), choices.end(), [&](const QJsonValue& other) {
            return other != value && enumValueInWords(other.toString()) == words;
        });
        return isDistinct ? words : ValueWords::value(value);
    }
    return ValueWords::typed(value, paramType(schema, value));
}

} // namespace keyturn::desktop
