#include "server/engine/watch.h"

#include <QElapsedTimer>

namespace keyturn::server {
namespace {

Duration followOtherWriters(Engine& engine) {
    engine.sync();
    return engine.database()->isPostgres() ? 50ms : 250ms;
}

Duration verifyAll(Engine& engine) {
    // So that it takes about half a percent of one core.
    constexpr int pauseFactor = 200;
    QElapsedTimer timer;
    timer.start();
    for (const QString& tenant : engine.tenants()) {
        if (!engine.read(tenant).state().head.alarm) {
            engine.verify(tenant);
        }
    }
    return std::clamp<Duration>(Duration(timer.elapsed() * pauseFactor), 2s, 1min);
}

} // namespace

// The state has just been loaded and checked, so the first check comes after a pause.
StoreWatch::StoreWatch(Engine& engine)
    : m_heads("heads", [&engine] { return followOtherWriters(engine); }),
      m_verification("verification", [&engine, isFirst = true]() mutable {
          return std::exchange(isFirst, false) ? Duration(2s) : verifyAll(engine);
      }) {}

} // namespace keyturn::server
