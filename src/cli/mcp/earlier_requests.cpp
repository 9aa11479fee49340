#include "cli/mcp/earlier_requests.h"

#include "cli/mcp/retry.h"
#include "core/schema/schema.h"

namespace keyturn::mcp {
namespace {

/// One search after another, each of which adds to `found`.
struct RequestSearch {
    client::Api* api;
    CallId callId;
    QString tool;
    /// As the server stores them.
    QJsonValue params;
    client::Callback<EarlierRequests> then;
    EarlierRequests found = {};

    /// This search leaves out the call's id, which also changes with the tool's schema.
    void findUnknown(const QString& cursor) const {
        ask({.tool = tool, .state = State::Unknown}, cursor, [](const RequestSearch& search, const RequestPage& page) {
            page.next ? search.findUnknown(*page.next) : search.findRecent();
        });
    }

    void findRecent() const {
        ask({.text = callId.call, .tool = tool}, {}, [](const RequestSearch& search, const RequestPage& page) {
            page.next && !search.found.own ? search.findOwn() : search.finish();
        });
    }

    void findOwn() const {
        ask({.text = callId.toString(), .tool = tool}, {},
            [](const RequestSearch& search, const RequestPage&) { search.finish(); });
    }

    void finish() const { then.done(found); }

    void ask(const Search& query, const QString& cursor, void (*next)(const RequestSearch&, const RequestPage&)) const {
        const auto answered = [before = *this, next](const Result<RequestPage>& page) {
            if (!page) {
                before.then.done(page.error());
                return;
            }
            RequestSearch search = before;
            for (const RequestView& request : page->items) {
                search.add(request);
            }
            next(search, *page);
        };
        retry<RequestPage>({then.owner, answered}, RetryPolicy::WhenBusy, [api = api, query, cursor](auto attempt) {
            api->search(query, cursor, std::move(attempt));
        });
    }

    void add(const RequestView& request) {
        const CallId id = CallId::of(request);
        if (id == callId) {
            if (!found.own) {
                found.own = request;
            }
        } else if (id.call == callId.call || request.canonical.binding["params"] == params) {
            found.others.append(request);
        }
    }
};

} // namespace

void findEarlierRequests(client::Api& api, const Intent& intent, const client::Callback<EarlierRequests>& then) {
    const auto schema = Schema::compile(intent.tool.schema);
    const QJsonValue params = schema ? schema->normalised(intent.arguments.upstream) : intent.arguments.upstream;
    RequestSearch{&api, intent.callId, intent.tool.name, params, then}.findUnknown({});
}

} // namespace keyturn::mcp
