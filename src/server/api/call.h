#pragma once

#include "core/json/strict.h"
#include "core/request/bodies.h"
#include "core/rules/intake.h"
#include "server/api/metrics.h"
#include "server/configuration/deployment.h"
#include "server/http/message.h"
#include "server/identity/authenticator.h"
#include "server/intake/fetcher.h"
#include "server/views/presence_board.h"
#include "server/webhooks/outbox.h"

namespace keyturn::server {

/// What the routes work with. All of it outlives them.
struct Services {
    Engine& engine;
    Fetcher& fetcher;
    const Connectors& connectors;
    const Outbox& outbox;
    const SharedValue<Deployment>& deployment;
    PresenceBoard& presence;
    RateLimiter filingRate = {};
    Metrics metrics = {};
    /// For calls that only compute and hand over to the engine, and for their answers. None of them waits for long, so
    /// few threads do best.
    WorkerPool commands{"command", std::max(1, QThread::idealThreadCount() / 2), 32768};
};

struct Call;
class Reply;
/// A call is handled in stages, so that no thread waits for a connector or for a commit.
using Stage = std::function<Reply(const Call&)>;

class Reply {
public:
    /// Starts some work, and hands the next stage to `resume` when that is done. `resume` runs it on the same thread.
    using Later = std::function<void(std::function<void(const Stage&)> resume)>;

    Reply(http::Response response) : content(std::move(response)) {}
    Reply(Problem problem) : content(std::move(problem)) {}
    explicit Reply(Later later) : content(std::move(later)) {}

    std::variant<http::Response, Problem, Later> content;
};

template <class T>
Reply replyWith(const Result<T>& answer) {
    return answer ? Reply(http::Response::json(*answer)) : answer.error();
}

inline Reply doneUnless(const std::optional<Problem>& refusal) {
    return refusal ? *refusal : Reply(http::Response::json(QJsonObject()));
}

/// One stage of an HTTP request, on the worker that handles it.
struct Call {
    const http::Request& http;
    Services& services;
    SnapshotReader& reader;
    const Account& caller;
    /// The variable part of the path.
    const QString& id;

    template <class T>
    Result<T> body(const QString& schemaName) const {
        const auto json = parseJson(http.body);
        return json ? readBody<T>(schemaName, *json) : json.error();
    }
    /// For a route that may also be called with no body.
    template <class T>
    Result<T> bodyOrEmpty(const QString& schemaName) const {
        return http.body.trimmed().isEmpty() ? T() : body<T>(schemaName);
    }

    Result<std::optional<QString>> idempotencyKey() const;
    /// Whether the query has `validate`, which asks what would happen.
    bool onlyValidates() const;
    Authenticator authenticator() const;
    webauthn::Site site() const;
    /// The request that the path names, if the caller may see it.
    Result<StoredRequest> visibleRequest() const;
    /// The same, if the caller also reviews it.
    Result<StoredRequest> reviewedRequest() const;

    /// The refusal, or else the request.
    Reply show(const Applied& applied, int status = 200) const;
    /// The same with 201 if the caller has made a new version.
    Reply showFiled(const Applied& applied) const;

    using AfterFetch = std::function<Reply(const Call&, const Fetched&)>;
    Reply fetch(FetchPlan plan, AfterFetch next) const;
    Reply fetch(const Tool& tool, const QJsonObject& params, const Evidence& evidence, AfterFetch next) const;

    /// Has the engine apply a command to the request that the path names. `next` runs after the commit, and by default
    /// shows the request.
    using AfterCommit = std::function<Reply(const Call&, const Applied&)>;
    Reply apply(Command command, AfterCommit next = {}) const;
    /// The same for any job.
    Reply submit(Engine::Job job, Stage next, Engine::JobKind kind = {}) const;
    /// Waits for a job. It is for the lanes whose threads may wait.
    template <class Function>
    auto write(const Function& job) const {
        return services.engine.run(reader.tenant(), job);
    }

    /// Adds the next part of a long answer, and says whether there is more. The caller is checked again for each.
    using Parts = std::function<bool(const Call& call, QByteArray& part)>;
    /// `lines` is about how many will come, for showing progress.
    Reply stream(const QString& contentType, qint64 lines, Parts parts) const;
    http::Response nextPart(const std::shared_ptr<Parts>& parts) const;

    /// Logs a refusal that came before there was a command to apply.
    Reply logged(EventKind kind, const Problem& refusal) const;
};

enum class Lane {
    Plain,
    /// Never waits: see `Services::commands`.
    Command,
    /// Hashes a password.
    Password,
    /// May wait for the identity provider, which must not hold up those who have a password.
    Provider,
    /// Reads through much of history.
    Bulk,
    /// Any call with a large body, which takes many times its size in memory.
    Large,
    /// Writes to the database for anyone who asks, so it has one thread.
    Probe,
    /// Stands for another system, which the other lanes wait for.
    Foreign,
};

/// Readers count as auditors here. Overseers are those and administrators.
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
    Stage handle;
    /// The entry that a call by a revoked or expired account leaves.
    std::optional<EventKind> refusalEntry = std::nullopt;
};
using Routes = QList<Route>;

Routes accountRoutes();
Routes administrationRoutes();
Routes auditRoutes();
Routes executorRoutes();
Routes filingRoutes();
Routes insightRoutes();
Routes readingRoutes();
Routes reviewerRoutes();
Routes signInRoutes();
Routes teamRoutes();
/// All of the above, and the one that describes them.
Routes apiRoutes();
/// For an operator's tools, beside the API.
Routes monitoringRoutes();
/// The page behind the link in a notice.
Routes linkRoutes();

} // namespace keyturn::server
