#pragma once

#include "core/request/request.h"
#include "core/request/view.h"

#include <mutex>

namespace keyturn::server {

/// Who has which card open. It is a courtesy between colleagues and no lock, so it lives in memory.
class PresenceBoard {
public:
    explicit PresenceBoard(std::function<void(const QString& tenant)> onChange) : m_onChange(std::move(onChange)) {}

    /// With no request, the reviewer has none open.
    void set(const QString& tenant, const Account& reviewer, const std::optional<Request>& request, Instant now);
    /// Others' open cards, of the requests that the viewer reviews.
    QList<Presence> seenBy(const QString& tenant, const Account& viewer, Instant now);

private:
    struct OpenCard {
        QString requestId;
        QStringList reviewerRoles;
        Instant until;
        std::optional<QString> displayName;
    };

    std::function<void(const QString& tenant)> m_onChange;
    std::mutex m_mutex;
    std::map<QString, std::map<QString, OpenCard>> m_byTenant;
};

} // namespace keyturn::server
