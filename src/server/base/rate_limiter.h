#pragma once

#include "core/base/time.h"

#include <QHash>
#include <mutex>

namespace keyturn::server {

/// A token bucket for each key.
class RateLimiter {
public:
    struct Limit {
        double perSecond = 0;
        /// How many may come at once after a pause.
        double burst = 0;
    };

    bool admits(const QString& key, Limit limit, Instant now);

private:
    struct Bucket {
        double used = 0;
        Instant at;
    };

    std::mutex m_mutex;
    QHash<QString, Bucket> m_buckets;
};

} // namespace keyturn::server
