#pragma once

#include "core/base/time.h"

#include <QHash>

#include <mutex>

namespace keyturn::server {

/// A token bucket for each key, which holds one second's worth.
class RateLimiter {
public:
    bool admits(const QString& key, qint64 perSecond, Instant now);

private:
    struct Bucket {
        double used = 0;
        Instant at;
    };

    std::mutex m_mutex;
    QHash<QString, Bucket> m_buckets;
};

} // namespace keyturn::server
