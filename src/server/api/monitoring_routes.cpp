#include "core/crypto/digest.h"
#include "core/rules/freezing.h"
#include "server/api/call.h"

namespace keyturn::server {
namespace {

Reply getHealth(const Call&) {
    return http::Response::json(QJsonObject{{"status", "ok"}});
}

Reply getReadiness(const Call& call) {
    Engine& engine = call.services.engine;
    try {
        store::tryWriting(*engine.database());
    } catch (const StoreError&) {
        return Problem{Code::Busy, "The database does not answer, or refuses writes."};
    }
    const bool minds = call.http.query.queryItemValue("ignore") != "alarms";
    for (const QString& tenant : minds ? engine.tenants() : QStringList()) {
        if (const auto alarm = engine.read(tenant).state().head.alarm) {
            return Problem{Code::Busy, describeAlarm(*alarm)};
        }
    }
    return getHealth(call);
}

Reply getMetrics(const Call& call) {
    Services& services = call.services;
    const QString token = services.deployment.get()->metricsToken;
    if (token.isEmpty() || sha256(call.http.bearerToken().toUtf8()) != sha256(token.toUtf8())) {
        return Problem{Code::Unauthenticated, "This needs the token in the server's metrics_token_file."};
    }
    services.engine.sync();
    return http::Response{200,
                          services.metrics.text(services.engine, services.connectors.failures(), services.outbox),
                          {{"Content-Type", "text/plain; version=0.0.4"}}};
}

} // namespace

Routes monitoringRoutes() {
    return {{"GET", "/healthz", Audience::Anyone, Lane::Plain, getHealth},
            {"GET", "/readyz", Audience::Anyone, Lane::Probe, getReadiness},
            {"GET", "/metrics", Audience::Anyone, Lane::Bulk, getMetrics}};
}

} // namespace keyturn::server
