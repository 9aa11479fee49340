#pragma once

#include <QString>

namespace keyturn {

enum class Lines { One, Many };

/// Others' text for the eye: invisible and direction-changing characters become marks such as ⟦U+202E⟧.
/// The joiners and selectors that scripts and emoji need stay as they are.
QString visible(const QString& text, Lines lines = Lines::One);

/// True if a word mixes scripts that do not belong together, or the text hides a character.
bool looksDeceptive(const QString& text);

/// Equal for spellings that differ only in letter case, width, spacing or hidden characters.
QString comparisonKey(const QString& text);

qsizetype characterCount(const QString& text);

} // namespace keyturn
