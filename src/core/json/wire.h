#pragma once

#include "core/base/names.h"
#include "core/base/time.h"
#include "core/json/frozen_object.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <limits>

/// Each wire shape lists its members once, in `fields`, and gets both directions from here.
/// Absent members are written as null, unless the shape sets `omitsAbsent` or lists them in `omittedIfAbsent`.
namespace keyturn::wire {

template <class T>
constexpr bool isOptional = false;
template <class T>
constexpr bool isOptional<std::optional<T>> = true;
template <class T>
constexpr bool isList = false;
template <class T>
constexpr bool isList<QList<T>> = true;
template <class T>
constexpr bool isMap = false;
template <class T>
constexpr bool isMap<QMap<QString, T>> = true;

/// Whether a shape leaves this member out when it is absent.
template <class T>
constexpr bool omitsIfAbsent(std::string_view name) {
    if constexpr (requires { T::omittedIfAbsent; }) {
        return std::ranges::find(T::omittedIfAbsent, name) != T::omittedIfAbsent.end();
    } else {
        return requires { T::omitsAbsent; };
    }
}
template <class T>
concept WrittenAsText = requires(const T& value) { T::parse(value.toString()); };

template <class T>
QJsonValue encode(const T& value) {
    if constexpr (isOptional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Instant>) {
        return formatInstant(value);
    } else if constexpr (std::is_same_v<T, Duration>) {
        return static_cast<qint64>(value.count());
    } else if constexpr (WrittenAsText<T>) {
        return value.toString();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto& entry : value) {
            array.append(encode(entry));
        }
        return array;
    } else if constexpr (isMap<T>) {
        QJsonObject object;
        for (auto entry = value.begin(); entry != value.end(); ++entry) {
            object.insert(entry.key(), encode(entry.value()));
        }
        return object;
    } else if constexpr (std::is_same_v<T, FrozenObject>) {
        return value.object();
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return QJsonValue(value);
    } else {
        QJsonObject object;
        T::fields(value, [&object](const char* name, const auto& member) {
            const QJsonValue json = encode(member);
            if (!json.isNull() || !omitsIfAbsent<T>(name)) {
                object.insert(QLatin1String(name), json);
            }
        });
        return object;
    }
}

template <class T>
QJsonObject object(const T& value) {
    return encode(value).toObject();
}

template <class T>
bool assign(const std::optional<T>& parsed, T& value) {
    if (parsed) {
        value = *parsed;
    }
    return parsed.has_value();
}

enum class UnknownMembers { Ignore, Refuse };

/// A shape that is worth listing even if a part of it cannot be read. It records that in `hasUnknownValues`.
template <class T>
concept ReadInPart = requires(T value) { value.hasUnknownValues; };

/// False if a member has the wrong type. A member that is left out keeps its default.
template <class T>
bool read(const QJsonValue& json, T& value, UnknownMembers unknown = UnknownMembers::Ignore) {
    if constexpr (std::is_same_v<T, QJsonValue>) {
        value = json;
        return true;
    } else if constexpr (isOptional<T>) {
        value.reset();
        return json.isNull() || read(json, value.emplace(typename T::value_type{}), unknown);
    } else if constexpr (OpenEnum<T>) {
        value = fromName<T>(json.toString()).value_or(T::Other);
        return json.isString();
    } else if constexpr (NamedEnum<T>) {
        return assign(fromName<T>(json.toString()), value);
    } else if constexpr (std::is_same_v<T, Instant>) {
        return assign(parseInstant(json.toString()), value);
    } else if constexpr (std::is_same_v<T, Duration>) {
        value = Duration(json.toInteger());
        return json.isDouble();
    } else if constexpr (WrittenAsText<T>) {
        return assign(T::parse(json.toString()), value);
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
        return json.isString();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
        return json.isBool();
    } else if constexpr (std::is_arithmetic_v<T>) {
        const double number = json.toDouble();
        const bool fits = json.isDouble() && std::abs(number) < static_cast<double>(std::numeric_limits<T>::max());
        value = fits ? static_cast<T>(number) : T{};
        return fits;
    } else if constexpr (std::is_same_v<T, QJsonObject> || std::is_same_v<T, FrozenObject>) {
        value = json.toObject();
        return json.isObject();
    } else if constexpr (isList<T>) {
        bool whole = json.isArray();
        value.clear();
        for (const auto& entry : json.toArray()) {
            whole = read(entry, value.emplace_back(), unknown) && whole;
        }
        return whole;
    } else if constexpr (isMap<T>) {
        bool whole = json.isObject();
        const QJsonObject members = json.toObject();
        for (auto entry = members.begin(); entry != members.end(); ++entry) {
            whole = read(entry.value(), value[entry.key()], unknown) && whole;
        }
        return whole;
    } else {
        bool whole = json.isObject();
        const QJsonObject members = json.toObject();
        const qsizetype count = members.size();
        qsizetype known = 0;
        T::fields(value, [&](const char* name, auto& member) {
            if (known == count) {
                return;
            }
            if (const QJsonValue given = members.value(QLatin1String(name)); !given.isUndefined()) {
                ++known;
                whole = read(given, member, unknown) && whole;
            }
        });
        if constexpr (ReadInPart<T>) {
            value.hasUnknownValues = !whole;
            return json.isObject();
        }
        return whole && (unknown == UnknownMembers::Ignore || known == count);
    }
}

template <class T>
std::optional<T> decode(const QJsonValue& json) {
    T value{};
    return read(json, value) ? std::optional<T>(std::move(value)) : std::nullopt;
}

} // namespace keyturn::wire
