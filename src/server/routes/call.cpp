#include "server/routes/call.h"

#include "core/rules/access.h"
#include "server/audit/log.h"

namespace keyturn::server {

Result<std::optional<QString>> Call::idempotencyKey() const {
    constexpr qsizetype longestKey = 255;
    const QString key = http.headers.value("idempotency-key").trimmed();
    if (key.size() > longestKey) {
        return Problem{Code::Invalid, QString("An Idempotency-Key is limited to %1 characters.").arg(longestKey)};
    }
    return key.isEmpty() ? std::nullopt : std::optional(key);
}

// Any spelling but a clear "no" files nothing, which is the safe way to misread it.
bool Call::onlyValidates() const {
    return http.query.hasQueryItem("validate") && !isOneOf(http.query.queryItemValue("validate"), "0", "false");
}

Policies Call::policies() const {
    return services.review.policies(scope);
}

Result<store::StoredRequest> Call::visibleRequest() const {
    auto stored = store::request(scope, id);
    if (!stored || !maySee(caller, stored->request.status)) {
        return noSuchRequest();
    }
    return *std::move(stored);
}

Applied Call::apply(const Command& command) const {
    return services.review.apply(scope.tenant, id, command, &caller);
}

Reply replyWith(const Applied& applied, int status) {
    return applied.verdict.refusal ? Reply(*applied.verdict.refusal)
                                   : http::Response::json(applied.view.value(), status);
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

Problem Call::logged(EventKind kind, const Problem& refusal) const {
    services.writer.run(scope.tenant, [&](Write& write) {
        const bool namesARequest = !id.isEmpty() && store::request(write.scope, id);
        audit::append(write, {.kind = kind,
                              .actor = caller.name,
                              .requestId = namesARequest ? std::optional(id) : std::nullopt,
                              .refusal = refusal.code});
    });
    return refusal;
}

} // namespace keyturn::server
