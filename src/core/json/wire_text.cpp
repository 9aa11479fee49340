#include "core/json/wire_text.h"

#include <numeric>

namespace keyturn::wire {

QList<qsizetype> canonicalOrder(const Members& members) {
    QList<qsizetype> order(members.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&members](qsizetype place) { return members[place].name; });
    return order;
}

void appendObject(std::string& out, const Members& members, const QList<qsizetype>& order) {
    std::string_view start = "\"";
    out += '{';
    for (const qsizetype place : order) {
        if (const Member& member = members[place]; member.value != nullptr) {
            out.append(std::exchange(start, ",\"")).append(member.name).append("\":");
            member.append(out, member.value);
        }
    }
    out += '}';
}

} // namespace keyturn::wire
