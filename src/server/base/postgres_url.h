#pragma once

#include <QString>
#include <optional>

namespace keyturn::server {

inline bool isPostgresUrl(const QString& location) {
    return location.startsWith("postgresql://") || location.startsWith("postgres://");
}

/// What is wrong with a URL in the configuration. `passwordAdvice` says where a password belongs.
std::optional<QString> postgresUrlFault(const QString& url, const QString& passwordAdvice);

} // namespace keyturn::server
