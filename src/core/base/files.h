#pragma once

#include "core/base/problem.h"

namespace keyturn {

/// The content of a file, or the reason why there is none. `what` begins the sentence about a file that is too large,
/// such as "A policy". The path "-" is standard input.
Result<QByteArray, QString> readLimitedFile(const QString& path, qsizetype mostBytes, const QString& what);

} // namespace keyturn
