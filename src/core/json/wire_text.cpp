#include "core/json/wire_text.h"

#include <algorithm>

namespace keyturn::wire {

void Layout::append(std::string& out, const void* shape) const {
    const std::size_t start = out.size();
    for (const auto& [label, member] : m_members) {
        const void* value = static_cast<const char*>(shape) + member.offset;
        if (member.isLeftOut == nullptr || !member.isLeftOut(value)) {
            out += label;
            member.append(out, value);
        }
    }
    // The brace takes the place of the first comma.
    out.resize(std::max(out.size(), start + 1));
    out[start] = '{';
    out += '}';
}

std::ptrdiff_t Layout::offsetOf(const void* member, const void* shape, std::size_t shapeBytes) {
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(member) - reinterpret_cast<std::uintptr_t>(shape);
    if (offset >= shapeBytes) {
        qFatal("A shape lists a member that is not part of its struct.");
    }
    return static_cast<std::ptrdiff_t>(offset);
}

void Layout::add(const Member& member) {
    const auto place =
        std::ranges::upper_bound(m_members, member.name, {}, [](const auto& other) { return other.second.name; });
    m_members.emplace(place, ",\"" + std::string(member.name) + "\":", member);
}

} // namespace keyturn::wire
