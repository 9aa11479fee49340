#include "server/audit/eraser.h"

#include "core/audit/retention.h"
#include "server/audit/log.h"
#include "server/store/erasing.h"
#include "server/store/head_watch.h"

namespace keyturn::server {
namespace {

constexpr int erasuresACommit = 100;
constexpr Duration betweenSweeps = 1min;

} // namespace

Eraser::Eraser(const QString& database, Writer& writer, Review& review)
    : m_database(database), m_writer(writer), m_review(review) {
    m_due.setSingleShot(true);
    QObject::connect(&m_due, &QTimer::timeout, [this] {
        try {
            Duration next = betweenSweeps;
            for (const QString& tenant : allTenants(m_database)) {
                next = std::min(next, m_writer.run(tenant, [this](Write& write) { return sweep(write); }));
            }
            m_due.start(next);
        } catch (const StoreError& error) {
            qWarning("Erasing: %s", error.what());
            m_due.start(betweenSweeps);
        }
    });
    m_due.start(0);
}

Duration Eraser::sweep(Write& write) {
    const Scope& scope = write.scope;
    const Retention retention = m_review.policies(scope).current->retention;
    int erased = 0;
    const auto erase = [&](const std::optional<Duration>& keptFor, store::Held held, const auto& eraseOne) {
        for (const QString& id :
             keptFor ? store::overSince(scope, held, write.now - *keptFor, erasuresACommit) : QStringList()) {
            if (const Request request = store::request(scope, id).value().request; mayBeErased(request)) {
                eraseOne(request);
                write.changedRequests << id;
                ++erased;
            }
        }
    };
    erase(retention.requests, store::Held::Anything, [&](const Request& request) {
        audit::append(write, {.kind = EventKind::RequestErased, .actor = systemActor, .requestId = request.id});
        store::eraseRequest(scope, request);
    });
    erase(retention.freeText, store::Held::FreeText, [&](const Request& request) {
        const Request bare = withoutFreeText(request, write.now);
        Event event = bare.status.timeline.last();
        event.requestId = request.id;
        event.digest = request.current.digest();
        store::eraseFreeText(scope, bare, audit::append(write, event));
    });
    write.hasErased = erased > 0;
    return erased > 0 ? Duration()
                      : std::clamp<Duration>(retention.freeText.value_or(betweenSweeps), 1s, betweenSweeps);
}

} // namespace keyturn::server
