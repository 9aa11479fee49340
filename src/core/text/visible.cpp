#include "core/text/visible.h"

#include "core/base/ascii.h"

#include <QRegularExpression>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

namespace keyturn {
namespace {

bool isPrintableAscii(const QString& text) {
    return std::ranges::all_of(text, [](QChar character) { return character >= ' ' && character <= '~'; });
}

bool isHidden(UChar32 character) {
    const auto category = u_charType(character);
    return category == U_CONTROL_CHAR || category == U_LINE_SEPARATOR || category == U_PARAGRAPH_SEPARATOR ||
           u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

bool shapesItsNeighbour(UChar32 character, UChar32 previous) {
    constexpr UChar32 nonJoiner = 0x200C;
    constexpr UChar32 joiner = 0x200D;
    constexpr UChar32 emojiSelector = 0xFE0F;
    if (previous < 0x80 || (isHidden(previous) && (previous != emojiSelector || character != joiner))) {
        return false;
    }
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(previous, &status);
    const bool needsNone = script == USCRIPT_LATIN || script == USCRIPT_CYRILLIC || script == USCRIPT_GREEK;
    return !needsNone && (character == nonJoiner || character == joiner ||
                          u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR) != 0);
}

bool mixesScripts(const QString& word) {
    static const icu::LocalUSpoofCheckerPointer checker([] {
        UErrorCode status = U_ZERO_ERROR;
        USpoofChecker* opened = uspoof_open(&status);
        uspoof_setRestrictionLevel(opened, USPOOF_HIGHLY_RESTRICTIVE);
        uspoof_setChecks(opened, USPOOF_RESTRICTION_LEVEL | USPOOF_MIXED_NUMBERS, &status);
        return opened;
    }());
    UErrorCode status = U_ZERO_ERROR;
    return uspoof_check2(checker.getAlias(), reinterpret_cast<const UChar*>(word.utf16()),
                         static_cast<int32_t>(word.size()), nullptr, &status) != 0;
}

} // namespace

QString visible(const QString& text, Lines lines) {
    if (isPrintableAscii(text)) {
        return text;
    }
    QString shown;
    UChar32 previous = 0;
    for (const char32_t unit : (lines == Lines::Many ? QString(text).replace("\r\n", "\n") : text).toUcs4()) {
        const auto character = static_cast<UChar32>(unit);
        if (unit == '\n' || (unit == '\t' && lines == Lines::Many)) {
            shown += lines == Lines::Many ? QChar(unit) : u'↵';
        } else if (isHidden(character) && !shapesItsNeighbour(character, previous)) {
            shown += "⟦U+" + QString::number(character, 16).toUpper().rightJustified(4, '0') + "⟧";
        } else {
            shown += QChar::fromUcs4(unit);
        }
        previous = character;
    }
    return shown;
}

bool looksDeceptive(const QString& text) {
    static const QRegularExpression betweenWords(R"([^\p{L}\p{M}]+)");
    return !isPrintableAscii(text) &&
           (visible(text) != text || std::ranges::any_of(text.split(betweenWords, Qt::SkipEmptyParts), mixesScripts));
}

QString comparisonKey(const QString& text) {
    if (isPrintableAscii(text)) {
        return asciiInLowerCase(text).remove(' ');
    }
    QString key;
    for (const char32_t unit : text.normalized(QString::NormalizationForm_KC).toCaseFolded().toUcs4()) {
        if (!QChar::isSpace(unit) && !isHidden(static_cast<UChar32>(unit))) {
            key += QChar::fromUcs4(unit);
        }
    }
    return key;
}

qsizetype characterCount(const QString& text) {
    return text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
}

} // namespace keyturn
