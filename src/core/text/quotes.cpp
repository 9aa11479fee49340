#include "core/text/quotes.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

QString foldedCharacter(const QString& character) {
    static const QString quotationMarks = "\"'`´‘’‚‛“”„‟«»‹›′″「」『』＂＇";
    const QChar first = character.front();
    if (first.isSpace()) {
        return " ";
    }
    if (quotationMarks.contains(first)) {
        return "'";
    }
    if (first.category() == QChar::Punctuation_Dash || first == u'−') {
        return "-";
    }
    if (first.category() == QChar::Other_Format) {
        return {};
    }
    // Normalising would turn a footnote's "²" into a digit.
    const bool keepsForm = first.unicode() < 0x80 || first.category() == QChar::Number_Other;
    return (keepsForm ? character : character.normalized(QString::NormalizationForm_KD))
        .toCaseFolded()
        .replace(u'ß', "ss");
}

/// Chinese, Japanese and Thai put no spaces between words, so a quote may begin anywhere in them.
bool isWordCharacter(QChar character) {
    const bool hasNoSpaces = std::ranges::count(std::array{QChar::Script_Han, QChar::Script_Hiragana,
                                                           QChar::Script_Katakana, QChar::Script_Thai},
                                                character.script()) > 0;
    return (character.isLetterOrNumber() || character.isMark()) && !hasNoSpaces;
}

/// Whether a cut before this place would split a word, or a number such as 1,049.50.
bool isInsideWord(const QString& text, qsizetype place) {
    const auto at = [&](qsizetype index) { return index >= 0 && index < text.size() ? text[index] : QChar(); };
    const auto joinsDigits = [&](qsizetype index) {
        return QStringView(u".,'").contains(at(index)) && at(index - 1).isDigit() && at(index + 1).isDigit();
    };
    // Each "|" is a place where a cut would change the meaning: can|'t, -|49, .|50, 1| |249,00.
    static const QRegularExpression joined(R"(\G(?:(?<=n)'t\b|(?<=[-.])(?<![\p{L}\d.][-.])\d)"
                                           R"(|(?<=\d)(?<!\d{4}) \d{3}(?!\d)|(?<=\d )(?<!\d{4} )\d{3}(?!\d)))");
    constexpr qsizetype reach = 6;
    const qsizetype from = std::max<qsizetype>(0, place - reach);
    return (isWordCharacter(at(place - 1)) && isWordCharacter(at(place))) || joinsDigits(place) ||
           joinsDigits(place - 1) || joined.match(text.mid(from, 2 * reach), place - from).hasMatch();
}

/// Whether the words that a quote leaves out end by denying what follows, in English, German or French.
bool endsInANegation(QStringView leftOut) {
    static const QRegularExpression negation(
        R"((?:\b(?:not|cannot|never|nicht|nie|kein(?:e[mnrs]?)?|pas|jamais)|n't|(?<!invoice |order |ticket )\bno))"
        R"((?: (?:yet|ever|been|be|encore|ete))* \z|\bnon-\z)");
    constexpr qsizetype reach = 40;
    return negation.match(leftOut.right(reach).toString()).hasMatch();
}

/// Without the marks that whoever quotes puts around the words.
QStringList partsOfQuote(const QString& foldedQuote) {
    static const QRegularExpression ellipsis(R"([\[(]? ?\.(?: ?\.){2,} ?[\])]?)");
    static const QRegularExpression edges(R"(\A[ ',;:>]+|[ '.,;:!?]+\z)");
    QStringList parts = foldedQuote.split(ellipsis).replaceInStrings(edges, {});
    parts.removeAll(QString());
    return parts;
}

} // namespace

QuoteFinder::QuoteFinder(const QString& source) {
    bool isAtLineStart = false;
    for (qsizetype index = 0; index < source.size();) {
        const qsizetype length = source[index].isHighSurrogate() ? 2 : 1;
        // A reply marks each line of the message that it answers with ">".
        const bool isReplyMark = isAtLineStart && source[index] == u'>';
        isAtLineStart = source[index] == u'\n' || (isAtLineStart && (isReplyMark || source[index] == u' '));
        for (const QChar unit : foldedCharacter(isReplyMark ? " " : source.mid(index, length))) {
            if (unit != u' ' || !m_folded.endsWith(u' ')) {
                m_folded += unit;
                m_origins.push_back({index, length});
            }
        }
        index += length;
    }
}

std::optional<QList<TextRange>> QuoteFinder::find(const QString& quote) const {
    const QStringList parts = partsOfQuote(QuoteFinder(quote).m_folded);
    if (parts.isEmpty() && !quote.trimmed().isEmpty()) {
        return std::nullopt;
    }
    QList<TextRange> ranges;
    qsizetype from = 0;
    for (const QString& part : parts) {
        qsizetype start = m_folded.indexOf(part, from);
        while (start >= 0 && (isInsideWord(m_folded, start) || isInsideWord(m_folded, start + part.size()) ||
                              endsInANegation(QStringView(m_folded).sliced(from, start - from)))) {
            start = m_folded.indexOf(part, start + 1);
        }
        if (start < 0) {
            return std::nullopt;
        }
        from = start + part.size();
        const TextRange first = m_origins[start];
        const TextRange last = m_origins[from - 1];
        ranges.push_back({first.start, last.start + last.length - first.start});
    }
    return ranges;
}

} // namespace keyturn
