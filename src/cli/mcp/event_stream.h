#pragma once

#include "core/base/time.h"

#include <QByteArrayList>

namespace keyturn::mcp {

/// Reads server-sent events.
class EventStream {
public:
    /// The data of the messages that these bytes complete.
    QByteArrayList take(const QByteArray& bytes);
    /// Drops the half of an event that a broken connection has left.
    void restart();

    qsizetype heldBytes() const { return m_line.size() + m_data.size(); }
    const QByteArray& lastEventId() const { return m_lastEventId; }
    /// How long the server wants a client to wait before it connects again.
    Duration retryPause() const { return m_retryPause; }

private:
    void takeLine(QByteArrayList& messages);

    QByteArray m_line;
    bool m_followsCarriageReturn = false;
    QByteArray m_data;
    QByteArray m_type;
    QByteArray m_eventId;
    QByteArray m_lastEventId;
    Duration m_retryPause = 1s;
};

} // namespace keyturn::mcp
