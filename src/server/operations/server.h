#pragma once

#include "server/api/router.h"
#include "server/configuration/data_folder.h"
#include "server/engine/watch.h"
#include "server/execution/eraser.h"
#include "server/execution/filter_builder.h"
#include "server/execution/scheduler.h"
#include "server/http/listener.h"
#include "server/identity/provider_watch.h"

namespace keyturn::server {

/// Puts the parts together.
class Server {
public:
    /// Migrates the database, and loads its tenants.
    Server(const DataFolder& folder, const Deployment& deployment, http::Listener& listener);
    /// Lets the connector calls and the answers that have begun finish, and then stops.
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    Engine& engine() { return m_engine; }
    Connectors& connectors() { return m_connectors; }

    /// Takes its connectors, webhooks, providers and secrets. It may be called again while the server runs.
    void configure(const Deployment& deployment);
    /// SIGINT and SIGTERM end the application's event loop. `onHangUp` is called in that loop at SIGHUP.
    void start(const Routes& extraRoutes, const std::function<void()>& onHangUp);

private:
    http::Listener& m_listener;
    SharedValue<Deployment> m_deployment;
    Connectors m_connectors;
    Engine m_engine;
    Fetcher m_fetcher{m_connectors};
    Runner m_runner{m_engine, m_connectors, m_fetcher};
    Scheduler m_scheduler{m_engine, m_runner};
    Outbox m_outbox{m_engine};
    PresenceBoard m_presence;
    Services m_services{m_engine, m_fetcher, m_connectors, m_outbox, m_deployment, m_presence};
    std::optional<Router> m_router;
    std::optional<Eraser> m_eraser;
    std::optional<FilterBuilder> m_filterBuilder;
    std::optional<StoreWatch> m_watch;
    std::optional<ProviderWatch> m_providerWatch;
};

void quitFromAnyThread();

} // namespace keyturn::server
