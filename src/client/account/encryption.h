#pragma once

#include <QByteArray>
#include <optional>

namespace keyturn::client {

constexpr int encryptionKeyBytes = 32;

/// AES-256-GCM with a random nonce. `label` is authenticated, so that one row cannot stand in for another.
QByteArray encrypt(const QByteArray& key, const QByteArray& label, const QByteArray& plain);
std::optional<QByteArray> decrypt(const QByteArray& key, const QByteArray& label, const QByteArray& encrypted);

} // namespace keyturn::client
