#pragma once

#include "core/base/problem.h"

namespace keyturn {

/// Text in UTF-8. A byte-order mark says that it is in another form of Unicode, as Windows PowerShell writes it.
QByteArray asUtf8(const QByteArray& text);

/// The text of a file in UTF-8, or the reason why there is none. `what` begins the sentence about a file that is too
/// large, such as "A policy". The path "-" is standard input.
Result<QByteArray, QString> readLimitedFile(const QString& path, qsizetype mostBytes, const QString& what);

} // namespace keyturn
