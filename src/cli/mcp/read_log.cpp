#include "cli/mcp/read_log.h"

#include "cli/mcp/rpc.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/text/masking.h"

namespace keyturn::mcp {
namespace {

/// More would bury the ones that matter to a reviewer.
constexpr qsizetype readsKept = 20;
constexpr Duration readLifetime = 1h;
constexpr qsizetype excerptCharacters = 1000;
constexpr qsizetype argumentCharacters = 300;
constexpr qsizetype mostResultBytes = qsizetype{32} * 1024;

/// The result is the tool's `structuredContent`, else the JSON in its text, else that text.
std::optional<QJsonObject> asFacts(const QString& arguments, const QByteArray& json) {
    const auto given = parseJson(arguments.isEmpty() ? "{}" : arguments.toUtf8(), Origin::Service);
    const auto whole = parseJson(json, Origin::Service);
    if (!given || !whole) {
        return std::nullopt;
    }
    QJsonValue result = (*whole)["structuredContent"];
    if (result.isUndefined() || result.isNull()) {
        const QString text = RpcResponse{whole->toObject()}.text();
        const auto inText = parseJson(text.toUtf8(), Origin::Service);
        result = inText ? *inText : text;
    }
    const QJsonObject read{{"arguments", *given}, {"result", result}};
    // It must still be within the limit on nesting where it stands in a new version's proposal.
    const QByteArray placed = "[[[[[" + canonicalJson(read) + "]]]]]";
    return parseJson(placed) ? std::optional(read) : std::nullopt;
}

} // namespace

void ReadLog::record(const QString& source, const QString& arguments, const QString& answer, Instant at,
                     const WholeResult& whole) {
    // More than is shown, so that masking still recognises a secret that lies across the cut.
    const Read read{source, clipped(arguments, 2 * excerptCharacters), clipped(answer, 2 * excerptCharacters), at,
                    whole.json.size() <= mostResultBytes ? whole : WholeResult()};
    m_reads.removeIf([&](const Read& old) { return old.source == source && old.arguments == read.arguments; });
    m_reads.append(read);
    if (m_reads.size() > readsKept) {
        m_reads.removeFirst();
    }
}

QList<EvidenceItem> ReadLog::evidence(Instant now, const QList<Pattern>& maskPatterns, Instant changedAt) const {
    QList<EvidenceItem> items;
    for (const Read& read : m_reads) {
        if (now - read.at <= readLifetime) {
            // The arguments go in the excerpt, since the server applies policy's masks there and not to identifiers.
            const QString text = maskedExcerpt(read.arguments, argumentCharacters, maskPatterns) + '\n' +
                                 masked(read.answer, maskPatterns);
            items.push_back(
                {.sourceType = read.source,
                 .queryId = "read-" + digestOf(read.arguments).left(8),
                 .retrievedAt = read.at,
                 .excerpt = clipped(text, excerptCharacters),
                 .seenByGateway = true,
                 .read = read.whole.askedAt >= changedAt ? asFacts(read.arguments, read.whole.json) : std::nullopt});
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
