#pragma once

#include "core/json/canonical.h"
#include "core/json/wire.h"

#include <QVarLengthArray>

namespace keyturn::wire {

template <class T>
concept Shape = requires(const T& value) { T::fields(value, [](const char*, const auto&) {}); };

template <class T>
void append(std::string& out, const T& value);

struct Member {
    std::string_view name;
    const void* value;
    void (*append)(std::string& out, const void* value);
};

template <class T>
void appendErased(std::string& out, const void* value) {
    append(out, *static_cast<const T*>(value));
}

template <class T>
bool isAbsent(const T& value) {
    if constexpr (isOptional<T>) {
        return !value || isAbsent(*value);
    } else if constexpr (std::is_same_v<T, QJsonValue>) {
        return value.isNull();
    } else {
        return false;
    }
}

using Members = QVarLengthArray<Member, 40>;
/// The places of the members, sorted by name.
QList<qsizetype> canonicalOrder(const Members& members);
/// Their names are ASCII, and need no escapes. A member with no value is left out.
void appendObject(std::string& out, const Members& members, const QList<qsizetype>& order);

template <class T>
void append(std::string& out, const T& value) {
    if constexpr (isOptional<T>) {
        value ? append(out, *value) : void(out += "null");
    } else if constexpr (std::is_same_v<T, QString>) {
        appendCanonicalString(out, value);
    } else if constexpr (std::is_same_v<T, Instant>) {
        appendCanonicalString(out, formatInstant(value));
    } else if constexpr (NamedEnum<T>) {
        out.append(1, '"').append(latin1NameOf(value)).append(1, '"');
    } else if constexpr (std::is_same_v<T, FrozenObject>) {
        const QByteArray canonical = value.canonical();
        out.append(canonical.begin(), canonical.end());
    } else if constexpr (isList<T>) {
        out += '[';
        const char* separator = "";
        for (const auto& entry : value) {
            out += std::exchange(separator, ",");
            append(out, entry);
        }
        out += ']';
    } else if constexpr (Shape<T>) {
        Members members;
        T::fields(value, [&members]<class M>(const char* name, const M& member) {
            members.push_back({name, isAbsent(member) && omitsIfAbsent<T>(name) ? nullptr : &member, appendErased<M>});
        });
        static const QList<qsizetype> order = canonicalOrder(members);
        appendObject(out, members, order);
    } else {
        appendCanonical(out, encode(value));
    }
}

/// `canonicalJson(encode(value))`, without the time that building the tree takes.
template <class T>
QByteArray text(const T& value) {
    std::string out;
    out.reserve(1000);
    append(out, value);
    return QByteArray::fromStdString(out);
}

} // namespace keyturn::wire
