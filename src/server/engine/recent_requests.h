#pragma once

#include "server/engine/live_requests.h"

#include <QCache>
#include <mutex>

namespace keyturn::server {

/// The closed requests that share some subjects with one request, as they were at a mark.
struct History {
    QString requestId;
    QList<qint64> keys;
    QList<qint64> scopes;
    LiveRequests::HistoryMark readAt = 0;
    QList<Neighbour> closed;
};

/// The decoded form of the requests that were used last, as of the last commit, up to a size. Any thread may use it.
class RecentRequests {
public:
    struct Decoded {
        store::RowPtr row;
        Request request;
        /// Of its present version, as it is stored.
        qsizetype bytes = 0;
        QList<History> histories;
    };
    using DecodedPtr = std::shared_ptr<const Decoded>;

    DecodedPtr find(const QString& id) const {
        const std::lock_guard lock(m_mutex);
        return lookUp(id);
    }

    void keep(const DecodedPtr& decoded) {
        const std::lock_guard lock(m_mutex);
        insert(decoded);
    }

    void forget(const QString& id) {
        const std::lock_guard lock(m_mutex);
        m_live.remove(id);
        m_closed.remove(id);
    }

    void keepHistories(const QString& id, const QList<History>& histories) {
        const std::lock_guard lock(m_mutex);
        if (const DecodedPtr found = lookUp(id)) {
            insert(std::make_shared<const Decoded>(Decoded{found->row, found->request, found->bytes, histories}));
        }
    }

    void clear() {
        const std::lock_guard lock(m_mutex);
        m_live.clear();
        m_closed.clear();
    }

private:
    DecodedPtr lookUp(const QString& id) const {
        const DecodedPtr* found = m_live.object(id);
        found = found != nullptr ? found : m_closed.object(id);
        return found != nullptr ? *found : nullptr;
    }

    void insert(const DecodedPtr& decoded) {
        constexpr qsizetype bytesOfStatus = 2000;
        constexpr qsizetype bytesOfNeighbour = 200;
        qsizetype cost = decoded->bytes + bytesOfStatus;
        for (const History& history : decoded->histories) {
            cost += (history.closed.size() * bytesOfNeighbour) + (history.keys.size() * 4);
        }
        const bool isLive = decoded->row->isLive();
        (isLive ? m_closed : m_live).remove(decoded->request.id);
        (isLive ? m_live : m_closed).insert(decoded->request.id, new DecodedPtr(decoded), cost);
    }

    mutable std::mutex m_mutex;
    /// Decoded, a request takes about five times its stored size.
    QCache<QString, DecodedPtr> m_live{qsizetype{2} * 1024 * 1024};
    /// Enough for the last answers and for the search rows. More would only push others out, also out of the CPU's
    /// cache.
    QCache<QString, DecodedPtr> m_closed{qsizetype{512} * 1024};
};

} // namespace keyturn::server
