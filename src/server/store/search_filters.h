#pragma once

#include "server/store/database.h"

namespace keyturn::server::store {

// A search looks for any part of a text, so no ordinary index helps it. The summaries are therefore divided into
// blocks, by the entry that filed them, and each block gets a Bloom filter of the runs of up to five characters in
// it. A search skips the blocks whose filter lacks a run of one of its words. It reads a block that has no filter.

struct EntryRange {
    qint64 first = std::numeric_limits<qint64>::min();
    qint64 last = std::numeric_limits<qint64>::max();
};

/// Where the summaries are that may contain one text of each of these lists. In rising order.
QList<EntryRange> rangesToSearch(const Scope& scope, const QList<QStringList>& wanted);

/// The blocks that have summaries and no filter, apart from those near this entry, which still change often.
QList<qint64> blocksWithoutFilter(const Scope& scope, qint64 latestEntry);
void saveFilter(const Scope& scope, qint64 block);
/// With each change of a summary.
void removeFilterAt(const Scope& scope, qint64 filedEntry);
void removeAllFilters(const Scope& scope);

} // namespace keyturn::server::store
