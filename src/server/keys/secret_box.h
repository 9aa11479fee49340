#pragma once

#include <QString>

namespace keyturn::server {

/// Encrypts the secrets that the database must be able to give back, under a key that is not in the database.
class SecretBox {
public:
    static constexpr qsizetype keyBytes = 32;

    explicit SecretBox(QByteArray key) : m_key(std::move(key)) {}

    const QByteArray& key() const { return m_key; }
    /// The result decrypts for this account only, so that it cannot be copied to another.
    QByteArray encrypt(const QByteArray& secret, const QString& tenant, const QString& account) const;
    /// Empty if it was encrypted under another key or for another account, or has been changed.
    QByteArray decrypt(const QByteArray& encrypted, const QString& tenant, const QString& account) const;

private:
    QByteArray m_key;
};

} // namespace keyturn::server
