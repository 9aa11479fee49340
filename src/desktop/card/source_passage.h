#pragma once

#include "core/request/version.h"
#include "desktop/theme/text.h"

namespace keyturn::desktop {

/// The text that Keyturn fetched for one evidence item, with the agent's quote highlighted where it was found.
class SourcePassage {
public:
    /// None if Keyturn has no text for the item with this index.
    static std::optional<SourcePassage> of(const Version& version, qsizetype item);

    const std::optional<QString>& url() const { return m_source.url; }
    /// On one paragraph: the quote among the words around it, or else how the text begins.
    Spans excerpt() const;
    /// The same without the words before the quote, for a single line.
    Spans excerptFromQuote() const;
    bool excerptIsWhole() const;
    Spans whole() const;

private:
    SourcePassage(SourceText source, QList<TextRange> ranges)
        : m_source(std::move(source)), m_ranges(std::move(ranges)) {}

    /// By turns what stands outside the quote and inside it. The first and the last are outside, and may be empty.
    QStringList parts() const;
    QStringList shortenedParts() const;

    SourceText m_source;
    QList<TextRange> m_ranges;
};

} // namespace keyturn::desktop
