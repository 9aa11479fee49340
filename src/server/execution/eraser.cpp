#include "server/execution/eraser.h"

#include "core/audit/retention.h"
#include "server/store/erasing.h"
#include "server/store/summaries.h"

namespace keyturn::server {
namespace {

constexpr int erasuresACommit = 100;
constexpr Duration betweenSweeps = 1min;

void eraseWhole(Write& write, const StoredRequest& stored) {
    write.append({.kind = EventKind::RequestErased, .actor = systemActor, .requestId = stored.row->id});
    store::eraseRequest(write.scope(), *stored.row);
    auto gone = std::make_shared<store::RequestRow>(*stored.row);
    gone->dueAt.reset();
    gone->lastEntry = write.state().head.entry;
    write.keep(gone);
}

void eraseFreeText(Write& write, const StoredRequest& stored) {
    const Request bare = withoutFreeText(stored.request, write.now);
    Event event = bare.status.timeline.last();
    event.requestId = bare.id;
    event.digest = bare.current.digest();
    write.append(event);
    store::RequestRow row = *stored.row;
    row.comparison.lastNote.reset();
    store::eraseCards(write.scope(), bare.id);
    store::saveSummary(write.scope(), bare, row.filedEntry);
    saveChanged(write, row, bare);
}

/// Gives how many it erased.
int eraseSome(Write& write, const std::optional<Duration>& keptFor, store::Held held) {
    int erased = 0;
    int skipped = 0;
    for (bool hasMore = keptFor.has_value(); hasMore && erased == 0;) {
        const QStringList ids = store::overSince(write.scope(), held, write.now - *keptFor, erasuresACommit, skipped);
        for (const QString& id : ids) {
            const auto stored = write.request(id);
            if (!stored || stored->isDamaged || !mayBeErased(stored->request)) {
                ++skipped;
                continue;
            }
            (held == store::Held::Anything ? eraseWhole : eraseFreeText)(write, *stored);
            write.noteErasure();
            ++erased;
        }
        hasMore = ids.size() == erasuresACommit;
    }
    return erased;
}

/// Gives the time until the next sweep.
Duration sweep(Write& write) {
    const Retention retention = write.policy().retention;
    const int erased = eraseSome(write, retention.requests, store::Held::Anything) +
                       eraseSome(write, retention.freeText, store::Held::FreeText);
    return erased > 0 ? Duration()
                      : std::clamp<Duration>(retention.freeText.value_or(betweenSweeps), 1s, betweenSweeps);
}

} // namespace

Eraser::Eraser(Engine& engine)
    : m_sweeps("erasing", [&engine] {
          Duration next = betweenSweeps;
          for (const QString& tenant : engine.tenants()) {
              next = std::min(next, engine.run(tenant, sweep));
          }
          return next;
      }) {}

} // namespace keyturn::server
