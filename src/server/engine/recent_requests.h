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
        const DecodedPtr* found = m_byId.object(id);
        return found != nullptr ? *found : nullptr;
    }

    void keep(const DecodedPtr& decoded) {
        const std::lock_guard lock(m_mutex);
        insert(decoded);
    }

    void forget(const QString& id) {
        const std::lock_guard lock(m_mutex);
        m_byId.remove(id);
    }

    void keepHistories(const QString& id, const QList<History>& histories) {
        const std::lock_guard lock(m_mutex);
        if (const DecodedPtr* found = m_byId.object(id); found != nullptr) {
            insert(
                std::make_shared<const Decoded>(Decoded{(*found)->row, (*found)->request, (*found)->bytes, histories}));
        }
    }

    void clear() {
        const std::lock_guard lock(m_mutex);
        m_byId.clear();
    }

private:
    void insert(const DecodedPtr& decoded) {
        constexpr qsizetype bytesOfStatus = 2000;
        constexpr qsizetype bytesOfNeighbour = 200;
        qsizetype cost = decoded->bytes + bytesOfStatus;
        for (const History& history : decoded->histories) {
            cost += (history.closed.size() * bytesOfNeighbour) + (history.keys.size() * 4);
        }
        m_byId.insert(decoded->request.id, new DecodedPtr(decoded), cost);
    }

    mutable std::mutex m_mutex;
    /// Decoded, a request takes about five times its stored size.
    QCache<QString, DecodedPtr> m_byId{qsizetype{2} * 1024 * 1024};
};

} // namespace keyturn::server
