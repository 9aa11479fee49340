#include "server/keys/secret_box.h"

#include "core/crypto/digest.h"

#include <QMessageAuthenticationCode>
#include <sodium.h>

namespace keyturn::server {
namespace {

constexpr qsizetype nonceBytes = crypto_secretbox_NONCEBYTES;
constexpr qsizetype macBytes = crypto_secretbox_MACBYTES;

const unsigned char* readable(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* writable(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

QByteArray keyFor(const QByteArray& key, const QString& tenant, const QString& account) {
    return QMessageAuthenticationCode::hash((tenant + '\n' + account).toUtf8(), key, QCryptographicHash::Sha256);
}

} // namespace

QByteArray SecretBox::encrypt(const QByteArray& secret, const QString& tenant, const QString& account) const {
    const QByteArray nonce = randomBytes(nonceBytes);
    QByteArray box(secret.size() + macBytes, Qt::Uninitialized);
    crypto_secretbox_easy(writable(box), readable(secret), static_cast<std::size_t>(secret.size()), readable(nonce),
                          readable(keyFor(m_key, tenant, account)));
    return nonce + box;
}

QByteArray SecretBox::decrypt(const QByteArray& encrypted, const QString& tenant, const QString& account) const {
    if (encrypted.size() < nonceBytes + macBytes) {
        return {};
    }
    const QByteArray box = encrypted.mid(nonceBytes);
    QByteArray secret(box.size() - macBytes, Qt::Uninitialized);
    const int failure =
        crypto_secretbox_open_easy(writable(secret), readable(box), static_cast<std::size_t>(box.size()),
                                   readable(encrypted), readable(keyFor(m_key, tenant, account)));
    return failure == 0 ? secret : QByteArray();
}

} // namespace keyturn::server
