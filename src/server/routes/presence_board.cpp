#include "server/routes/presence_board.h"

namespace keyturn::server {

void PresenceBoard::set(const QString& tenant, const QString& reviewer, const std::optional<Request>& request,
                        Instant now) {
    const Seat seat = request ? Seat{request->id, request->status.reviewerRoles, now + presenceLifetime} : Seat();
    std::unique_lock lock(m_mutex);
    const Seat earlier = std::exchange(m_byTenant[tenant][reviewer], seat);
    lock.unlock();
    if (earlier.requestId != seat.requestId || (request && earlier.until <= now)) {
        m_onChange();
    }
}

QList<Presence> PresenceBoard::seenBy(const QString& tenant, const Account& viewer, Instant now) {
    const std::lock_guard lock(m_mutex);
    QList<Presence> others;
    for (const auto& [reviewer, seat] : m_byTenant[tenant]) {
        if (reviewer != viewer.name && seat.until > now && viewer.holdsOneOf(seat.reviewerRoles)) {
            others.push_back({seat.requestId, reviewer});
        }
    }
    return others;
}

} // namespace keyturn::server
