#include "core/json/wire_text.h"

namespace keyturn::wire {

void appendObject(std::string& out, Members& members) {
    std::ranges::sort(members, {}, &Member::name);
    out += '{';
    for (const Member& member : members) {
        out.append(&member == members.data() ? "\"" : ",\"").append(member.name).append("\":");
        member.append(out, member.value);
    }
    out += '}';
}

} // namespace keyturn::wire
