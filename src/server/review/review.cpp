#include "server/review/review.h"

#include "core/rules/related.h"
#include "server/audit/log.h"
#include "server/store/requests.h"
#include "server/store/summaries.h"
#include "server/webhooks/outbox.h"

namespace keyturn::server {
namespace {

std::optional<store::StoredRequest> loadFor(const Scope& scope, const QString& requestId, const Command& command) {
    std::optional<QString> id = requestId;
    if (const auto* file = std::get_if<command::File>(&command)) {
        id = store::earlierFiling(scope, file->agent, file->idempotencyKey, file->proposal);
    } else if (std::holds_alternative<command::Undo>(command)) {
        id = store::liveUndoOf(scope, requestId);
    }
    return id ? store::request(scope, *id) : std::nullopt;
}

Verdict decideOn(const Scope& scope, const std::optional<store::StoredRequest>& loaded, Command command,
                 const World& world) {
    if (auto* undo = std::get_if<command::Undo>(&command)) {
        // As it is under the lock, not as the route saw it before the preview.
        undo->original = store::request(scope, undo->original.id).value().request;
    }
    return decide(loaded ? std::optional(loaded->request) : std::nullopt, command, world);
}

/// Cards that show this request beside their own must be sent again.
void touchCardsThatShow(Write& write, const Request& request, qint64 entry, const World& world) {
    for (const Related& other : relatedRequests(request.current.content(), request.status.filedAt, world)) {
        if (isUndecided(other.state)) {
            store::touchRequest(write.scope, other.id, entry);
        }
    }
    if (const auto& original = request.card().undoes) {
        store::touchRequest(write.scope, *original, entry);
    }
}

qint64 save(Write& write, const store::StoredRequest* before, const Verdict& verdict, const World& world) {
    const Request& request = verdict.request.value();
    const qsizetype knownEvents = before != nullptr ? before->request.status.timeline.size() : 0;
    const bool hasNews = request.status.timeline.size() > knownEvents;
    const qint64 entry = hasNews || before == nullptr ? audit::head(write.scope) : before->lastEntry;
    const auto due = nextDue(request, write.now);
    if (!hasNews && before != nullptr && before->dueAt == (due ? std::optional(due->at) : std::nullopt) &&
        wire::encode(before->request.status) == wire::encode(request.status)) {
        return entry;
    }
    store::saveRequest(write.scope, request, entry, write.now);
    for (const Version& version : verdict.newVersions) {
        store::addVersion(write.scope, version);
    }
    for (qsizetype index = before != nullptr ? before->request.decisions.size() : 0; index < request.decisions.size();
         ++index) {
        store::addDecision(write.scope, request.id, index, request.decisions[index]);
    }
    if (hasNews) {
        store::saveSummary(write.scope, request);
        touchCardsThatShow(write, request, entry, world);
        write.changedRequests << request.id;
    }
    return entry;
}

} // namespace

Applied Review::apply(const QString& tenant, const QString& requestId, const Command& command) {
    return m_writer.run(tenant, [&](Write& write) { return apply(write, requestId, command); });
}

Applied Review::apply(Write& write, const QString& requestId, const Command& command) {
    const Policies policies = m_policies.inForce(write.scope);
    const StoredFacts facts(write.scope, m_connectors, m_grantKey);
    const World world{policies, facts, write.now};
    const auto loaded = loadFor(write.scope, requestId, command);

    Applied applied{decideOn(write.scope, loaded, command, world)};
    for (const Event& event : applied.verdict.events) {
        audit::append(write, event);
    }
    if (const auto& request = applied.verdict.request) {
        const bool isTheLoadedOne = loaded && loaded->request.id == request->id;
        applied.requestEntry = save(write, isTheLoadedOne ? &*loaded : nullptr, applied.verdict, world);
        if (m_outbox != nullptr) {
            m_outbox->post(write, isTheLoadedOne ? &loaded->request : nullptr, *request, policies);
        }
    }
    applied.headEntry = audit::head(write.scope);
    return applied;
}

Applied Review::rehearse(const Scope& scope, const QString& requestId, const Command& command) {
    return read(scope, [&](const World& world) {
        const auto loaded = loadFor(scope, requestId, command);
        return Applied{decideOn(scope, loaded, command, world), loaded ? loaded->lastEntry : 0, audit::head(scope)};
    });
}

} // namespace keyturn::server
