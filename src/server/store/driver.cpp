#include "server/store/driver.h"

namespace keyturn::server {

QByteArrayView StoredBytes::of(QStringView text) {
    if (text.size() < std::ssize(m_short) - m_used) {
        char* start = m_short.data() + m_used;
        char* next = start;
        for (const auto* unit = text.utf16(); next - start < text.size() && *unit > 0 && *unit < 0x80; ++unit) {
            *next++ = static_cast<char>(*unit);
        }
        if (next - start == text.size()) {
            *next = '\0';
            m_used += text.size() + 1;
            return {start, next};
        }
    }
    QByteArray& bytes = m_others.emplace_back(text.toUtf8());
    if (bytes.contains('\0')) {
        bytes.replace('\0', "\xef\xbf\xbd");
    }
    return {bytes.constData(), bytes.size()};
}

QByteArrayView StoredBytes::of(const QVariant& value) {
    if (value.typeId() == QMetaType::QString) {
        return of(QStringView(*static_cast<const QString*>(value.constData())));
    }
    const QByteArray& bytes = m_others.emplace_back(value.toByteArray());
    return {bytes.constData(), bytes.size()};
}

} // namespace keyturn::server
