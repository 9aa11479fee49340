#pragma once

#include "server/routes/call.h"
#include "server/store/accounts.h"
#include "server/store/worker_pool.h"
#include <QLoggingCategory>

namespace keyturn::server {

/// Off unless it is asked for. Each message is a JSON object.
const QLoggingCategory& callLog();

/// Finds a request's route, and hands it to a worker of that route's lane, who authenticates it.
class Router final : public http::Handler {
public:
    Router(Services services, const Routes& extraRoutes);

    void handle(std::shared_ptr<const http::Request> request, std::function<void(http::Response)> respond) override;
    std::optional<QString> topicOf(const http::Request& request) const override;

private:
    /// Where a call goes. `tenant` is empty unless the path names one.
    struct Target {
        const Route& route;
        QString tenant;
        QString id;
    };

    http::Response answer(const Target& target, const http::Request& request, Database& database,
                          std::chrono::steady_clock::time_point arrivedAt);
    Reply run(const Target& target, const http::Request& request, Database& database,
              std::optional<store::Caller>& caller);

    Services m_services;
    Routes m_routes;
    std::map<Lane, std::unique_ptr<WorkerPool>> m_lanes;
};

} // namespace keyturn::server
