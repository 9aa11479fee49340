#pragma once

#include "server/audit/eraser.h"
#include "server/execution/scheduler.h"
#include "server/http/listener.h"
#include "server/routes/router.h"
#include "server/store/head_watch.h"
#include "server/webhooks/outbox.h"

namespace keyturn::server {

/// Puts the parts together. The database is already migrated.
class Server {
public:
    Server(Deployment deployment, http::Listener& listener, ServerKeys keys);
    /// Lets the connector calls and the answers that have begun finish, and then stops.
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    Writer& writer() { return m_writer; }
    Review& review() { return m_review; }

    /// SIGINT and SIGTERM end the application's event loop.
    void start(const Routes& extraRoutes);

private:
    void wake(const QStringList& changedRequests);

    Deployment m_deployment;
    http::Listener& m_listener;
    ServerKeys m_keys;
    RateLimiter m_filingRate;
    Metrics m_metrics;
    PresenceBoard m_presence{[this] { m_listener.wake({changesTopic}); }};
    Writer m_writer;
    Review m_review;
    Scheduler m_scheduler;
    Outbox m_outbox;
    std::unique_ptr<Eraser> m_eraser;
    std::unique_ptr<HeadWatch> m_heads;
    std::unique_ptr<Router> m_router;
};

void quitFromAnyThread();

} // namespace keyturn::server
