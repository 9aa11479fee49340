#pragma once

#include <QByteArray>

/// Keys are their 32 raw bytes. Any 32 random bytes are a private key.
namespace keyturn::ed25519 {

constexpr int keyBytes = 32;

QByteArray publicKeyOf(const QByteArray& privateKey);
QByteArray sign(const QByteArray& privateKey, const QByteArray& message);
bool verify(const QByteArray& publicKey, const QByteArray& message, const QByteArray& signature);

} // namespace keyturn::ed25519
