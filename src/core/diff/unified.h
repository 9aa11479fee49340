#pragma once

#include "core/diff/diff.h"

namespace keyturn {

/// Reads what `git diff` and `diff -u` print, with one group for each file. A line that is no part of that format
/// becomes a row of the kind `Text`, so that no text is lost.
Diff readUnified(const QString& text);

/// By their headers alone, so that a large diff takes no memory.
qsizetype countFiles(const QString& text);

} // namespace keyturn
