#include "core/crypto/digest.h"

#include <openssl/rand.h>
#include <openssl/sha.h>

namespace keyturn {

QByteArray sha256(QByteArrayView bytes) {
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<std::size_t>(bytes.size()),
           reinterpret_cast<unsigned char*>(digest.data()));
    return digest;
}

QString sha256Hex(QByteArrayView bytes) {
    return QString::fromLatin1(sha256(bytes).toHex());
}

QByteArray randomBytes(int count) {
    QByteArray bytes(count, Qt::Uninitialized);
    if (RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), count) != 1) {
        qFatal("The system gives no random bytes.");
    }
    return bytes;
}

QString randomHex(int byteCount) {
    return QString::fromLatin1(randomBytes(byteCount).toHex());
}

QString base64Url(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

} // namespace keyturn
