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
    return (isWordCharacter(at(place - 1)) && isWordCharacter(at(place))) || joinsDigits(place) ||
           joinsDigits(place - 1);
}

/// Without the marks that whoever quotes puts around the words.
QStringList partsOfQuote(const QString& foldedQuote) {
    static const QRegularExpression ellipsis(R"([\[(]? ?\.(?: ?\.){2,} ?[\])]?)");
    static const QRegularExpression edges(R"(\A[ ',;:]+|[ '.,;:!?]+\z)");
    QStringList parts = foldedQuote.split(ellipsis).replaceInStrings(edges, {});
    parts.removeAll(QString());
    return parts;
}

} // namespace

QuoteFinder::QuoteFinder(const QString& source) {
    for (qsizetype index = 0; index < source.size();) {
        const qsizetype length = source[index].isHighSurrogate() ? 2 : 1;
        for (const QChar unit : foldedCharacter(source.mid(index, length))) {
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
    QList<TextRange> ranges;
    qsizetype from = 0;
    for (const QString& part : parts) {
        qsizetype start = m_folded.indexOf(part, from);
        while (start >= 0 && (isInsideWord(m_folded, start) || isInsideWord(m_folded, start + part.size()))) {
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
