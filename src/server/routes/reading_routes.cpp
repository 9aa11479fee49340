#include "core/base/limits.h"
#include "core/proposal/example.h"
#include "core/rules/access.h"
#include "core/rules/presenting.h"
#include "server/audit/log.h"
#include "server/routes/call.h"
#include "server/store/listing.h"

namespace keyturn::server {
namespace {

constexpr int pageSize = 100;

struct ReadQuery {
    Duration wait{};
    std::optional<State> state;
    qint64 cursor = 0;
};

Result<ReadQuery> readQuery(const Call& call) {
    const QUrlQuery& query = call.http.query;
    bool waitIsNumber = true;
    bool cursorIsNumber = true;
    const double seconds = query.hasQueryItem("wait") ? query.queryItemValue("wait").toDouble(&waitIsNumber) : 0;
    const qint64 cursor = query.hasQueryItem("cursor") ? query.queryItemValue("cursor").toLongLong(&cursorIsNumber) : 0;
    const auto state = fromName<State>(query.queryItemValue("state").toLower());
    if (!waitIsNumber || std::isnan(seconds) || seconds < 0) {
        return Problem{Code::Invalid, "wait is a number of seconds."};
    }
    if (!cursorIsNumber) {
        return Problem{Code::Invalid, "cursor is a value from an earlier answer."};
    }
    if (query.hasQueryItem("state") && !state) {
        return Problem{Code::Invalid, "state is one of " + allNames<State>().join(", ") + '.'};
    }
    return ReadQuery{Duration(std::lround(std::min<double>(seconds, limits::waitSeconds) * 1000)), state, cursor};
}

RequestView viewOf(const store::StoredRequest& stored, const Call& call, const RuleContext& context) {
    RequestView view = present(stored.request, call.caller, context);
    view.sequence = stored.lastEntry;
    return view;
}

/// Takes positions until the page is full. Gives the last one taken, if some are left.
std::optional<store::Position> fillPage(QList<RequestView>& items, const QList<store::Position>& positions,
                                        const Call& call, const RuleContext& context, qsizetype mostItems = pageSize) {
    qsizetype bytes = 0;
    for (qsizetype index = 0; index < positions.size(); ++index) {
        if (index >= mostItems || bytes > limits::bodyBytes) {
            return positions[index - 1];
        }
        const auto stored = store::request(call.scope, positions[index].id);
        if (stored && maySee(call.caller, stored->request.status)) {
            items.append(viewOf(*stored, call, context));
            bytes += stored->bytes;
        }
    }
    return std::nullopt;
}

Reply getRequest(const Call& call) {
    const auto query = readQuery(call);
    if (!query) {
        return query.error();
    }
    return call.services.review.read(call.scope, [&](const RuleContext& context) -> Reply {
        const auto stored = store::request(call.scope, call.id);
        if (!stored || !maySee(call.caller, stored->request.status)) {
            return noSuchRequest();
        }
        auto response = http::Response::json(viewOf(*stored, call, context));
        const State state = stored->request.state();
        if (query->state ? state == query->state : isUnderWay(state)) {
            response.holdFor = query->wait;
        }
        return response;
    });
}

Reply listRequests(const Call& call) {
    const auto query = readQuery(call);
    if (!query) {
        return query.error();
    }
    return call.services.review.read(call.scope, [&](const RuleContext& context) {
        RequestPage page;
        const auto positions = store::filedAfter(call.scope, call.caller, query->state, query->cursor, pageSize + 1);
        if (const auto last = fillPage(page.items, positions, call, context)) {
            page.next = QString::number(last->entry);
        }
        return http::Response::json(page);
    });
}

Reply searchRequests(const Call& call) {
    constexpr int resultsAPage = 30;
    const auto query = readQuery(call);
    const auto search = query ? Search::fromQuery(call.http.query) : query.error();
    if (!search) {
        return search.error();
    }
    return call.services.review.read(call.scope, [&](const RuleContext& context) {
        RequestPage page;
        const auto positions =
            store::matching(call.scope, call.caller, *search, std::max<qint64>(query->cursor, 0), resultsAPage + 1);
        if (const auto last = fillPage(page.items, positions, call, context, resultsAPage)) {
            page.next = QString::number(last->entry);
        }
        return http::Response::json(page);
    });
}

Reply getChanges(const Call& call) {
    const auto query = readQuery(call);
    if (!query) {
        return query.error();
    }
    return call.services.review.read(call.scope, [&](const RuleContext& context) {
        Changes changes{.head = audit::head(call.scope),
                        .epoch = digestOf(QJsonArray{context.policy().sha256, wire::encode(context.facts.people())}),
                        .now = context.now,
                        .account = call.caller,
                        .freezes = context.facts.freezes(),
                        .presence = call.services.presence.seenBy(call.scope.tenant, call.caller, context.now)};
        changes.presenceTag = digestOf(wire::encode(changes.presence)).left(16);
        const store::Position known{query->cursor, call.http.query.queryItemValue("after")};
        const auto positions =
            store::changedAfter(call.scope, call.caller, known, changes.head - feedWindow, pageSize + 1);
        const auto last = fillPage(changes.items, positions, call, context);
        changes.more = last.has_value();
        changes.cursor = last ? last->entry : changes.head;
        changes.after = last ? last->id : QString();
        if (call.caller.kind == AccountKind::Person) {
            changes.erased =
                audit::erasedBetween(call.scope, std::max(query->cursor, changes.head - feedWindow), changes.cursor);
            std::ranges::transform(context.policy().maskPatterns, std::back_inserter(changes.maskPatterns),
                                   &Pattern::source);
        }
        auto response = http::Response::json(changes);
        const QString knownTag = call.http.query.queryItemValue("presence");
        if (positions.isEmpty() && changes.cursor == query->cursor &&
            (knownTag.isEmpty() || knownTag == changes.presenceTag)) {
            response.holdFor = query->wait;
        }
        return response;
    });
}

Reply listVersions(const Call& call) {
    const auto stored = call.visibleRequest();
    if (!stored) {
        return stored.error();
    }
    VersionList versions;
    for (int number = 1; number <= stored->request.current.number(); ++number) {
        versions.items.append(canonicalFor(call.caller, store::version(call.scope, call.id, number).canonical()));
    }
    return http::Response::json(versions);
}

Reply listTools(const Call& call) {
    ToolList list;
    const Policies policies = call.policies();
    for (const Tool& tool : policies.current->tools) {
        if (mayUse(call.caller, tool)) {
            list.items.append(ToolInfo::of(tool));
        }
    }
    std::ranges::transform(policies.current->maskPatterns, std::back_inserter(list.maskPatterns), &Pattern::source);
    return http::Response::json(list);
}

Reply listKeys(const Call& call) {
    return http::Response::json(call.services.keys.published);
}

} // namespace

Routes readingRoutes() {
    return {{"GET", "/v1/requests/{id}", Audience::Accounts, Lane::Plain, getRequest},
            {"GET", "/v1/requests", Audience::Accounts, Lane::Plain, listRequests},
            {"GET", "/v1/search", Audience::Accounts, Lane::Plain, searchRequests},
            {"GET", "/v1/changes", Audience::Accounts, Lane::Plain, getChanges},
            {"GET", "/v1/requests/{id}/versions", Audience::Accounts, Lane::Plain, listVersions},
            {"GET", "/v1/tools", Audience::Accounts, Lane::Plain, listTools},
            {"GET", "/v1/keys", Audience::Anyone, Lane::Plain, listKeys}};
}

} // namespace keyturn::server
