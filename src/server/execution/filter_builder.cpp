#include "server/execution/filter_builder.h"

#include "server/store/search_filters.h"

namespace keyturn::server {

namespace {

/// True if it has left some for the next round.
bool buildSomeFilters(Engine& engine, const QString& tenant) {
    constexpr qsizetype mostInRound = 16;
    const SnapshotReader reader = engine.read(tenant);
    const QList<qint64> blocks = store::blocksWithoutFilter(reader.scope(), reader.state().head.indexedEntry);
    for (const qint64 block : blocks.mid(0, mostInRound)) {
        engine.run(tenant, [block](Write& write) { store::saveFilter(write.scope(), block); });
    }
    return blocks.size() > mostInRound;
}

} // namespace

FilterBuilder::FilterBuilder(Engine& engine)
    : m_rounds("building search filters", [&engine] {
          bool hasMore = false;
          for (const QString& tenant : engine.tenants()) {
              hasMore = buildSomeFilters(engine, tenant) || hasMore;
          }
          return hasMore ? Duration(100ms) : Duration(10s);
      }) {}

} // namespace keyturn::server
