#include "core/text/quotes.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

struct FoldedText {
    QString text;
    /// For each code unit of `text`, the character of the original that it came from.
    QList<TextRange> origins;
};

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

FoldedText folded(const QString& text) {
    FoldedText result;
    for (qsizetype index = 0; index < text.size();) {
        const qsizetype length = text[index].isHighSurrogate() ? 2 : 1;
        for (const QChar unit : foldedCharacter(text.mid(index, length))) {
            if (unit != u' ' || !result.text.endsWith(u' ')) {
                result.text += unit;
                result.origins.push_back({index, length});
            }
        }
        index += length;
    }
    return result;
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
QStringList partsOfQuote(const QString& quote) {
    static const QRegularExpression ellipsis(R"([\[(]? ?\.(?: ?\.){2,} ?[\])]?)");
    static const QRegularExpression edges(R"(\A[ ',;:]+|[ '.,;:!?]+\z)");
    QStringList parts = folded(quote).text.split(ellipsis).replaceInStrings(edges, {});
    parts.removeAll(QString());
    return parts;
}

} // namespace

std::optional<QList<TextRange>> findQuote(const QString& quote, const QString& source) {
    const QStringList parts = partsOfQuote(quote);
    const FoldedText text = parts.isEmpty() ? FoldedText() : folded(source);
    QList<TextRange> ranges;
    qsizetype from = 0;
    for (const QString& part : parts) {
        qsizetype start = text.text.indexOf(part, from);
        while (start >= 0 && (isInsideWord(text.text, start) || isInsideWord(text.text, start + part.size()))) {
            start = text.text.indexOf(part, start + 1);
        }
        if (start < 0) {
            return std::nullopt;
        }
        from = start + part.size();
        const TextRange first = text.origins[start];
        const TextRange last = text.origins[from - 1];
        ranges.push_back({first.start, last.start + last.length - first.start});
    }
    return ranges;
}

} // namespace keyturn
