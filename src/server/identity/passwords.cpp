#include "server/identity/passwords.h"

#include <array>
#include <sodium.h>
#include <stdexcept>

namespace keyturn::server {
namespace {

/// The same password gives the same bytes on every keyboard and system.
QByteArray passwordBytes(const QString& password) {
    return password.normalized(QString::NormalizationForm_KC).toUtf8();
}

} // namespace

QString hashPassword(const QString& password) {
    const QByteArray bytes = passwordBytes(password);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (sodium_init() < 0 ||
        crypto_pwhash_str_alg(hash.data(), bytes.constData(), static_cast<std::size_t>(bytes.size()),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::runtime_error("There is too little memory to hash a password.");
    }
    return QString::fromLatin1(hash.data());
}

bool isPasswordOf(const QString& hash, const QString& password) {
    const QByteArray bytes = passwordBytes(password);
    return crypto_pwhash_str_verify(qPrintable(hash), bytes.constData(), static_cast<std::size_t>(bytes.size())) == 0;
}

} // namespace keyturn::server
