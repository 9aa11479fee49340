#pragma once

#include "core/json/strict.h"
#include "server/http/message.h"
#include "server/identity/authenticator.h"
#include "server/identity/server_keys.h"
#include "server/review/review.h"
#include "server/routes/metrics.h"
#include "server/routes/presence_board.h"
#include "server/routes/rate_limiter.h"
#include "server/store/requests.h"

namespace keyturn::server {

struct Services {
    Writer& writer;
    Review& review;
    const Deployment& deployment;
    const ServerKeys& keys;
    RateLimiter& filingRate;
    PresenceBoard& presence;
    Metrics& metrics;
};

using Reply = Result<http::Response>;

template <class T>
Reply replyWith(const Result<T>& answer) {
    return answer ? Reply(http::Response::json(*answer)) : answer.error();
}

/// The refusal, or else the request.
Reply replyWith(const Applied& applied, int status = 200);

/// One HTTP request, on the worker that handles it.
struct Call {
    const http::Request& http;
    Services& services;
    Scope scope;
    Account caller;
    /// The variable part of the path.
    QString id;

    template <class T>
    Result<T> body(const QString& schemaName) const {
        const auto json = parseJson(http.body);
        return json ? readBody<T>(schemaName, *json) : json.error();
    }

    Result<std::optional<QString>> idempotencyKey() const;
    /// Whether the query has `validate`, which asks what would happen.
    bool onlyValidates() const;
    Policies policies() const;
    Authenticator authenticator() const { return {scope, services.writer, services.deployment, services.keys}; }
    Preview fetch(const Tool& tool, const QJsonObject& params, const Evidence& evidence) const {
        return services.deployment.connectors.fetch(scope.tenant, *policies().current, tool.connector,
                                                    {tool.name, params}, evidence);
    }
    Preview fetch(const Request& request) const {
        return services.deployment.connectors.fetch(scope.tenant, *policies().current, request);
    }
    /// The request that the path names, if the caller may see it.
    Result<store::StoredRequest> visibleRequest() const;
    Applied apply(const Command& command) const;
    /// Adds the next part of a long answer, and says whether there is more. The caller is checked again for each.
    using Parts = std::function<bool(const Call& call, QByteArray& part)>;
    /// `lines` is about how many will come, for showing progress.
    Reply stream(const QString& contentType, qint64 lines, Parts parts) const;
    http::Response nextPart(const std::shared_ptr<Parts>& parts) const;
    /// Logs a refusal that came before there was a command to apply.
    Problem logged(EventKind kind, const Problem& refusal) const;
};

enum class Lane {
    Plain,
    /// May wait for a connector.
    Connector,
    /// Hashes a password.
    Password,
    /// May wait for the identity provider, which must not hold up those who have a password.
    Provider,
    /// Reads through much of history.
    Bulk,
    /// Any call with a large body, which takes many times its size in memory.
    Large,
    /// Stands for another system, which the other lanes wait for.
    Foreign,
};

/// Overseers are auditors and administrators.
enum class Audience { Anyone, Accounts, Agents, People, Executors, Administrators, Auditors, Overseers };
constexpr auto namesOf(Audience) {
    return std::array{"anyone", "accounts", "agents", "people", "executors", "administrators", "auditors", "overseers"};
}

struct Route {
    QString method;
    /// With at most one `{id}`.
    QString path;
    Audience audience;
    Lane lane;
    std::function<Reply(const Call&)> handle;
    /// The entry that a call by a revoked or expired account leaves.
    std::optional<EventKind> refusalEntry = std::nullopt;
};
using Routes = QList<Route>;

Routes administrationRoutes();
Routes auditRoutes();
Routes executorRoutes();
Routes filingRoutes();
Routes insightRoutes();
Routes readingRoutes();
Routes reviewerRoutes();
Routes signInRoutes();
/// All of the above, and the one that describes them.
Routes apiRoutes();
/// For an operator's tools, beside the API.
Routes monitoringRoutes();

inline const QString changesTopic = "changes";

} // namespace keyturn::server
