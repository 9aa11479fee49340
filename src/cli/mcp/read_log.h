#pragma once

#include "core/proposal/blocks.h"

namespace keyturn::mcp {

/// The latest reads that passed through, kept as evidence for the next gated call.
class ReadLog {
public:
    /// A repeated read replaces the earlier one.
    void record(const QString& source, const QJsonValue& arguments, const QString& answer, Instant at);
    /// Oldest first.
    QList<EvidenceItem> evidence(Instant now) const;

private:
    struct Read {
        QString source;
        QString arguments;
        QString answer;
        Instant at;
    };

    QList<Read> m_reads;
};

/// Within a limit on characters, with an ellipsis if some were cut.
QString clipped(const QString& text, qsizetype characters);

} // namespace keyturn::mcp
