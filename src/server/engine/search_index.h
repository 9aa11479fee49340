#pragma once

#include "server/engine/write.h"

namespace keyturn::server {

/// Search rows are written for this many entries at a time.
constexpr qint64 entriesToIndex = 256;

/// Writes the search rows of the next changes that lack them. False once none are left.
bool indexSome(Write& write);

} // namespace keyturn::server
