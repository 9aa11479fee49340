#include "server/store/driver.h"

#include "core/base/ascii.h"

namespace keyturn::server {

QByteArrayView StoredBytes::of(QStringView text) {
    char* start = m_short.data() + m_used;
    if (text.size() < std::ssize(m_short) - m_used &&
        copyAscii(text, start, [](char16_t unit) { return unit == 0; }) == text.size()) {
        start[text.size()] = '\0';
        m_used += text.size() + 1;
        return {start, text.size()};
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
