#include "cli/mcp/event_stream.h"

#include <algorithm>

namespace keyturn::mcp {

QByteArrayList EventStream::take(const QByteArray& bytes) {
    QByteArrayList messages;
    for (const char byte : bytes) {
        if (byte != '\r' && byte != '\n') {
            m_line += byte;
        } else if (byte == '\r' || !m_followsCarriageReturn) {
            takeLine(messages);
            m_line.clear();
        }
        m_followsCarriageReturn = byte == '\r';
    }
    return messages;
}

void EventStream::restart() {
    m_line.clear();
    m_data.clear();
    m_type.clear();
    m_eventId = m_lastEventId;
}

void EventStream::takeLine(QByteArrayList& messages) {
    if (m_line.isEmpty()) {
        if (QByteArray data = m_data.trimmed(); !data.isEmpty() && (m_type.isEmpty() || m_type == "message")) {
            messages << std::move(data);
        }
        m_lastEventId = m_eventId;
        restart();
        return;
    }
    const qsizetype colon = m_line.indexOf(':');
    const QByteArray field = colon < 0 ? m_line : m_line.first(colon);
    const QByteArray value = colon < 0 ? QByteArray() : m_line.sliced(colon + 1).trimmed();
    if (field == "data") {
        m_data += value + ' ';
    } else if (field == "event") {
        m_type = value;
    } else if (field == "id") {
        m_eventId = value;
    } else if (field == "retry") {
        m_retryPause = std::clamp<Duration>(Duration(value.toInt()), 10ms, 1min);
    }
}

} // namespace keyturn::mcp
