#pragma once

#include "core/json/strict.h"

namespace keyturn {

/// Refuses what is not JSON, what is past a limit, and what a parser would change in silence. Gives the numbers that
/// must be read as strings, as parts of `text`.
Result<QList<QByteArrayView>> checkJsonText(QByteArrayView text, Origin origin);

} // namespace keyturn
