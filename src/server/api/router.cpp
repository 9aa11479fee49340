#include "server/api/router.h"

#include "server/api/openapi.h"
#include "server/views/topics.h"

#include <QRegularExpression>

namespace keyturn::server {
namespace {

/// The variable part, which is empty if the route has none.
std::optional<QString> matchPath(QStringView pattern, QStringView path) {
    // Most routes differ in their last character.
    if (!pattern.endsWith('}') && !path.endsWith(pattern.back())) {
        return std::nullopt;
    }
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
    const QStringView id = path.mid(open, length);
    return id.contains('%') ? QUrl::fromPercentEncoding(id.toUtf8()) : id.toString();
}

/// "/t/NAME/v1/…" is "/v1/…" of that tenant.
std::pair<QString, QString> tenantAndPath(const QString& path) {
    return path.startsWith(u"/t/") ? std::pair(path.section('/', 2, 2), '/' + path.section('/', 3))
                                   : std::pair(QString(), path);
}

Lane laneOf(const Route& route, const http::Request& request) {
    constexpr qsizetype largeBodyBytes = qsizetype{256} * 1024;
    constexpr qsizetype smallBodyBytes = qsizetype{32} * 1024;
    if (request.body.size() > largeBodyBytes && route.lane != Lane::Foreign) {
        return Lane::Large;
    }
    if (request.body.size() > smallBodyBytes && route.lane == Lane::Command) {
        return Lane::Plain;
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
        return account.readsAllRecords();
    case Audience::Overseers:
        return account.readsAllRecords() || account.isAdministrator();
    case Audience::Anyone:
    case Audience::Accounts:
        break;
    }
    return true;
}

/// One line of the server's log.
struct CallLine {
    Instant time = systemTime();
    QString level = QStringLiteral("info");
    QString message = QStringLiteral("call");
    QString route;
    int status = 0;
    Duration taken{};
    std::optional<Code> code;
    std::optional<QString> requestId;
    std::optional<QString> tenant;
    std::optional<QString> account;

    static void fields(auto& self, auto&& field) {
        field("time", self.time);
        field("level", self.level);
        field("message", self.message);
        field("route", self.route);
        field("status", self.status);
        field("ms", self.taken);
        field("code", self.code);
        field("request_id", self.requestId);
        field("tenant", self.tenant);
        field("account", self.account);
    }
};

Reply admitAndHandle(const Route& route, const Call& call) {
    const auto refuse = [&](const Problem& refusal) {
        return route.refusalEntry ? call.logged(*route.refusalEntry, refusal) : refusal;
    };
    if (route.audience != Audience::Anyone && !call.caller.isActive(call.reader.now)) {
        return refuse({Code::Unauthenticated, "This account is revoked or has expired."});
    }
    if (!belongsTo(call.caller, route.audience)) {
        return refuse({Code::Forbidden, "This route is not for this kind of account."});
    }
    const auto* parts = std::any_cast<std::shared_ptr<Call::Parts>>(&call.http.continuation);
    return parts != nullptr ? call.nextPart(*parts) : route.handle(call);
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
    return readingRoutes() + filingRoutes() + reviewerRoutes() + teamRoutes() + executorRoutes() + signInRoutes() +
           accountRoutes() + administrationRoutes() + auditRoutes() + insightRoutes() +
           Routes{{"GET", "/v1/openapi.json", Audience::Anyone, Lane::Plain, describe}};
}

/// One call, from its arrival to its answer.
struct Router::Exchange {
    const Route& route;
    /// Until it is found, only the one that the path names.
    QString tenant;
    QString id;
    std::shared_ptr<const http::Request> request;
    std::function<void(http::Response)> respond;
    std::chrono::steady_clock::time_point arrivedAt = std::chrono::steady_clock::now();
    Account caller = {};
};

Router::Router(Services& services, const Routes& extraRoutes)
    : m_services(services), m_routes(apiRoutes() + monitoringRoutes() + linkRoutes() + extraRoutes) {
    m_lanes.try_emplace(Lane::Plain, "handler", 8, 32768);
    m_lanes.try_emplace(Lane::Password, "password", 2, 64);
    m_lanes.try_emplace(Lane::Provider, "provider", 3, 64);
    m_lanes.try_emplace(Lane::Bulk, "bulk", 2, 64);
    m_lanes.try_emplace(Lane::Large, "large", 2, 256);
    m_lanes.try_emplace(Lane::Probe, "probe", 1, 64);
    m_lanes.try_emplace(Lane::Foreign, "foreign", 1, 512);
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
            const Lane lane = laneOf(route, *request);
            const auto exchange =
                std::make_shared<Exchange>(Exchange{route, tenant, *id, std::move(request), std::move(respond)});
            WorkerPool& workers = lane == Lane::Command ? m_services.commands : m_lanes.at(lane);
            if (!workers.post(client, [this, exchange] { begin(exchange); })) {
                exchange->respond(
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

QStringList Router::topicsOf(const http::Request& request) const {
    if (!request.query.hasQueryItem(QStringLiteral("wait"))) {
        return {};
    }
    const QString path = tenantAndPath(request.path).second;
    if (const auto id = matchPath(u"/v1/requests/{id}", path)) {
        return {request.query.hasQueryItem("state") ? *id : settledTopic(*id)};
    }
    if (path == "/v1/audit/entries") {
        return {anyChangeTopic};
    }
    const TokenDigest token(request.bearerToken());
    const auto tenant = m_services.engine.tenantOfToken(token);
    const auto viewer = tenant ? m_services.engine.read(*tenant).accountWithToken(token) : std::nullopt;
    return viewer ? feedTopics(*tenant, *viewer) : QStringList{anyChangeTopic};
}

void Router::stop() {
    for (auto& [lane, workers] : m_lanes) {
        workers.stop();
    }
    m_services.commands.stop();
}

std::optional<Problem> Router::findTenant(Exchange& exchange) {
    Engine& engine = m_services.engine;
    if (exchange.route.audience == Audience::Anyone) {
        exchange.tenant = exchange.tenant.isEmpty() ? m_services.deployment.get()->homeTenant : exchange.tenant;
        // Monitoring must answer also while the database does not.
        if (exchange.route.path.startsWith("/v1/")) {
            engine.sync(exchange.tenant);
        }
        return engine.tenants().contains(exchange.tenant)
                   ? std::nullopt
                   : std::optional(Problem{Code::NotFound, "There is no such route."});
    }
    const TokenDigest token(exchange.request->bearerToken());
    auto tenant = engine.tenantOfToken(token);
    if (tenant) {
        engine.syncFor(*tenant, exchange.arrivedAt);
    } else {
        engine.sync();
        tenant = engine.tenantOfToken(token);
    }
    const auto caller = tenant ? engine.read(*tenant).accountWithToken(token) : std::nullopt;
    if (!caller || (!exchange.tenant.isEmpty() && exchange.tenant != tenant)) {
        return Problem{Code::Unauthenticated, "The bearer token is missing, unknown or expired."};
    }
    exchange.tenant = *tenant;
    exchange.caller = *caller;
    return std::nullopt;
}

void Router::begin(const ExchangePtr& exchange) {
    proceed(exchange, [&]() -> Reply {
        if (const auto refusal = findTenant(*exchange)) {
            return *refusal;
        }
        SnapshotReader reader = m_services.engine.read(exchange->tenant);
        return admitAndHandle(exchange->route,
                              {*exchange->request, m_services, reader, exchange->caller, exchange->id});
    });
}

void Router::runStage(const ExchangePtr& exchange, const Stage& stage) {
    proceed(exchange, [&] {
        SnapshotReader reader = m_services.engine.read(exchange->tenant);
        return stage({*exchange->request, m_services, reader, exchange->caller, exchange->id});
    });
}

void Router::proceed(const ExchangePtr& exchange, const std::function<Reply()>& step) {
    Reply reply = [&]() -> Reply {
        try {
            return step();
        } catch (const std::exception& error) {
            qWarning("%s %s: %s", qPrintable(exchange->route.method), qPrintable(exchange->route.path), error.what());
            return Problem{Code::Internal, "The server failed; its log says why. Repeating the call is safe."};
        }
    }();
    if (auto* later = std::get_if<Reply::Later>(&reply.content)) {
        (*later)([this, exchange](const Stage& next) { runStage(exchange, next); });
    } else if (const auto* problem = std::get_if<Problem>(&reply.content)) {
        finish(*exchange, http::Response::problem(*problem), problem->code);
    } else {
        finish(*exchange, std::get<http::Response>(std::move(reply.content)), std::nullopt);
    }
}

// The pattern and never the path, the query or the body: those may hold a search or a secret.
void Router::finish(const Exchange& exchange, http::Response response, std::optional<Code> refusal) {
    const QString route = exchange.route.method + ' ' + exchange.route.path;
    const auto taken = std::chrono::steady_clock::now() - exchange.arrivedAt;
    m_services.metrics.count(route, response.status, taken);
    if ((refusal || exchange.route.method != u"GET") && callLog().isInfoEnabled()) {
        CallLine line{
            .route = route, .status = response.status, .taken = std::chrono::floor<Duration>(taken), .code = refusal};
        static const QRegularExpression wellFormed(R"(\Areq_[0-9a-f]{1,64}\z)");
        if (!response.requestId.isEmpty() || exchange.id.contains(wellFormed)) {
            line.requestId = response.requestId.isEmpty() ? exchange.id : response.requestId;
        }
        if (!exchange.caller.name.isEmpty()) {
            line.tenant = exchange.tenant;
            line.account = exchange.caller.name;
        }
        qCInfo(callLog, "%s", wire::text(line).constData());
    }
    exchange.respond(std::move(response));
}

} // namespace keyturn::server
