#pragma once

#include <QString>
#include <algorithm>
#include <array>

namespace keyturn {

namespace detail {

/// With no branch inside, so that the compiler does all the units at once.
template <std::size_t count>
bool copyBlockIfAscii(const char16_t* units, char* bytes, auto isSpecial) {
    std::array<char, count> narrow{};
    char16_t hasOther = 0;
    for (std::size_t index = 0; index < count; ++index) {
        narrow[index] = static_cast<char>(units[index]);
        hasOther |= static_cast<char16_t>(int{units[index] >= 0x80} | int{isSpecial(units[index])});
    }
    if (hasOther == 0) {
        std::ranges::copy(narrow, bytes);
    }
    return hasOther == 0;
}

} // namespace detail

/// Copies text as bytes, up to the first character that is not ASCII or is special, and gives their number. Most text
/// is short and all ASCII, and this spares it the allocation of a conversion.
qsizetype copyAscii(QStringView text, char* bytes, std::predicate<char16_t> auto isSpecial) {
    constexpr qsizetype block = 8;
    const char16_t* units = text.utf16();
    qsizetype copied = 0;
    while (copied + block <= text.size() &&
           detail::copyBlockIfAscii<block>(units + copied, bytes + copied, isSpecial)) {
        copied += block;
    }
    while (copied < text.size() && detail::copyBlockIfAscii<1>(units + copied, bytes + copied, isSpecial)) {
        ++copied;
    }
    return copied;
}

/// For text that is all ASCII. `QString::toLower` looks each character up in a table.
inline QString asciiInLowerCase(QString text) {
    for (QChar& unit : text) {
        unit = unit >= u'A' && unit <= u'Z' ? QChar(unit.unicode() + (u'a' - u'A')) : unit;
    }
    return text;
}

} // namespace keyturn
