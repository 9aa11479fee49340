#pragma once

#include "server/api/call.h"

#include <QLoggingCategory>

namespace keyturn::server {

/// Off unless it is asked for. Each message is a JSON object.
const QLoggingCategory& callLog();

/// Finds a request's route, and hands it to a worker of that route's lane, who authenticates it.
class Router final : public http::Handler {
public:
    Router(Services& services, const Routes& extraRoutes);

    void handle(std::shared_ptr<const http::Request> request, std::function<void(http::Response)> respond) override;
    QStringList topicsOf(const http::Request& request) const override;
    /// Waits for the stages that have begun.
    void stop();

private:
    struct Exchange;
    using ExchangePtr = std::shared_ptr<Exchange>;

    /// Finds the tenant, and brings its state up to date.
    std::optional<Problem> findTenant(Exchange& exchange);
    void begin(const ExchangePtr& exchange);
    void runStage(const ExchangePtr& exchange, const Stage& stage);
    void proceed(const ExchangePtr& exchange, const std::function<Reply()>& step);
    void finish(const Exchange& exchange, http::Response response, std::optional<Code> refusal);

    Services& m_services;
    Routes m_routes;
    std::map<Lane, WorkerPool> m_lanes;
};

} // namespace keyturn::server
