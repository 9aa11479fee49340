#include "cli/mcp/read_log.h"

#include "core/json/canonical.h"
#include "core/text/masking.h"

namespace keyturn::mcp {
namespace {

/// More would bury the ones that matter to a reviewer.
constexpr qsizetype readsKept = 20;
constexpr Duration readLifetime = 1h;
constexpr qsizetype excerptCharacters = 1000;
constexpr qsizetype argumentCharacters = 300;

} // namespace

void ReadLog::record(const QString& source, const QString& arguments, const QString& answer, Instant at) {
    // More than is shown, so that masking still recognises a secret that lies across the cut.
    const Read read{source, clipped(arguments, 2 * excerptCharacters), clipped(answer, 2 * excerptCharacters), at};
    m_reads.removeIf([&](const Read& old) { return old.source == source && old.arguments == read.arguments; });
    m_reads.append(read);
    if (m_reads.size() > readsKept) {
        m_reads.removeFirst();
    }
}

QList<EvidenceItem> ReadLog::evidence(Instant now, const QList<Pattern>& maskPatterns) const {
    QList<EvidenceItem> items;
    for (const Read& read : m_reads) {
        if (now - read.at <= readLifetime) {
            // The arguments go in the excerpt, since the server applies policy's masks there and not to identifiers.
            const QString text = maskedExcerpt(read.arguments, argumentCharacters, maskPatterns) + '\n' +
                                 masked(read.answer, maskPatterns);
            items.push_back({.sourceType = read.source,
                             .queryId = "read-" + digestOf(read.arguments).left(8),
                             .retrievedAt = read.at,
                             .excerpt = clipped(text, excerptCharacters),
                             .seenByGateway = true});
        }
    }
    return items;
}

QString clipped(const QString& text, qsizetype characters) {
    if (text.size() <= characters) {
        return text;
    }
    return text.first(text[characters - 2].isHighSurrogate() ? characters - 2 : characters - 1) + u'…';
}

QString maskedExcerpt(const QString& text, qsizetype characters, const QList<Pattern>& maskPatterns) {
    return clipped(masked(clipped(text, characters + excerptCharacters), maskPatterns), characters);
}

} // namespace keyturn::mcp
