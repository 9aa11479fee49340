#pragma once

#include <QHostAddress>
#include <QUrl>

namespace keyturn::server {

inline bool isLoopback(const QString& host) {
    return host == "localhost" || QHostAddress(host).isLoopback();
}

/// HTTPS, or HTTP on loopback.
inline bool isSafeAddress(const QUrl& url) {
    return url.isValid() && !url.host().isEmpty() &&
           (url.scheme() == "https" || (url.scheme() == "http" && isLoopback(url.host())));
}

} // namespace keyturn::server
