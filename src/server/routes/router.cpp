#include "server/routes/router.h"

#include "server/routes/openapi.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

/// The variable part, which is empty if the route has none.
std::optional<QString> matchPath(const QString& pattern, const QString& path) {
    const qsizetype open = pattern.indexOf("{id}");
    if (open < 0) {
        return pattern == path ? std::optional(QString()) : std::nullopt;
    }
    const QString ending = pattern.mid(open + 4);
    const QString id = path.mid(open, path.size() - open - ending.size());
    const bool matches = !id.isEmpty() && !id.contains('/') && path == pattern.left(open) + id + ending;
    return matches ? std::optional(QUrl::fromPercentEncoding(id.toUtf8())) : std::nullopt;
}

bool belongsTo(const Account& account, Audience audience) {
    switch (audience) {
    case Audience::Agents:
        return account.kind == AccountKind::Agent;
    case Audience::People:
        return account.kind == AccountKind::Person;
    case Audience::Executors:
        return account.kind == AccountKind::Executor;
    case Audience::Administrators:
        return account.isAdministrator();
    case Audience::Auditors:
        return account.isAuditor();
    case Audience::Overseers:
        return account.isOverseer();
    case Audience::Anyone:
    case Audience::Accounts:
        break;
    }
    return true;
}

} // namespace

Routes apiRoutes() {
    const auto describe = [](const Call&) -> Reply {
        static const QJsonObject document = openApiDocument(apiRoutes());
        return http::Response::json(document);
    };
    return readingRoutes() + filingRoutes() + reviewerRoutes() + executorRoutes() + accountRoutes() + auditRoutes() +
           insightRoutes() + Routes{{"GET", "/v1/openapi.json", Audience::Anyone, Lane::Plain, describe}};
}

Router::Router(Services services, const QString& databasePath, const Routes& extraRoutes)
    : m_services(std::move(services)), m_routes(apiRoutes() + extraRoutes) {
    // Long-polls wake together, and all pass through the plain lane.
    m_lanes[Lane::Plain] = std::make_unique<WorkerPool>("handler", databasePath, 8, 8192);
    m_lanes[Lane::Connector] = std::make_unique<WorkerPool>("intake", databasePath, 16, 512);
    m_lanes[Lane::Password] = std::make_unique<WorkerPool>("password", databasePath, 2, 64);
    m_lanes[Lane::Bulk] = std::make_unique<WorkerPool>("bulk", databasePath, 2, 64);
    if (!extraRoutes.isEmpty()) {
        m_lanes[Lane::Foreign] = std::make_unique<WorkerPool>("foreign", databasePath, 1, 512);
    }
}

void Router::handle(std::shared_ptr<const http::Request> request, std::function<void(http::Response)> respond) {
    QStringList allowed;
    for (const Route& route : std::as_const(m_routes)) {
        const auto id = matchPath(route.path, request->path);
        if (id && route.method != request->method) {
            allowed << route.method;
        } else if (id) {
            const bool queued =
                m_lanes.at(route.lane)->post([this, &route, request, id = *id, respond](Database& database) {
                    const Reply reply = run(route, *request, id, database);
                    respond(reply ? *reply : http::Response::problem(reply.error()));
                });
            if (!queued) {
                respond(
                    http::Response::problem({Code::Busy, "The server is overloaded. Nothing was done; try again."}));
            }
            return;
        }
    }
    http::Response refusal = http::Response::problem(
        allowed.isEmpty() ? Problem{Code::NotFound, "There is no such route."}
                          : Problem{Code::MethodNotAllowed, "Use " + allowed.join(" or ") + '.'});
    if (!allowed.isEmpty()) {
        refusal.headers["Allow"] = allowed.join(", ");
    }
    respond(refusal);
}

std::optional<QString> Router::topicOf(const http::Request& request) const {
    if (!request.query.hasQueryItem("wait")) {
        return std::nullopt;
    }
    return request.path == "/v1/changes" ? changesTopic : matchPath("/v1/requests/{id}", request.path);
}

Reply Router::run(const Route& route, const http::Request& request, const QString& id, Database& database) try {
    if (route.audience == Audience::Anyone) {
        return route.handle({request, m_services, {database, m_services.homeTenant}, {}, id});
    }
    const Instant now = m_services.review.now();
    const auto caller = store::caller(database, request.bearerToken(), now);
    if (!caller) {
        return Problem{Code::Unauthenticated, "The bearer token is missing, unknown or expired."};
    }
    const Call call{request, m_services, {database, caller->tenant}, caller->account, id};
    const auto refuse = [&](const Problem& refusal) {
        return route.refusalEntry ? call.logged(*route.refusalEntry, refusal) : refusal;
    };
    if (!call.caller.isActive(now)) {
        return refuse({Code::Unauthenticated, "This account is revoked or has expired."});
    }
    if (!belongsTo(call.caller, route.audience)) {
        return refuse({Code::Forbidden, "This route is not for this kind of account."});
    }
    const auto* parts = std::any_cast<std::shared_ptr<Call::Parts>>(&request.sequel);
    return parts != nullptr ? call.nextPart(*parts) : route.handle(call);
} catch (const std::exception& error) {
    qWarning("%s %s: %s", qPrintable(route.method), qPrintable(route.path), error.what());
    return Problem{Code::Internal, "The server failed; its log says why. Repeating the call is safe."};
}

} // namespace keyturn::server
