#include "server/engine/applying.h"

#include "core/json/wire_text.h"
#include "core/rules/access.h"
#include "core/rules/related.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"

namespace keyturn::server {
namespace {

std::optional<StoredRequest> loadFor(const TenantReader& reader, const QString& requestId, const Command& command) {
    std::optional<QString> id = requestId;
    if (const auto* file = std::get_if<command::File>(&command)) {
        id = store::earlierFiling(reader.scope(), file->agent, file->idempotencyKey, file->proposal.fingerprint,
                                  file->proposal.verbatimPrint);
    } else if (std::holds_alternative<command::Undo>(command)) {
        id = reader.undoOf(requestId);
    }
    return id && !id->isEmpty() ? reader.request(*id) : std::nullopt;
}

Verdict decideOn(const TenantReader& reader, const std::optional<StoredRequest>& loaded, const Command& command) {
    if (loaded && loaded->isDamaged) {
        return {.refusal = Problem{Code::WrongState, "The stored request " + loaded->request.id +
                                                         " was changed outside Keyturn, so its outcome is unknown."}};
    }
    const bool tellsOfARun = std::holds_alternative<command::Sent>(command) ||
                             std::holds_alternative<command::Report>(command) ||
                             std::holds_alternative<command::Restore>(command);
    if (!reader.state().policyRow && !tellsOfARun) {
        return {.refusal = Problem{Code::Busy, "The stored policy was changed outside Keyturn. Nothing was done."}};
    }
    auto request = loaded ? std::optional(loaded->request) : std::nullopt;
    if (const auto* undo = std::get_if<command::Undo>(&command)) {
        // As it is under the lock, not as the route saw it before the preview.
        const auto original = reader.request(undo->original.id);
        return original
                   ? decide(request, command::Undo{undo->reviewer, original->request, undo->preview}, reader.context())
                   : Verdict{.refusal = noSuchRequest()};
    }
    return decide(std::move(request), command, reader.context());
}

void followStatus(store::RequestRow& row, const Request& request, Instant now) {
    const Status& status = request.status;
    const auto due = nextDue(request, now);
    row.dueAt = due ? std::optional(due->at) : std::nullopt;
    row.state = status.state;
    row.version = request.current.number();
    row.digest = request.current.digest();
    row.connector = status.connector;
    row.reviewerRoles = status.reviewerRoles;
    row.needsAttention = request.needsAttention();
    row.reserved = status.reserved;
    row.started = status.run.has_value();
}

/// Only closed requests are in the table of subjects.
void saveSubjects(const Scope& scope, StateGroup before, const Request& request) {
    const StateGroup group = stateGroupOf(request.state());
    if (group == before) {
        return;
    }
    if (group == StateGroup::Open) {
        store::removeSubjects(scope, request.id);
    } else if (before != StateGroup::Open) {
        store::moveSubjects(scope, request.id, group);
    } else {
        for (int number = 1; number < request.current.number(); ++number) {
            store::addSubjects(scope, store::version(scope, request.id, number), request.status, false);
        }
        store::addSubjects(scope, request.current, request.status, true);
    }
}

/// Cards that show this request beside their own must be sent again.
void touchCardsThatShow(Write& write, const store::RequestRow& row) {
    QHash<QString, store::RowPtr> cards;
    for (const auto& subject : row.subjects.entries()) {
        qsizetype count = 0;
        write.live().forEachSharer(subject.key, subject.scope, [&](const store::RowPtr& other, const auto&) {
            if (isUndecided(other->state) && other->lastEntry != row.lastEntry) {
                cards.insert(other->id, other);
            }
            return ++count <= mostNeighbours;
        });
    }
    if (const auto original = row.undoes ? write.request(*row.undoes) : std::nullopt;
        original && !original->isDamaged) {
        cards.insert(original->row->id, original->row);
    }
    for (const store::RowPtr& card : std::as_const(cards)) {
        write.touch(*card);
    }
}

/// Adds the new versions and decisions, and gives the row that binds them.
store::RequestRow saveParts(Write& write, const StoredRequest* before, const Verdict& verdict) {
    const Request& request = verdict.request.value();
    const Status& status = request.status;
    store::RequestRow row = before != nullptr ? *before->row
                                              : store::RequestRow{.id = request.id,
                                                                  .filedEntry = write.state().head.entry,
                                                                  .filedAt = status.filedAt,
                                                                  .tool = status.tool,
                                                                  .agent = status.agent,
                                                                  .undoes = request.card().undoes};
    for (const Version& version : verdict.newVersions) {
        store::addVersion(write.scope(), version);
        row.subjects = row.subjects.with(subjectsOf(version, status));
    }
    const bool isFirstUnknown = before != nullptr && hasBeenUnknown(status) && !hasBeenUnknown(before->request.status);
    if (isFirstUnknown && request.current.intact()) {
        row.subjects = row.subjects.with(subjectsOf(request.current, status));
    }
    const qsizetype known = before != nullptr ? before->request.decisions.size() : 0;
    for (qsizetype index = known; index < request.decisions.size(); ++index) {
        store::addDecision(write.scope(), row, index, request.decisions[index]);
    }
    const bool changesHold =
        before != nullptr && before->request.discussion().isOnHold != request.discussion().isOnHold;
    if (request.current.intact() &&
        (!verdict.newVersions.isEmpty() || isFirstUnknown || changesHold || known < request.decisions.size())) {
        row.comparison = comparisonDataOf(request);
    }
    followStatus(row, request, write.now);
    return row;
}

/// Gives the entry of the request's last change.
qint64 save(Write& write, const StoredRequest* before, const Applied& applied) {
    const Request& request = applied.verdict.request.value();
    const bool hasNews = before == nullptr || request.status.timeline.size() > before->request.status.timeline.size();
    store::RequestRow row = saveParts(write, before, applied.verdict);
    if (!hasNews && before->row->dueAt == row.dueAt &&
        wire::text(before->request.status) == wire::text(request.status)) {
        return row.lastEntry;
    }
    row.lastEntry = hasNews ? write.state().head.entry : row.lastEntry;
    const Scope scope = write.scope();
    const store::RowPtr saved = before == nullptr
                                    ? store::addRequest(scope, std::move(row), request.status)
                                    : store::updateRequest(scope, std::move(row), request.status,
                                                           hasNews ? std::nullopt : std::optional(write.revision()));
    saveSubjects(scope, before != nullptr ? stateGroupOf(before->row->state) : StateGroup::Open, request);
    write.keep({saved, request, request.current.canonical().bytes(), applied.histories});
    if (hasNews) {
        touchCardsThatShow(write, *saved);
    }
    return saved->lastEntry;
}

} // namespace

Applied apply(Write& write, const QString& requestId, const Command& command) {
    const auto loaded = loadFor(write, requestId, command);
    Applied applied{decideOn(write, loaded, command)};
    for (const Event& event : std::as_const(applied.verdict.events)) {
        if (event.refusal != Code::TooManyOpen || write.mayLogRepeatedRefusal(event.actor)) {
            write.append(event);
        }
    }
    if (const auto& request = applied.verdict.request) {
        const bool isTheLoadedOne = loaded && loaded->request.id == request->id;
        // For the answer. SQLite empties a reader's page cache at each commit, and the writer's is warm.
        if (!isTheLoadedOne && !write.scope().db.isPostgres()) {
            write.readHistories(request->current);
        }
        applied.histories = write.currentHistories(request->id);
        applied.lastEntry = save(write, isTheLoadedOne ? &*loaded : nullptr, applied);
        write.announce(isTheLoadedOne ? &loaded->request : nullptr, *request);
    }
    return applied;
}

Applied rehearse(const TenantReader& reader, const QString& requestId, const Command& command) {
    const auto loaded = loadFor(reader, requestId, command);
    return {decideOn(reader, loaded, command), loaded ? loaded->row->lastEntry : 0};
}

void saveChanged(Write& write, store::RequestRow row, const Request& request) {
    store::removeDecisions(write.scope(), row);
    for (qsizetype index = 0; index < request.decisions.size(); ++index) {
        store::addDecision(write.scope(), row, index, request.decisions[index]);
    }
    followStatus(row, request, write.now);
    row.lastEntry = write.state().head.entry;
    write.keep({store::updateRequest(write.scope(), std::move(row), request.status, std::nullopt), request,
                request.current.canonical().bytes()});
}

} // namespace keyturn::server
