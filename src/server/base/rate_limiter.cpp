#include "server/base/rate_limiter.h"

namespace keyturn::server {

bool RateLimiter::admits(const QString& key, Limit limit, Instant now) {
    const std::lock_guard lock(m_mutex);
    Bucket& bucket = m_buckets[key];
    const double seconds = std::max(0.0, std::chrono::duration<double>(now - bucket.at).count());
    bucket = {std::max(0.0, bucket.used - (seconds * limit.perSecond)), now};
    if (bucket.used + 1 > limit.burst) {
        return false;
    }
    bucket.used += 1;
    return true;
}

} // namespace keyturn::server
