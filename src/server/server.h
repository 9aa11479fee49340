#pragma once

#include "server/audit/eraser.h"
#include "server/execution/scheduler.h"
#include "server/http/listener.h"
#include "server/routes/router.h"
#include "server/webhooks/outbox.h"

namespace keyturn::server {

/// Puts the parts together. The database is already migrated.
class Server {
public:
    Server(QString databasePath, http::Listener& listener, Connectors connectors, ServerKeys keys);
    /// Lets the connector calls that have begun finish, and then stops answering.
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    Writer& writer() { return m_writer; }
    Review& review() { return m_review; }
    void start(const QString& homeTenant, const Routes& extraRoutes, std::unique_ptr<Outbox> outbox,
               std::function<void()> onSignal);

private:
    QString m_databasePath;
    http::Listener& m_listener;
    Connectors m_connectors;
    ServerKeys m_keys;
    RateLimiter m_filingRate;
    PresenceBoard m_presence{[this] { m_listener.wake({changesTopic}); }};
    Writer m_writer;
    Review m_review;
    Scheduler m_scheduler;
    std::unique_ptr<Outbox> m_outbox;
    std::unique_ptr<Eraser> m_eraser;
    std::unique_ptr<Router> m_router;
};

} // namespace keyturn::server
