#include "core/crypto/ed25519.h"

#include <memory>
#include <openssl/evp.h>
#include <stdexcept>

namespace keyturn::ed25519 {
namespace {

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Context = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

const unsigned char* raw(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

std::size_t lengthOf(const QByteArray& bytes) {
    return static_cast<std::size_t>(bytes.size());
}

QByteArray fromPrivateKey(const QByteArray& privateKey, std::size_t length, const auto& produce) {
    const Key key(EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, raw(privateKey), lengthOf(privateKey)),
                  EVP_PKEY_free);
    QByteArray output(static_cast<qsizetype>(length), Qt::Uninitialized);
    if (!key || !produce(key.get(), reinterpret_cast<unsigned char*>(output.data()), &length)) {
        throw std::runtime_error("An Ed25519 key is damaged.");
    }
    return output;
}

} // namespace

QByteArray publicKeyOf(const QByteArray& privateKey) {
    return fromPrivateKey(privateKey, keyBytes, [](EVP_PKEY* key, unsigned char* output, std::size_t* length) {
        return EVP_PKEY_get_raw_public_key(key, output, length) == 1;
    });
}

QByteArray sign(const QByteArray& privateKey, const QByteArray& message) {
    constexpr std::size_t signatureBytes = 64;
    return fromPrivateKey(
        privateKey, signatureBytes, [&message](EVP_PKEY* key, unsigned char* output, std::size_t* length) {
            const Context context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
            return EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, key) == 1 &&
                   EVP_DigestSign(context.get(), output, length, raw(message), lengthOf(message)) == 1;
        });
}

bool verify(const QByteArray& publicKey, const QByteArray& message, const QByteArray& signature) {
    const Key key(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, raw(publicKey), lengthOf(publicKey)),
                  EVP_PKEY_free);
    const Context context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    return key && EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1 &&
           EVP_DigestVerify(context.get(), raw(signature), lengthOf(signature), raw(message), lengthOf(message)) == 1;
}

} // namespace keyturn::ed25519
