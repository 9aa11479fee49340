#pragma once

#include "core/json/canonical.h"
#include "core/json/wire.h"

#include <vector>

namespace keyturn::wire {

template <class T>
concept Shape = requires(const T& value) { T::fields(value, [](const char*, const auto&) {}); };

template <class T>
void append(std::string& out, const T& value);

/// One member of a shape.
struct Member {
    /// ASCII that needs no escapes.
    std::string_view name;
    /// From the start of the shape's struct.
    std::ptrdiff_t offset;
    /// Null if it is always written.
    bool (*isLeftOut)(const void* value);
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

template <class T>
bool isAbsentErased(const void* value) {
    return isAbsent(*static_cast<const T*>(value));
}

/// The members of a shape, in the order in which they are written.
class Layout {
public:
    template <Shape T>
    explicit Layout(const T& example) {
        T::fields(example, [&]<class M>(const char* name, const M& member) {
            add({name, offsetOf(&member, &example, sizeof example),
                 omitsIfAbsent<T>(name) ? isAbsentErased<M> : nullptr, appendErased<M>});
        });
    }

    void append(std::string& out, const void* shape) const;

private:
    static std::ptrdiff_t offsetOf(const void* member, const void* shape, std::size_t shapeBytes);
    void add(const Member& member);

    /// Each with its name as it is written: between a comma and a colon.
    std::vector<std::pair<std::string, Member>> m_members;
};

template <class T>
void append(std::string& out, const T& value) {
    if constexpr (isOptional<T>) {
        value ? append(out, *value) : void(out += "null");
    } else if constexpr (std::is_same_v<T, QString>) {
        appendCanonicalString(out, value);
    } else if constexpr (std::is_same_v<T, Instant>) {
        out.append(1, '"').append(InstantText(value).view()).append(1, '"');
    } else if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, int>) {
        out += std::to_string(value);
    } else if constexpr (WrittenAsText<T>) {
        appendCanonicalString(out, value.toString());
    } else if constexpr (NamedEnum<T>) {
        out.append(1, '"').append(latin1NameOf(value)).append(1, '"');
    } else if constexpr (std::is_same_v<T, FrozenObject>) {
        const QByteArray canonical = value.canonical();
        out.append(canonical.constData(), static_cast<std::size_t>(canonical.size()));
    } else if constexpr (isList<T>) {
        out += '[';
        const char* separator = "";
        for (const auto& entry : value) {
            out += std::exchange(separator, ",");
            append(out, entry);
        }
        out += ']';
    } else if constexpr (isMap<T>) {
        out += '{';
        for (auto entry = value.begin(); entry != value.end(); ++entry) {
            out += entry == value.begin() ? "" : ",";
            appendCanonicalString(out, entry.key());
            out += ':';
            append(out, entry.value());
        }
        out += '}';
    } else if constexpr (Shape<T>) {
        static const Layout layout(value);
        layout.append(out, &value);
    } else {
        appendCanonical(out, encode(value));
    }
}

/// `canonicalJson(encode(value))`, without the time that building the tree takes.
template <class T>
QByteArray text(const T& value) {
    std::string out;
    out.reserve(std::max<std::size_t>(1000, 8 * sizeof value));
    append(out, value);
    return QByteArray::fromStdString(out);
}

} // namespace keyturn::wire
