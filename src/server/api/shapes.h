#pragma once

#include "core/json/wire.h"
#include "core/request/view.h"

/// The JSON Schema of what `wire::encode` writes for a type, from the same list of fields.
namespace keyturn::server::shapes {

/// Shapes that stand once, under `components`.
template <class T>
constexpr std::string_view component{};
template <>
inline constexpr std::string_view component<RequestView> = "Request";
template <>
inline constexpr std::string_view component<Binding> = "Binding";
template <>
inline constexpr std::string_view component<Card> = "Card";
template <>
inline constexpr std::string_view component<Decision> = "Decision";
template <>
inline constexpr std::string_view component<Event> = "Event";

inline QJsonObject referenceTo(std::string_view name) {
    return {{"$ref", "#/components/schemas/" + QString::fromUtf8(name)}};
}

template <class T>
QJsonObject of();

template <class T>
QJsonObject ofMembers() {
    QJsonObject properties;
    QJsonArray required;
    const T sample{};
    T::fields(sample, [&]<class Member>(const char* name, const Member& member) {
        properties[name] = of<Member>();
        // A version travels as the very objects that were hashed.
        if (std::is_same_v<Member, FrozenObject> && !std::is_same_v<T, Card>) {
            const QJsonObject canonical =
                referenceTo(QLatin1String(name) == "card" ? component<Card> : component<Binding>);
            const QJsonObject erased{{"type", "object"}, {"maxProperties", 0}};
            properties[name] = QJsonObject{{"anyOf", QJsonArray{canonical, erased}}};
        }
        if (!wire::omitsIfAbsent<T>(name) || !wire::encode(member).isNull()) {
            required << name;
        }
    });
    return {{"type", "object"}, {"properties", properties}, {"required", required}};
}

template <class T>
QJsonObject of() {
    if constexpr (wire::isOptional<T>) {
        return {{"anyOf", QJsonArray{of<typename T::value_type>(), QJsonObject{{"type", "null"}}}}};
    } else if constexpr (NamedEnum<T>) {
        return {{"enum", QJsonArray::fromStringList(allNames<T>())}};
    } else if constexpr (std::is_same_v<T, Instant>) {
        return {{"type", "string"}, {"format", "date-time"}};
    } else if constexpr (std::is_same_v<T, QString> || wire::WrittenAsText<T>) {
        return {{"type", "string"}};
    } else if constexpr (std::is_same_v<T, bool>) {
        return {{"type", "boolean"}};
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, Duration>) {
        return {{"type", std::is_floating_point_v<T> ? "number" : "integer"}};
    } else if constexpr (wire::isList<T>) {
        return {{"type", "array"}, {"items", of<typename T::value_type>()}};
    } else if constexpr (wire::isMap<T>) {
        return {{"type", "object"}, {"additionalProperties", of<typename T::mapped_type>()}};
    } else if constexpr (std::is_same_v<T, QJsonObject> || std::is_same_v<T, FrozenObject>) {
        return {{"type", "object"}};
    } else if constexpr (std::is_same_v<T, QJsonValue>) {
        return {};
    } else if constexpr (!component<T>.empty()) {
        return referenceTo(component<T>);
    } else {
        return ofMembers<T>();
    }
}

} // namespace keyturn::server::shapes
