#include "core/expression/value.h"

#include "core/json/strict.h"
#include "core/schema/param_type.h"

#include <QJsonArray>
#include <QJsonObject>

namespace keyturn::expression {
namespace {

constexpr qsizetype mostEntriesShown = 20;

Value numberFrom(const QJsonValue& json) {
    // Most numbers are whole, and those need no text in between.
    constexpr qint64 notWhole = std::numeric_limits<qint64>::min();
    if (const qint64 whole = json.toInteger(notWhole); whole != notWhole && std::abs(whole) < (qint64{1} << 53)) {
        return Decimal(whole);
    }
    const auto number = Decimal::fromJson(json);
    return number ? Value(*number) : Unknown{"A number has more than 18 digits."};
}

QString joined(QStringList parts, qsizetype count) {
    if (count > parts.size()) {
        parts << "…";
    }
    return parts.join(", ");
}

} // namespace

Value::Value(Map value) : m_content(std::make_shared<const Map>(std::move(value))) {}

Value Value::fromJson(const QJsonValue& json, const QJsonValue& schema) {
    if (json.isObject()) {
        const QJsonObject members = json.toObject();
        Map map;
        for (auto member = members.begin(); member != members.end(); ++member) {
            insert(map, member.key(),
                   fromJson(member.value(), schema.isObject() ? memberSchema(schema, member.key()) : schema));
        }
        return map;
    }
    if (json.isArray()) {
        List list;
        for (const auto& entry : json.toArray()) {
            list.push_back(
                fromJson(entry, schema.isObject() ? memberSchema(schema, QString::number(list.size())) : schema));
        }
        return list;
    }
    if (json.isDouble() || (json.isString() && isDecimalSchema(schema) && Decimal::fromJson(json))) {
        return numberFrom(json);
    }
    if (json.isString()) {
        return json.toString();
    }
    return json.isBool() ? Value(json.toBool()) : Value();
}

std::optional<QString> Value::mapKey() const {
    // Keys that are not text begin with a NUL, so text that begins with one gets a second.
    if (const auto* text = as<QString>()) {
        return text->startsWith(QChar::Null) ? QChar::Null + *text : *text;
    }
    if (const auto* number = as<Decimal>(); number != nullptr && number->places() == 0) {
        return QChar::Null + number->withPlaces(0).value().toString();
    }
    return type() == Type::Bool ? std::optional(QChar::Null + toText()) : std::nullopt;
}

QString Value::toText() const {
    QStringList parts;
    switch (type()) {
    case Type::Null:
        return "null";
    case Type::Bool:
        return is(true) ? "true" : "false";
    case Type::Number:
        return as<Decimal>()->toString();
    case Type::Text:
        return *as<QString>();
    case Type::Timestamp:
        return formatInstant(*as<Instant>());
    case Type::Duration: {
        const keyturn::Duration duration = *as<keyturn::Duration>();
        return (duration.count() < 0 ? "-" : "") + formatDuration(std::chrono::abs(duration));
    }
    case Type::List:
        for (auto entry = as<List>()->begin(); entry != as<List>()->end() && parts.size() < mostEntriesShown; ++entry) {
            parts << (entry->type() == Type::List || entry->type() == Type::Map ? '(' + entry->toText() + ')'
                                                                                : entry->toText());
        }
        return parts.isEmpty() ? "none" : joined(parts, std::ssize(*as<List>()));
    case Type::Map:
        for (auto entry = as<Map>()->begin(); entry != as<Map>()->end() && parts.size() < mostEntriesShown; ++entry) {
            parts << entry->first.toText() + ": " + entry->second.toText();
        }
        return parts.isEmpty() ? "none" : joined(parts, as<Map>()->size());
    case Type::Unknown:
        break;
    }
    return "unknown";
}

Result<QJsonValue, Unknown> Value::toJson() const {
    if (const auto* list = as<List>()) {
        QJsonArray entries;
        for (const Value& entry : *list) {
            auto json = entry.toJson();
            if (!json) {
                return json;
            }
            entries.append(*json);
        }
        return QJsonValue(entries);
    }
    if (const auto* map = as<Map>()) {
        QJsonObject members;
        for (const auto& [key, member] : *map) {
            auto json = member.toJson();
            if (!json) {
                return json;
            }
            members.insert(key.toText(), *json);
        }
        return QJsonValue(members);
    }
    if (isUnknown()) {
        return *as<Unknown>();
    }
    if (!isOneOf(type(), Type::Null, Type::Bool, Type::Number)) {
        return QJsonValue(toText());
    }
    if (const auto json = parseJson(toText().toUtf8())) {
        return *json;
    }
    return Unknown{"A number is too long for JSON. Write string(…) around it."};
}

QString describe(Value::Type type) {
    constexpr std::array names{"null",       "true or false", "a number", "text",   "a timestamp",
                               "a duration", "a list",        "a map",    "unknown"};
    return names.at(static_cast<std::size_t>(type));
}

void insert(Value::Map& map, const QString& key, Value value) {
    const Value keyValue(key);
    map.insert(keyValue.mapKey().value(), {keyValue, std::move(value)});
}

} // namespace keyturn::expression
