#pragma once

#include <QJsonArray>
#include <optional>

namespace keyturn::server {

/// The payload of a provider's token, if one of its published keys signed it with RS256, PS256 or ES256.
std::optional<QByteArray> verifyWithKeySet(const QString& jws, const QJsonArray& keys);

} // namespace keyturn::server
