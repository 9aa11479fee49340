#include "core/base/limits.h"
#include "core/proposal/example.h"
#include "core/rules/access.h"
#include "core/rules/presenting.h"
#include "server/api/call.h"
#include "server/engine/credentials.h"
#include "server/store/entries.h"
#include "server/store/listing.h"
#include "server/store/requests.h"
#include "server/views/requests.h"

namespace keyturn::server {
namespace {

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

bool mayHold(const Call& call, const ReadQuery& query) {
    return query.wait > Duration() && !call.http.isHoldOver;
}

Reply getRequest(const Call& call) {
    const auto query = readQuery(call);
    const auto stored = query ? call.visibleRequest() : query.error();
    if (!stored) {
        return stored.error();
    }
    const State state = stored->request.state();
    // After a restore, the connector will soon say what became of it.
    const bool isBeingLookedUp = stored->request.status.cause == Cause::Restored && stored->request.status.connector;
    if (mayHold(call, *query) && (query->state ? state == query->state : isUnderWay(state) || isBeingLookedUp)) {
        return http::Response{.holdFor = query->wait};
    }
    return http::Response::json(viewOf(call.reader, stored->request, stored->row->lastEntry, call.caller));
}

Reply listRequests(const Call& call) {
    const auto query = readQuery(call);
    return query ? Reply(http::Response::json(listOf(call.reader, call.caller, query->state, query->cursor)))
                 : query.error();
}

Reply searchRequests(const Call& call) {
    const auto query = readQuery(call);
    const auto search = query ? Search::fromQuery(call.http.query) : query.error();
    if (!search) {
        return search.error();
    }
    if (search->readsLookups() && call.caller.kind != AccountKind::Person) {
        return Problem{Code::Forbidden, "Only people filter or sort by what Keyturn has looked up."};
    }
    call.services.engine.updateSearchRows(call.reader.tenant());
    return http::Response::json(resultsOf(call.reader, call.caller, *search, query->cursor));
}

Reply getChanges(const Call& call) {
    const auto query = readQuery(call);
    if (!query) {
        return query.error();
    }
    Changes changes = changesAfter(call.reader, call.caller, {query->cursor, call.http.query.queryItemValue("after")});
    changes.presence = call.services.presence.seenBy(call.reader.tenant(), call.caller, call.reader.now);
    changes.presenceTag = digestOf(wire::encode(changes.presence)).left(16);
    const QString knownTag = call.http.query.queryItemValue("presence");
    if (mayHold(call, *query) && isNothingNew(call.reader, changes, query->cursor) &&
        (knownTag.isEmpty() || knownTag == changes.presenceTag)) {
        return http::Response{.holdFor = query->wait};
    }
    if (call.caller.kind == AccountKind::Person) {
        changes.security = credentials::securityOf(call.reader, call.caller);
    }
    return http::Response::json(changes);
}

Reply followLog(const Call& call) {
    constexpr qint64 entriesAPage = 1000;
    const auto query = readQuery(call);
    const qint64 head = call.reader.state().head.entry;
    if (!query || query->cursor < 0) {
        return query ? Problem{Code::Invalid, "cursor is the number of an entry, or 0."} : query.error();
    }
    if (query->cursor > head) {
        return Problem{
            Code::WrongState,
            QString("The log ends at entry %1, before your cursor. A backup may have been restored.").arg(head)};
    }
    if (query->cursor == head && mayHold(call, *query)) {
        return http::Response{.holdFor = query->wait};
    }
    EntryPage page{.cursor = std::min(head, query->cursor + entriesAPage)};
    for (const QByteArray& line : store::linesBetween(call.reader.scope(), query->cursor, page.cursor).split('\n')) {
        if (!line.isEmpty()) {
            page.items << parseOwnJson(line).toObject();
        }
    }
    return http::Response::json(page);
}

Reply listVersions(const Call& call) {
    const auto stored = call.visibleRequest();
    if (!stored) {
        return stored.error();
    }
    VersionList versions;
    const Version& present = stored->request.current;
    for (int number = 1; number < present.number() && !stored->isDamaged; ++number) {
        versions.items.append(
            canonicalFor(call.caller, store::version(call.reader.scope(), call.id, number).canonical()));
    }
    versions.items.append(canonicalFor(call.caller, present.canonical()));
    return http::Response::json(versions);
}

Reply listTools(const Call& call) {
    ToolList list;
    for (const Tool& tool : call.reader.policy().tools) {
        if (mayUse(call.caller, tool)) {
            list.items.append(ToolInfo::of(tool));
        }
    }
    std::ranges::transform(call.reader.policy().maskPatterns, std::back_inserter(list.maskPatterns), &Pattern::source);
    return http::Response::json(list);
}

Reply listKeys(const Call& call) {
    return http::Response::json(call.reader.keys().published);
}

} // namespace

Routes readingRoutes() {
    return {{"GET", "/v1/requests/{id}", Audience::Accounts, Lane::Command, getRequest},
            {"GET", "/v1/requests", Audience::Accounts, Lane::Plain, listRequests},
            {"GET", "/v1/search", Audience::Accounts, Lane::Plain, searchRequests},
            {"GET", "/v1/changes", Audience::Accounts, Lane::Plain, getChanges},
            {"GET", "/v1/requests/{id}/versions", Audience::Accounts, Lane::Plain, listVersions},
            {"GET", "/v1/audit/entries", Audience::Auditors, Lane::Plain, followLog},
            {"GET", "/v1/tools", Audience::Accounts, Lane::Plain, listTools},
            {"GET", "/v1/keys", Audience::Anyone, Lane::Plain, listKeys}};
}

} // namespace keyturn::server
