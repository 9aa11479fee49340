#include "server/routes/rate_limiter.h"

namespace keyturn::server {

bool RateLimiter::admits(const QString& key, qint64 perSecond, Instant now) {
    const std::lock_guard lock(m_mutex);
    Bucket& bucket = m_buckets[key];
    const auto rate = static_cast<double>(perSecond);
    const double seconds = std::max(0.0, std::chrono::duration<double>(now - bucket.at).count());
    bucket = {std::max(0.0, bucket.used - (seconds * rate)), now};
    if (bucket.used + 1 > rate) {
        return false;
    }
    bucket.used += 1;
    return true;
}

} // namespace keyturn::server
