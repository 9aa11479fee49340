#pragma once

#include "server/routes/call.h"
#include "server/store/worker_pool.h"

namespace keyturn::server {

/// Finds a request's route, and hands it to a worker of that route's lane, who authenticates it.
class Router final : public http::Handler {
public:
    Router(Services services, const QString& databasePath, const Routes& extraRoutes);

    void handle(std::shared_ptr<const http::Request> request, std::function<void(http::Response)> respond) override;
    std::optional<QString> topicOf(const http::Request& request) const override;

private:
    Reply run(const Route& route, const http::Request& request, const QString& id, Database& database);

    Services m_services;
    Routes m_routes;
    std::map<Lane, std::unique_ptr<WorkerPool>> m_lanes;
};

} // namespace keyturn::server
