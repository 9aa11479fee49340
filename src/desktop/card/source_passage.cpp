#include "desktop/card/source_passage.h"

#include "desktop/words/value_words.h"

#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

/// On each side of a quote.
constexpr qsizetype contextCharacters = 130;

QString firstWords(const QString& text, qsizetype length) {
    const qsizetype space = text.lastIndexOf(' ', length);
    return text.left(space > length / 2 ? space : length);
}

QString lastWords(const QString& text, qsizetype length) {
    const QString end = text.right(length);
    const qsizetype space = end.indexOf(' ');
    return space < length / 2 ? end.mid(space + 1) : end;
}

Spans passageSpans(const QStringList& parts, Lines lines, Tone outside) {
    Spans spans;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const bool isQuoted = index % 2 == 1;
        spans.push_back({shown(parts[index], lines), Face::Body, isQuoted ? Tone::Good : outside, isQuoted});
    }
    return spans;
}

} // namespace

std::optional<SourcePassage> SourcePassage::of(const Version& version, qsizetype item) {
    const EvidenceItem& cited = version.card().evidence.items.at(item);
    for (const SourceText& source : version.lookups().sources) {
        if (source.sourceType.compare(cited.sourceType, Qt::CaseInsensitive) == 0 && source.id == cited.name()) {
            const auto found = std::ranges::find(source.quotes, item, &FoundQuote::item);
            return SourcePassage(source, found == source.quotes.end() ? QList<TextRange>() : found->ranges);
        }
    }
    return std::nullopt;
}

Spans SourcePassage::excerpt() const {
    static const QRegularExpression spacing(R"([ \t\r\n]+)");
    return passageSpans(shortenedParts().replaceInStrings(spacing, " "), Lines::One, Tone::Muted);
}

bool SourcePassage::excerptIsWhole() const {
    return shortenedParts() == parts();
}

Spans SourcePassage::whole() const {
    return passageSpans(parts().replaceInStrings("\r\n", "\n"), Lines::Many, Tone::Plain);
}

Spans SourcePassage::excerptFromQuote() const {
    return excerpt().mid(m_ranges.isEmpty() ? 0 : 1);
}

QStringList SourcePassage::parts() const {
    const QString& text = m_source.text;
    QStringList parts;
    qsizetype position = 0;
    for (const TextRange& range : m_ranges) {
        const qsizetype start = std::clamp(range.start, position, text.size());
        parts << text.mid(position, start - position) << text.mid(start, range.length);
        position = start + parts.last().size();
    }
    return parts << text.mid(position);
}

QStringList SourcePassage::shortenedParts() const {
    // Cutting only a few words would save no line.
    constexpr qsizetype slack = 30;
    QStringList shortened = parts();
    for (qsizetype index = 0; index < shortened.size(); index += 2) {
        QString& part = shortened[index];
        const qsizetype atStart = index > 0 ? contextCharacters : 0;
        const qsizetype atEnd = index + 1 < shortened.size() ? contextCharacters : 0;
        const qsizetype kept = m_ranges.isEmpty() ? 2 * contextCharacters : atStart;
        if (part.size() > kept + atEnd + slack) {
            part = (kept > 0 ? firstWords(part, kept) + ' ' : QString()) + "…" +
                   (atEnd > 0 ? ' ' + lastWords(part, atEnd) : QString());
        }
    }
    return shortened;
}

} // namespace keyturn::desktop
