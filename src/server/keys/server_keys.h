#pragma once

#include "core/audit/checkpoint.h"
#include "core/crypto/jws.h"
#include "server/keys/secret_box.h"

namespace keyturn::server {

/// The keys that sign grants and checkpoints, in a file outside the database.
struct ServerKeys {
    SigningKey grant;
    QByteArray checkpoint;
    KeySet published;
    /// For the secrets of authenticators. Its key outlasts a rotation.
    SecretBox secrets;

    /// Makes the file if there is none. Both throw if they cannot read or write it.
    static ServerKeys in(const QString& path);
    /// New keys, each endorsed by the one before. Of the old ones only the public halves stay.
    static void rotate(const QString& path);
};

} // namespace keyturn::server
