#include "server/views/presence_board.h"

namespace keyturn::server {

void PresenceBoard::set(const QString& tenant, const Account& reviewer, const std::optional<Request>& request,
                        Instant now) {
    const OpenCard card =
        request ? OpenCard{request->id, request->status.reviewerRoles, now + presenceLifetime, reviewer.displayName}
                : OpenCard();
    std::unique_lock lock(m_mutex);
    const OpenCard earlier = std::exchange(m_byTenant[tenant][reviewer.name], card);
    lock.unlock();
    if (earlier.requestId != card.requestId || (request && earlier.until <= now)) {
        m_onChange(tenant);
    }
}

QList<Presence> PresenceBoard::seenBy(const QString& tenant, const Account& viewer, Instant now) {
    const std::lock_guard lock(m_mutex);
    QList<Presence> others;
    for (const auto& [reviewer, card] : m_byTenant[tenant]) {
        if (reviewer != viewer.name && card.until > now && viewer.holdsOneOf(card.reviewerRoles)) {
            others.push_back({card.requestId, reviewer, card.displayName});
        }
    }
    return others;
}

} // namespace keyturn::server
