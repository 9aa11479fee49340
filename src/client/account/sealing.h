#pragma once

#include <QByteArray>

#include <optional>

namespace keyturn::client {

constexpr int sealingKeyBytes = 32;

/// AES-256-GCM with a random nonce. `label` is authenticated, so that one row cannot stand in for another.
QByteArray seal(const QByteArray& key, const QByteArray& label, const QByteArray& plain);
std::optional<QByteArray> unseal(const QByteArray& key, const QByteArray& label, const QByteArray& sealed);

} // namespace keyturn::client
