#include "server/store/state_key.h"

#include "core/base/names.h"
#include "core/crypto/digest.h"

#include <QVarLengthArray>
#include <bit>
#include <sodium.h>

namespace keyturn::server {
namespace {

/// Each value has its length in front, so that no two rows give the same bytes.
void appendValues(QVarLengthArray<char, 4096>& out, const Row& values) {
    StoredBytes stored;
    for (const QVariant& value : values) {
        const bool isNumber = isOneOf(value.typeId(), int{QMetaType::Int}, int{QMetaType::LongLong});
        const QByteArrayView bytes = isNumber || value.isNull() ? QByteArrayView() : stored.of(value);
        const qint64_le number(isNumber ? value.toLongLong() : bytes.size());
        out.append(isNumber ? 'i' : (value.isNull() ? 'n' : 'b'));
        out.append(reinterpret_cast<const char*>(&number), sizeof number);
        out.append(bytes.constData(), bytes.size());
    }
}

} // namespace

bool RowMac::isIn(const QVariant& column) const {
    const QByteArray given = column.toByteArray();
    return given.size() == sizeof stored && sodium_memcmp(given.constData(), stored.data(), sizeof stored) == 0;
}

void MacSum::add(const RowMac& mac) {
    sodium_add(reinterpret_cast<unsigned char*>(m_sum.data()),
               reinterpret_cast<const unsigned char*>(mac.secret.data()), sizeof m_sum);
}

void MacSum::subtract(const RowMac& mac) {
    sodium_sub(reinterpret_cast<unsigned char*>(m_sum.data()),
               reinterpret_cast<const unsigned char*>(mac.secret.data()), sizeof m_sum);
}

StateKey::StateKey(const QByteArray& secret) : m_key(sha256("keyturn state " + secret)) {
    if (sodium_init() < 0) {
        qFatal("libsodium cannot start.");
    }
}

RowMac StateKey::macOf(QLatin1String table, const QString& tenant, const Row& values, const Row& moreValues) const {
    QVarLengthArray<char, 4096> message(table.begin(), table.end());
    message.append(' ');
    appendValues(message, {tenant});
    appendValues(message, values);
    appendValues(message, moreValues);
    std::array<unsigned char, sizeof(RowMac)> mac{};
    crypto_generichash(mac.data(), mac.size(), reinterpret_cast<const unsigned char*>(message.constData()),
                       static_cast<std::size_t>(message.size()),
                       reinterpret_cast<const unsigned char*>(m_key.constData()),
                       static_cast<std::size_t>(m_key.size()));
    return std::bit_cast<RowMac>(mac);
}

QByteArray StateKey::hashOf(const Row& values) {
    QVarLengthArray<char, 4096> message;
    appendValues(message, values);
    return sha256({message.constData(), message.size()});
}

} // namespace keyturn::server
