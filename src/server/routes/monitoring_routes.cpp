#include "core/crypto/digest.h"
#include "server/audit/log.h"
#include "server/routes/call.h"

namespace keyturn::server {
namespace {

Reply getHealth(const Call&) {
    return http::Response::json(QJsonObject{{"status", "ok"}});
}

Reply getReadiness(const Call& call) try {
    audit::head(call.scope);
    return getHealth(call);
} catch (const StoreError&) {
    return Problem{Code::Busy, "The database does not answer."};
}

Reply getMetrics(const Call& call) {
    const QString& token = call.services.deployment.metricsToken;
    if (token.isEmpty() || sha256(call.http.bearerToken().toUtf8()) != sha256(token.toUtf8())) {
        return Problem{Code::Unauthenticated, "This takes the token in the server's metrics_token_file."};
    }
    return http::Response{200,
                          call.services.metrics.text(call.scope.db, call.services.deployment.connectors.failures(),
                                                     call.services.review.now()),
                          {{"Content-Type", "text/plain; version=0.0.4"}}};
}

} // namespace

Routes monitoringRoutes() {
    return {{"GET", "/healthz", Audience::Anyone, Lane::Plain, getHealth},
            {"GET", "/readyz", Audience::Anyone, Lane::Plain, getReadiness},
            {"GET", "/metrics", Audience::Anyone, Lane::Bulk, getMetrics}};
}

} // namespace keyturn::server
