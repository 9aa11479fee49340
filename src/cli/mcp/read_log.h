#pragma once

#include "core/proposal/blocks.h"
#include "core/text/pattern.h"

namespace keyturn::mcp {

/// The latest reads that passed through, kept as evidence for the next gated call.
class ReadLog {
public:
    /// A tool's whole result, for checks.
    struct WholeResult {
        QByteArray json;
        Instant askedAt;
    };

    /// A repeated read replaces the earlier one.
    void record(const QString& source, const QString& arguments, const QString& answer, Instant at,
                const WholeResult& whole = {});
    /// Oldest first. Only what was asked for after `changedAt` can serve as facts.
    QList<EvidenceItem> evidence(Instant now, const QList<Pattern>& maskPatterns, Instant changedAt) const;

private:
    struct Read {
        QString source;
        QString arguments;
        QString answer;
        Instant at;
        WholeResult whole;
    };

    QList<Read> m_reads;
};

/// Within a limit on characters, with an ellipsis if some were cut.
QString clipped(const QString& text, qsizetype characters);
/// The same, masked before it is cut, because half of a secret is no longer recognised.
QString maskedExcerpt(const QString& text, qsizetype characters, const QList<Pattern>& maskPatterns);

} // namespace keyturn::mcp
