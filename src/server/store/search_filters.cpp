#include "server/store/search_filters.h"

#include <QSet>
#include <set>

namespace keyturn::server::store {

namespace {

// Stored filters depend on these numbers and on `bitOfRun`. To change them, add a migration that empties the table.
/// About 800 requests, which set one bit in eight.
constexpr int blockShift = 12;
constexpr qsizetype bytesInPart = 512;
constexpr qsizetype partsInFilter = 256;
constexpr qsizetype longestRun = 5;

EntryRange entriesOf(qint64 block) {
    return {block << blockShift, ((block + 1) << blockShift) - 1};
}

/// FNV-1a, folded. qHash is not the same on every machine.
qsizetype bitOfRun(QStringView run) {
    quint32 hash = 2166136261U;
    for (const QChar character : run) {
        hash = (hash ^ character.unicode()) * 16777619U;
    }
    return (hash ^ (hash >> 15U)) % (partsInFilter * bytesInPart * 8);
}

QSet<qint64> blocksWithout(const Scope& scope, const QString& text) {
    constexpr qsizetype mostRuns = 8;
    const qsizetype length = std::min(text.size(), longestRun);
    const qsizetype step = 1 + (text.size() / mostRuns / 2);
    QSet<qint64> blocks;
    for (qsizetype start = text.size() - length; start >= 0; start -= step) {
        const qsizetype bit = bitOfRun(QStringView(text).sliced(start, length));
        const qsizetype byte = bit / 8;
        scope.db.forEach("SELECT block, bits FROM search_filters WHERE tenant = ? AND part = ?",
                         {scope.tenant, byte / bytesInPart}, [&](const Row& row) {
                             const QByteArray bits = row[1].toByteArray();
                             if (bits.size() == bytesInPart && (bits[byte % bytesInPart] & (1 << (bit % 8))) == 0) {
                                 blocks << row[0].toLongLong();
                             }
                         });
    }
    return blocks;
}

} // namespace

QList<EntryRange> rangesToSearch(const Scope& scope, const QList<QStringList>& wanted) {
    std::set<qint64> skipped;
    for (const QStringList& texts : wanted) {
        QSet<qint64> withoutAny = blocksWithout(scope, texts.first());
        for (const QString& text : texts.mid(1)) {
            withoutAny &= blocksWithout(scope, text);
        }
        skipped.insert(withoutAny.cbegin(), withoutAny.cend());
    }
    QList<EntryRange> ranges;
    EntryRange rest;
    for (const qint64 block : skipped) {
        const EntryRange entries = entriesOf(block);
        if (rest.first < entries.first) {
            ranges.push_back({rest.first, entries.first - 1});
        }
        rest.first = entries.last + 1;
    }
    return ranges << rest;
}

QList<qint64> blocksWithoutFilter(const Scope& scope, qint64 latestEntry) {
    QSet<qint64> filtered;
    scope.db.forEach("SELECT block FROM search_filters WHERE tenant = ? AND part = 0", {scope.tenant},
                     [&](const Row& row) { filtered << row[0].toLongLong(); });
    QList<qint64> blocks;
    for (qint64 end = (latestEntry >> blockShift) - 1;;) {
        while (filtered.contains(end - 1)) {
            --end;
        }
        const auto row = scope.db.first(
            "SELECT filed_entry FROM summaries WHERE tenant = ? AND filed_entry < ? ORDER BY filed_entry DESC LIMIT 1",
            {scope.tenant, entriesOf(end).first});
        if (!row) {
            return blocks;
        }
        end = row->at(0).toLongLong() >> blockShift;
        if (!filtered.contains(end)) {
            blocks << end;
        }
    }
}

void saveFilter(const Scope& scope, qint64 block) {
    const EntryRange entries = entriesOf(block);
    std::vector<uchar> bytes(partsInFilter * bytesInPart);
    const auto add = [&bytes](const QString& text) {
        for (qsizetype length = 1; length <= longestRun; ++length) {
            for (qsizetype start = 0; start + length <= text.size(); ++start) {
                const auto bit = static_cast<std::size_t>(bitOfRun(QStringView(text).sliced(start, length)));
                bytes[bit / 8] |= static_cast<uchar>(1U << (bit % 8));
            }
        }
    };
    scope.db.forEach("SELECT text, people_text, fields FROM summaries WHERE tenant = ? AND filed_entry BETWEEN ? AND ?",
                     {scope.tenant, entries.first, entries.last}, [&](const Row& row) {
                         for (const QVariant& column : row) {
                             add(column.toString());
                         }
                     });
    removeFilterAt(scope, entries.first);
    const QByteArrayView filter(bytes);
    for (qsizetype part = 0; part < partsInFilter; ++part) {
        scope.db.execute("INSERT INTO search_filters (tenant, part, block, bits) VALUES (?, ?, ?, ?)",
                         {scope.tenant, part, block, filter.sliced(part * bytesInPart, bytesInPart).toByteArray()});
    }
}

void removeFilterAt(const Scope& scope, qint64 filedEntry) {
    scope.db.execute("DELETE FROM search_filters WHERE tenant = ? AND block = ?",
                     {scope.tenant, filedEntry >> blockShift});
}

void removeAllFilters(const Scope& scope) {
    scope.db.execute("DELETE FROM search_filters WHERE tenant = ?", {scope.tenant});
}

} // namespace keyturn::server::store
