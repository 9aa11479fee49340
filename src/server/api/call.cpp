#include "server/api/call.h"

#include "core/rules/access.h"
#include "server/views/requests.h"

#include <QRegularExpression>

namespace keyturn::server {

Result<std::optional<QString>> Call::idempotencyKey() const {
    constexpr qsizetype longestKey = 255;
    const QString key = http.headers.value(QStringLiteral("idempotency-key")).trimmed();
    if (key.size() > longestKey) {
        return Problem{Code::Invalid, QString("An Idempotency-Key is limited to %1 characters.").arg(longestKey)};
    }
    return key.isEmpty() ? std::nullopt : std::optional(key);
}

// Any spelling but a clear "no" files nothing, which is the safe way to misread it.
bool Call::onlyValidates() const {
    return http.query.hasQueryItem("validate") && !isOneOf(http.query.queryItemValue("validate"), "0", "false");
}

Authenticator Call::authenticator() const {
    const auto providers = services.deployment.get()->providers;
    const QString tenant = reader.tenant();
    return {services.engine, reader, providers.contains(tenant) ? std::optional(providers[tenant]) : std::nullopt,
            site()};
}

webauthn::Site Call::site() const {
    return webauthn::Site::of(services.deployment.get()->url);
}

Result<StoredRequest> Call::visibleRequest() const {
    auto stored = reader.request(id);
    if (!stored || !maySee(caller, stored->request.status)) {
        return noSuchRequest();
    }
    return *std::move(stored);
}

Result<StoredRequest> Call::reviewedRequest() const {
    auto stored = visibleRequest();
    return !stored || isReviewerOf(caller, stored->request.status) ? stored : notAReviewer();
}

Reply Call::show(const Applied& applied, int status) const {
    if (applied.verdict.refusal) {
        return *applied.verdict.refusal;
    }
    const Request& request = applied.verdict.request.value();
    static const QRegularExpression minimal(R"((?:\A|,)\s*return\s*=\s*"?minimal\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto prefer = http.headers.constFind(QStringLiteral("prefer"));
        prefer != http.headers.cend() && prefer->contains(minimal)) {
        http::Response response = http::Response::json(shortViewOf(request), status);
        response.headers["Preference-Applied"] = "return=minimal";
        response.requestId = request.id;
        return response;
    }
    reader.assumeHistories(applied.histories);
    http::Response response = http::Response::json(viewOf(reader, request, applied.lastEntry, caller), status);
    response.requestId = request.id;
    return response;
}

Reply Call::showFiled(const Applied& applied) const {
    const bool isNew = std::ranges::any_of(applied.verdict.newVersions, [this](const Version& version) {
        return version.binding().author == caller.name;
    });
    return show(applied, isNew ? 201 : 200);
}

Reply Call::fetch(FetchPlan plan, AfterFetch next) const {
    return Reply([&fetcher = services.fetcher, client = caller.name, plan = std::move(plan),
                  next = std::move(next)](auto resume) mutable {
        fetcher.fetch(std::move(plan), client,
                      [resume = std::move(resume), next = std::move(next)](const Fetched& fetched) {
                          resume([&](const Call& call) { return next(call, fetched); });
                      });
    });
}

Reply Call::fetch(const Tool& tool, const QJsonObject& params, const Evidence& evidence, AfterFetch next) const {
    return fetch({reader.tenant(),
                  reader.state().policies.current,
                  tool.connector,
                  {{tool.name, params}, tool.sql, tool.rest},
                  evidence},
                 std::move(next));
}

Reply Call::apply(Command command, AfterCommit next) const {
    struct Work {
        QString requestId;
        Command command;
        Applied applied = {};
    };
    const auto work = std::make_shared<Work>(Work{id, std::move(command)});
    return submit([work](Write& write) { work->applied = server::apply(write, work->requestId, work->command); },
                  [work, next = std::move(next)](const Call& call) {
                      return next ? next(call, work->applied) : call.show(work->applied);
                  },
                  work->command.index());
}

Reply Call::submit(Engine::Job job, Stage next, Engine::JobKind kind) const {
    return Reply([&services = services, tenant = reader.tenant(), job = std::move(job), kind,
                  next = std::move(next)](auto resume) mutable {
        auto answer = [resume = std::move(resume), next = std::move(next)](const std::exception_ptr& failure) {
            resume([&](const Call& call) {
                if (failure) {
                    std::rethrow_exception(failure);
                }
                return next(call);
            });
        };
        auto done = [&services, answer = std::move(answer)](const std::exception_ptr& failure) mutable {
            services.commands.resume(std::bind_front(std::move(answer), failure));
        };
        services.engine.submit(tenant, std::move(job), std::move(done), kind);
    });
}

Reply Call::stream(const QString& contentType, qint64 lines, Parts parts) const {
    http::Response first = nextPart(std::make_shared<Parts>(std::move(parts)));
    first.headers = {{"Content-Type", contentType}, {"Keyturn-Lines", QString::number(lines)}};
    return first;
}

http::Response Call::nextPart(const std::shared_ptr<Parts>& parts) const {
    http::Response response;
    if ((*parts)(*this, response.body)) {
        response.continuation = parts;
    }
    return response;
}

Reply Call::logged(EventKind kind, const Problem& refusal) const {
    const auto log = [kind, code = refusal.code, actor = caller.name, id = id](Write& write) {
        // An account that may not use the route at all could otherwise fill the log.
        if (isOneOf(code, Code::Unauthenticated, Code::Forbidden) && !write.mayLogRepeatedRefusal(actor)) {
            return;
        }
        const bool namesARequest = !id.isEmpty() && write.request(id);
        write.append({.kind = kind,
                      .actor = actor,
                      .requestId = namesARequest ? std::optional(id) : std::nullopt,
                      .refusal = code});
    };
    return submit(log, [refusal](const Call&) { return refusal; });
}

} // namespace keyturn::server
