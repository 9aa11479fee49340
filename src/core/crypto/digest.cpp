#include "core/crypto/digest.h"

#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

namespace keyturn {
namespace {

// A QThread may still be ending when the program does, and OpenSSL's own clean-up at exit would race with it.
[[maybe_unused]] const int hasNoExitHandler = OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

} // namespace

QByteArray sha256(QByteArrayView bytes) {
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    // The newer functions take longer to set up than to hash an entry.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    SHA256_CTX state;
    SHA256_Init(&state);
    SHA256_Update(&state, bytes.data(), static_cast<std::size_t>(bytes.size()));
    SHA256_Final(reinterpret_cast<unsigned char*>(digest.data()), &state);
    QT_WARNING_POP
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

QByteArray fromBase64Url(const QString& text) {
    return QByteArray::fromBase64(text.toLatin1(), QByteArray::Base64UrlEncoding);
}

QString base64Url(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

} // namespace keyturn
