#include "server/review/review.h"

#include "core/json/wire_text.h"
#include "core/rules/presenting.h"
#include "core/rules/related.h"
#include "server/audit/log.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"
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
                 const RuleContext& context) {
    if (auto* undo = std::get_if<command::Undo>(&command)) {
        // As it is under the lock, not as the route saw it before the preview.
        undo->original = store::request(scope, undo->original.id).value().request;
    }
    return decide(loaded ? std::optional(loaded->request) : std::nullopt, command, context);
}

/// Cards that show this request beside their own must be sent again.
void touchCardsThatShow(Write& write, const Request& request, qint64 entry, const RuleContext& context) {
    for (const QString& id : undecidedNeighbours(request.current.content(), context)) {
        store::touchRequest(write.scope, id, entry);
    }
    if (const auto& original = request.card().undoes) {
        store::touchRequest(write.scope, *original, entry);
    }
}

qint64 headOf(const Write& write) {
    return write.lastEntry ? *write.lastEntry : audit::head(write.scope);
}

qint64 save(Write& write, const store::StoredRequest* before, const Verdict& verdict, const RuleContext& context) {
    const Request& request = verdict.request.value();
    const bool hasNews = before == nullptr || request.status.timeline.size() > before->request.status.timeline.size();
    const qint64 entry = hasNews ? headOf(write) : before->lastEntry;
    const auto due = nextDue(request, write.now);
    if (!hasNews && before->dueAt == (due ? std::optional(due->at) : std::nullopt) &&
        wire::text(before->request.status) == wire::text(request.status)) {
        return entry;
    }
    (before == nullptr ? store::addRequest : store::updateRequest)(write.scope, request, entry, write.now);
    if (before != nullptr && stateGroupOf(before->request.state()) != stateGroupOf(request.state())) {
        store::moveSubjects(write.scope, request);
    }
    for (const Version& version : verdict.newVersions) {
        store::addVersion(write.scope, version);
        store::addSubjects(write.scope, version.content(), request.status);
    }
    if (request.state() == State::Unknown && before != nullptr && !hasBeenUnknown(before->request.status)) {
        store::addSubjects(write.scope, request.current.content(), request.status);
    }
    for (qsizetype index = before != nullptr ? before->request.decisions.size() : 0; index < request.decisions.size();
         ++index) {
        store::addDecision(write.scope, request.id, index, request.decisions[index]);
    }
    if (hasNews) {
        store::saveSummary(write.scope, request, before != nullptr ? before->filedEntry : entry,
                           !verdict.newVersions.isEmpty());
        touchCardsThatShow(write, request, entry, context);
        write.changedRequests << request.id;
    }
    return entry;
}

std::optional<RequestView> viewOf(const Verdict& verdict, qint64 entry, const Account* viewer,
                                  const RuleContext& context) {
    if (viewer == nullptr || verdict.refusal) {
        return std::nullopt;
    }
    RequestView view = present(verdict.request.value(), *viewer, context);
    view.sequence = entry;
    return view;
}

} // namespace

Applied Review::apply(const QString& tenant, const QString& requestId, const Command& command, const Account* viewer) {
    return m_writer.run(tenant, [&](Write& write) { return apply(write, requestId, command, viewer); });
}

Applied Review::apply(Write& write, const QString& requestId, const Command& command, const Account* viewer) {
    const Policies policies = m_policies.inForce(write.scope);
    const StoredFacts facts(write.scope, m_connectors, m_grantKey);
    const RuleContext context{policies, facts, write.now};
    const auto loaded = loadFor(write.scope, requestId, command);

    Applied applied{decideOn(write.scope, loaded, command, context)};
    for (const Event& event : applied.verdict.events) {
        audit::append(write, event);
    }
    if (const auto& request = applied.verdict.request) {
        const bool isTheLoadedOne = loaded && loaded->request.id == request->id;
        const qint64 entry = save(write, isTheLoadedOne ? &*loaded : nullptr, applied.verdict, context);
        applied.view = viewOf(applied.verdict, entry, viewer, context);
        if (m_outbox != nullptr) {
            m_outbox->post(write, isTheLoadedOne ? &loaded->request : nullptr, *request, policies);
        }
    }
    applied.headEntry = headOf(write);
    return applied;
}

Applied Review::rehearse(const Scope& scope, const QString& requestId, const Command& command, const Account& viewer) {
    return read(scope, [&](const RuleContext& context) {
        const auto loaded = loadFor(scope, requestId, command);
        const Verdict verdict = decideOn(scope, loaded, command, context);
        return Applied{verdict, viewOf(verdict, loaded ? loaded->lastEntry : 0, &viewer, context), audit::head(scope)};
    });
}

} // namespace keyturn::server
