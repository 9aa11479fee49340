#include "client/account/encryption.h"

#include "core/crypto/digest.h"

#include <memory>
#include <openssl/evp.h>

namespace keyturn::client {
namespace {

constexpr int nonceBytes = 12;
constexpr int tagBytes = 16;

enum class Direction { Decrypt, Encrypt };

const unsigned char* bytesOf(const QByteArray& array) {
    return reinterpret_cast<const unsigned char*>(array.constData());
}

/// Reads `tag` when decrypting, and fills it when encrypting.
std::optional<QByteArray> transform(Direction direction, const QByteArray& key, const QByteArray& nonce,
                                    const QByteArray& label, const QByteArray& input, QByteArray& tag) {
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owner(EVP_CIPHER_CTX_new(),
                                                                                EVP_CIPHER_CTX_free);
    EVP_CIPHER_CTX* cipher = owner.get();
    const bool encrypts = direction == Direction::Encrypt;
    QByteArray output(input.size(), Qt::Uninitialized);
    auto* out = reinterpret_cast<unsigned char*>(output.data());
    int written = 0;
    const bool succeeded =
        key.size() == encryptionKeyBytes &&
        EVP_CipherInit_ex(cipher, EVP_aes_256_gcm(), nullptr, bytesOf(key), bytesOf(nonce), int{encrypts}) == 1 &&
        EVP_CipherUpdate(cipher, nullptr, &written, bytesOf(label), static_cast<int>(label.size())) == 1 &&
        EVP_CipherUpdate(cipher, out, &written, bytesOf(input), static_cast<int>(input.size())) == 1 &&
        (encrypts || EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_TAG, tagBytes, tag.data()) == 1) &&
        EVP_CipherFinal_ex(cipher, out, &written) == 1 &&
        (!encrypts || EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, tagBytes, tag.data()) == 1);
    return succeeded ? std::optional(output) : std::nullopt;
}

} // namespace

QByteArray encrypt(const QByteArray& key, const QByteArray& label, const QByteArray& plain) {
    const QByteArray nonce = randomBytes(nonceBytes);
    QByteArray tag(tagBytes, Qt::Uninitialized);
    const QByteArray encrypted = transform(Direction::Encrypt, key, nonce, label, plain, tag).value();
    return nonce + tag + encrypted;
}

std::optional<QByteArray> decrypt(const QByteArray& key, const QByteArray& label, const QByteArray& encrypted) {
    if (encrypted.size() < nonceBytes + tagBytes) {
        return std::nullopt;
    }
    QByteArray tag = encrypted.mid(nonceBytes, tagBytes);
    return transform(Direction::Decrypt, key, encrypted.left(nonceBytes), label, encrypted.mid(nonceBytes + tagBytes),
                     tag);
}

} // namespace keyturn::client
