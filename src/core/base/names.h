#pragma once

#include <QString>
#include <QStringList>
#include <array>
#include <optional>

namespace keyturn {

/// An enum whose wire names are given, in the order of its values, by an overload of `namesOf`.
template <class E>
concept NamedEnum = requires(E value) { namesOf(value); };

/// An enum that a client only displays. Its last value, `Other`, has no wire name of its own: it stands for any value
/// that a newer server has added.
template <class E>
concept OpenEnum = NamedEnum<E> && requires { E::Other; };

template <NamedEnum E>
const char* latin1NameOf(E value) {
    if constexpr (OpenEnum<E>) {
        static_assert(namesOf(E{}).size() == static_cast<std::size_t>(E::Other));
        if (value == E::Other) {
            return "other";
        }
    }
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum E>
QString nameOf(E value) {
    return QString::fromLatin1(latin1NameOf(value));
}

template <NamedEnum E>
std::optional<E> fromName(QStringView name) {
    constexpr auto names = namesOf(E{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == QLatin1String(names[index])) {
            return static_cast<E>(index);
        }
    }
    return std::nullopt;
}

template <NamedEnum E>
QStringList allNames() {
    constexpr auto names = namesOf(E{});
    return {names.begin(), names.end()};
}

template <class T, class... Others>
constexpr bool isOneOf(T value, Others... others) {
    return ((value == others) || ...);
}

} // namespace keyturn
