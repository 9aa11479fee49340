#pragma once

#include "client/api/transport.h"
#include "core/crypto/jws.h"

namespace keyturn::client {

/// One account on one server.
struct Profile {
    ServerAddress server;
    QString username;
    /// The checkpoint key that the invitation named, if there was one.
    QString logKey = {};

    /// Names its keychain entry and its cache, and gives away neither server nor user.
    QString id() const;
};

/// The secrets of one profile on this installation. Together they stay well under the 2,560 bytes that Windows allows
/// a keychain entry.
struct Credentials {
    SigningKey key;
    QByteArray cacheKey;
    /// Empty while signed out.
    QString token;

    static Credentials generate();
    static std::optional<Credentials> fromBytes(const QByteArray& bytes);
    QByteArray toBytes() const;
};

} // namespace keyturn::client
