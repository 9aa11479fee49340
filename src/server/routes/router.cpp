#include "server/routes/router.h"

#include "server/routes/openapi.h"
#include "server/store/accounts.h"
#include "server/store/head_watch.h"

namespace keyturn::server {
namespace {

/// The variable part, which is empty if the route has none.
std::optional<QString> matchPath(QStringView pattern, QStringView path) {
    const qsizetype open = pattern.indexOf('{');
    if (open < 0) {
        return pattern == path ? std::optional(QString()) : std::nullopt;
    }
    const QStringView ending = pattern.mid(open + QStringView(u"{id}").size());
    const qsizetype length = path.size() - open - ending.size();
    if (length <= 0 || !path.endsWith(ending) || !path.startsWith(pattern.left(open)) ||
        path.mid(open, length).contains('/')) {
        return std::nullopt;
    }
    return QUrl::fromPercentEncoding(path.mid(open, length).toUtf8());
}

/// "/t/NAME/v1/…" is "/v1/…" of that tenant.
std::pair<QString, QString> tenantAndPath(const QString& path) {
    return path.startsWith("/t/") ? std::pair(path.section('/', 2, 2), '/' + path.section('/', 3))
                                  : std::pair(QString(), path);
}

Lane laneOf(const Route& route, const http::Request& request) {
    constexpr qsizetype largeBodyBytes = qsizetype{256} * 1024;
    if (request.body.size() > largeBodyBytes && route.lane != Lane::Foreign) {
        return Lane::Large;
    }
    return route.lane == Lane::Password && request.body.contains("\"sso\"") ? Lane::Provider : route.lane;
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

const QLoggingCategory& callLog() {
    static const QLoggingCategory category("keyturn.calls", QtWarningMsg);
    return category;
}

Routes apiRoutes() {
    const auto describe = [](const Call&) -> Reply {
        static const QJsonObject document = openApiDocument(apiRoutes());
        return http::Response::json(document);
    };
    return readingRoutes() + filingRoutes() + reviewerRoutes() + executorRoutes() + signInRoutes() +
           administrationRoutes() + auditRoutes() + insightRoutes() +
           Routes{{"GET", "/v1/openapi.json", Audience::Anyone, Lane::Plain, describe}};
}

Router::Router(Services services, const Routes& extraRoutes)
    : m_services(services), m_routes(apiRoutes() + monitoringRoutes() + extraRoutes) {
    const QString& database = m_services.deployment.database;
    // Long-polls wake together, and all pass through the plain lane.
    m_lanes[Lane::Plain] = std::make_unique<WorkerPool>("handler", database, 8, 32768);
    m_lanes[Lane::Connector] = std::make_unique<WorkerPool>("intake", database, 16, 512);
    m_lanes[Lane::Password] = std::make_unique<WorkerPool>("password", database, 2, 64);
    m_lanes[Lane::Provider] = std::make_unique<WorkerPool>("provider", database, 3, 64);
    m_lanes[Lane::Bulk] = std::make_unique<WorkerPool>("bulk", database, 2, 64);
    m_lanes[Lane::Large] = std::make_unique<WorkerPool>("large", database, 2, 256);
    if (!extraRoutes.isEmpty()) {
        m_lanes[Lane::Foreign] = std::make_unique<WorkerPool>("foreign", database, 1, 512);
    }
}

void Router::handle(std::shared_ptr<const http::Request> request, std::function<void(http::Response)> respond) {
    const auto [tenant, path] = tenantAndPath(request->path);
    QStringList allowed;
    for (const Route& route : std::as_const(m_routes)) {
        const auto id = matchPath(route.path, path);
        if (id && route.method != request->method) {
            allowed << route.method;
        } else if (id) {
            const QString client = route.audience == Audience::Anyone ? request->peer : request->bearerToken();
            const auto task = [this, target = Target{route, tenant, *id}, request, respond,
                               arrivedAt = std::chrono::steady_clock::now()](Database& database) {
                respond(answer(target, *request, database, arrivedAt));
            };
            if (!m_lanes.at(laneOf(route, *request))->post(client, task)) {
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
    const QString path = tenantAndPath(request.path).second;
    return path == "/v1/changes" ? changesTopic : matchPath(u"/v1/requests/{id}", path);
}

// The pattern and never the path, the query or the body: those may hold a search or a secret.
http::Response Router::answer(const Target& target, const http::Request& request, Database& database,
                              std::chrono::steady_clock::time_point arrivedAt) {
    std::optional<store::Caller> caller;
    const Reply reply = run(target, request, database, caller);
    http::Response response = reply ? *reply : http::Response::problem(reply.error());
    const QString route = target.route.method + ' ' + target.route.path;
    const auto taken = std::chrono::steady_clock::now() - arrivedAt;
    m_services.metrics.count(route, response.status, taken);
    if (!reply || target.route.method != "GET") {
        qCInfo(callLog, "%s",
               canonicalJson(QJsonObject{{"route", route},
                                         {"status", response.status},
                                         {"ms", qint64{taken / 1ms}},
                                         {"code", reply ? QJsonValue() : nameOf(reply.error().code)},
                                         {"tenant", caller ? caller->tenant : QJsonValue()},
                                         {"account", caller ? caller->account.name : QJsonValue()}})
                   .constData());
    }
    return response;
}

Reply Router::run(const Target& target, const http::Request& request, Database& database,
                  std::optional<store::Caller>& caller) try {
    const Route& route = target.route;
    const QString& tenant = target.tenant;
    const QString& id = target.id;
    if (route.audience == Audience::Anyone) {
        if (!tenant.isEmpty() && !allTenants(database).contains(tenant)) {
            return Problem{Code::NotFound, "There is no such route."};
        }
        return route.handle(
            {request, m_services, {database, tenant.isEmpty() ? m_services.deployment.homeTenant : tenant}, {}, id});
    }
    const Instant now = m_services.review.now();
    caller = store::caller(database, request.bearerToken(), now);
    if (!caller || (!tenant.isEmpty() && caller->tenant != tenant)) {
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
    const auto* parts = std::any_cast<std::shared_ptr<Call::Parts>>(&request.continuation);
    return parts != nullptr ? call.nextPart(*parts) : route.handle(call);
} catch (const std::exception& error) {
    qWarning("%s %s: %s", qPrintable(target.route.method), qPrintable(target.route.path), error.what());
    return Problem{Code::Internal, "The server failed; its log says why. Repeating the call is safe."};
}

} // namespace keyturn::server
